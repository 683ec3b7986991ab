"""Packs the VS Code extension, installs it in code-server, and opens a window there for a test."""

import json
import os
import re
import shutil
import signal
import subprocess
import sys
import time
import unittest
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import BrowserContext, Locator, expect

from harness import BINARY, PATIENCE_SECONDS, ROOT, chromium, remote_command, shell

OUTLAY_SETTINGS = {"outlay.path": "~/bin/outlay", "outlay.db": "~/books/store.sqlite"}
EDITOR_SETTINGS = {
    "chat.disableAIFeatures": True,
    "files.autoSave": "off",
    "files.hotExit": "off",
    "remote.autoForwardPorts": False,
    "security.workspace.trust.enabled": False,
    "workbench.colorTheme": "Light Modern",
    "workbench.secondarySideBar.defaultVisibility": "hidden",
    "workbench.startupEditor": "none",
}
STATEMENT = "Date,Payee,Amount\n2026-03-01,Café €,-4.50\n2026-03-20,Rent,-900.00\n"


@contextmanager
def code_server(home: Path) -> Iterator[str]:
    """Gives the address of an editor that has the packed extension, and keeps all its files in `home`."""
    program = shutil.which("code-server")
    assert program, "code-server is not on PATH"
    environment = {
        "HOME": str(home),
        # conda-forge's launcher takes the first node on the PATH, and needs the one beside it.
        "PATH": f"{Path(program).parent}:{os.environ['PATH']}",
        # With no gallery, it asks no marketplace about the extension.
        "EXTENSIONS_GALLERY": "{}",
        # It counts only where a test takes the other settings away.
        "OUTLAY_REMOTE": remote_command(home / "books/store.sqlite"),
    }
    command = [program, f"--user-data-dir={home}/data", f"--extensions-dir={home}/extensions"]
    (home / "data/User").mkdir(parents=True)
    (home / "data/User/settings.json").write_text(json.dumps(EDITOR_SETTINGS))
    (home / "data/Machine").mkdir()

    vsix = subprocess.check_output([sys.executable, ROOT / "Examples/vscode/pack", home], text=True).strip()
    subprocess.check_output([*command, "--install-extension", vsix], env=environment)

    command += ["--bind-addr=127.0.0.1:0", "--auth=none", "--disable-telemetry", "--disable-update-check"]
    log = home / "code-server.log"
    with (
        open(log, "w") as output,
        subprocess.Popen(command, env=environment, stdout=output, stderr=output, process_group=0) as server,
    ):
        try:
            while not (listening := re.search(r"listening on (http://\S+/)", log.read_text())):
                with suppress(subprocess.TimeoutExpired):
                    raise AssertionError(f"code-server exited with {server.wait(0.1)}: {log.read_text()}")
            yield listening[1]
        finally:
            # The group holds the extension hosts, which would wait hours for their windows to come back.
            os.killpg(server.pid, signal.SIGKILL)


class ExtensionCase(unittest.TestCase):
    home: Path
    url: str
    profile: BrowserContext

    @classmethod
    def setUpClass(cls) -> None:
        cls.home = Path(cls.enterClassContext(TemporaryDirectory()))
        (cls.home / "bin").mkdir()
        (cls.home / "bin/outlay").symlink_to(BINARY)
        cls.url = cls.enterClassContext(code_server(cls.home))
        # With one profile, the editor's scripts and service workers are loaded only once.
        cls.profile = cls.enterClassContext(chromium()).new_context(viewport={"width": 1500, "height": 900})

    def setUp(self) -> None:
        self.db = Path(self.enterContext(TemporaryDirectory())) / "store.sqlite"
        (self.home / "books").symlink_to(self.db.parent)
        self.addCleanup((self.home / "books").unlink)
        shell(self.db, "add", "Bakery", "3.20")

        self.workspace = Path(self.enterContext(TemporaryDirectory()))
        (self.workspace / "bank.csv").write_text(STATEMENT, encoding="cp1252")
        # Every test would fail if the extension heeded these.
        (self.workspace / ".vscode").mkdir()
        planted = {"outlay.path": str(self.workspace / "planted"), "outlay.db": str(self.workspace / "planted.sqlite")}
        (self.workspace / ".vscode/settings.json").write_text(json.dumps(planted | {"outlay.remote": "exit 1"}))

    def open_window(self, settings: Mapping[str, str] = {}) -> None:
        # A window of code-server is a remote one, which reliably takes a machine's settings only from this file.
        (self.home / "data/Machine/settings.json").write_text(json.dumps({**OUTLAY_SETTINGS, **settings}))
        self.page = self.enterContext(self.profile.new_page())
        self.page.set_default_timeout(PATIENCE_SECONDS * 1000)
        self.page.goto(f"{self.url}?folder={self.workspace}")
        self.statement = self.page.get_by_role("treeitem", name="bank.csv")
        self.wait_for_extension()
        self.outlay = self.page.frame_locator("iframe.webview").frame_locator("#active-frame")

    def wait_for_extension(self) -> None:
        """The window is drawn before its extensions are read, and a palette or menu that is open does not catch up."""
        expect(self.statement).to_be_visible()
        for _ in range(PATIENCE_SECONDS):
            try:
                return expect(self.find_command("Outlay: Open")).to_be_visible(timeout=1000)
            except AssertionError:
                continue
            finally:
                self.page.keyboard.press("Escape")
        self.fail("The extension's commands did not appear")

    def find_command(self, name: str) -> Locator:
        self.page.locator(".command-center-center").click()
        self.page.locator(".quick-input-box input").fill(f">{name}")
        # A highlight shows that the list has been narrowed. Until then, a row may yet be reused for another command.
        matches = self.page.locator(".quick-input-list .monaco-highlighted-label:has(.highlight)")
        return matches.filter(has_text=re.compile(f"^{re.escape(name)}$"))

    def run_command(self, name: str) -> None:
        self.find_command(name).click()

    def wait_until(self, condition: Callable[[], bool]) -> None:
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not condition():
            self.assertLess(time.monotonic(), deadline, "Waited in vain")
            self.page.wait_for_timeout(50)

    def row(self, title: str) -> Locator:
        return self.outlay.get_by_role("grid", name="Transactions").get_by_role("row").filter(has_text=title)
