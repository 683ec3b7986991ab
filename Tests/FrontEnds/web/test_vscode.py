"""Packs the VS Code extension, installs it in code-server, and uses it there. Run this file by its name."""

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


def load_tests(_: unittest.TestLoader, tests: unittest.TestSuite, pattern: str | None) -> unittest.TestSuite:
    """A plain `unittest discover` leaves this file out, since no other needs code-server."""
    return unittest.TestSuite() if pattern == "test*.py" else tests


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


class ExtensionTests(unittest.TestCase):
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

        self.write_settings(OUTLAY_SETTINGS)
        self.open_window()

    def write_settings(self, settings: Mapping[str, object]) -> None:
        """A window of code-server is a remote one, which reliably takes a machine's settings only from here."""
        (self.home / "data/Machine/settings.json").write_text(json.dumps(settings))

    def open_window_with(self, settings: Mapping[str, object]) -> None:
        self.page.close()
        self.write_settings({**OUTLAY_SETTINGS, **settings})
        self.open_window()

    def open_window(self) -> None:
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

    def go_to(self, screen: str) -> None:
        self.outlay.get_by_role("navigation").get_by_role("link", name=screen).click()

    def finish_import(self, file_name: str, title: str) -> None:
        expect(self.outlay.get_by_text(file_name).first).to_be_visible()
        self.outlay.get_by_role("button", name=re.compile("^Import")).click()
        expect(self.outlay.get_by_role("button", name="Undo").first).to_be_visible()
        self.go_to("Transactions")
        expect(self.row(title)).to_be_visible()

    def open_window_with_slow_remote(self) -> Path:
        """The page's requests are held back for as long as the file that this returns exists."""
        hold = self.db.with_name("hold")
        relay = f"""while read -r line; do while [ -e {hold} ]; do sleep 0.1; done; printf '%s\\n' "$line"; done"""
        self.open_window_with({"outlay.remote": f"{relay} | {remote_command(self.db)}"})
        return hold

    @contextmanager
    def in_the_palette(self) -> Iterator[None]:
        """Leaves the page for the command palette, and checks that the focus stays there."""
        self.wait_until(lambda: self.outlay.get_by_role("navigation").evaluate("() => document.hasFocus()"))
        self.page.locator(".command-center-center").click()
        palette = self.page.locator(".quick-input-box input")
        expect(palette).to_be_focused()
        yield
        expect(palette).to_be_focused()
        self.page.keyboard.press("Escape")

    def test_the_register_takes_a_push_and_outlasts_a_reload(self) -> None:
        self.run_command("Outlay: Open Transactions")
        expect(self.row("Bakery")).to_be_visible()
        shell(self.db, "add", "Tram\u2028ticket", "2.80")
        expect(self.row("Tram")).to_be_visible()

        self.run_command("Developer: Reload Window")
        expect(self.row("Tram")).to_be_hidden()
        expect(self.row("Tram")).to_be_visible()

    def test_an_expense_is_added_across_a_look_at_another_tab(self) -> None:
        self.run_command("Outlay: Add an Expense")
        editor = self.outlay.get_by_role("dialog", name="New transaction")
        editor.get_by_label("Title", exact=True).fill("Coffee")

        self.statement.click()
        expect(self.page.locator("iframe.webview")).to_be_hidden()
        self.run_command("Outlay: Open")
        editor.get_by_label("Amount", exact=True).fill("4.50")
        editor.get_by_role("button", name="Save", exact=True).click()

        expect(editor).to_be_hidden()
        self.assertRegex(shell(self.db, "list"), r"Coffee.*4\.50")
        self.assertFalse(Path(f"{self.db}.requests").exists(), "$OUTLAY_REMOTE won over the settings")

    def test_the_open_file_is_imported_as_its_bytes_on_disk(self) -> None:
        self.statement.click()
        expect(self.page.get_by_text("Date,Payee,Amount")).to_be_visible()
        self.run_command("Outlay: Import the Open File")
        self.finish_import("bank.csv", "Café €")

    def test_a_file_is_imported_from_the_explorer(self) -> None:
        self.statement.click(button="right")
        self.page.get_by_role("menuitem", name="Import into Outlay").hover()
        self.page.keyboard.press("Enter")
        self.finish_import("bank.csv", "Rent")

    def test_unsaved_changes_can_be_saved_for_the_import(self) -> None:
        self.statement.dblclick()
        self.page.get_by_text("Date,Payee,Amount").click()
        self.page.keyboard.press("Control+End")
        self.page.keyboard.insert_text("2026-03-21,Florist,-12.00")
        self.run_command("Outlay: Import the Open File")
        self.page.get_by_role("button", name="Save and Import").click()
        self.finish_import("bank.csv", "Florist")

    def test_an_untitled_editor_is_imported_as_its_text(self) -> None:
        self.run_command("File: New Untitled Text File")
        expect(self.page.get_by_role("tab", name="Untitled-1")).to_be_visible()
        self.page.keyboard.insert_text(STATEMENT)
        self.run_command("Outlay: Import the Open File")
        self.finish_import("Untitled-1", "Café €")

    def test_with_no_open_file_one_is_asked_for(self) -> None:
        self.run_command("Outlay: Import the Open File")
        self.page.locator(".quick-input-list").get_by_text("bank.csv").click()
        self.finish_import("bank.csv", "Rent")

    def test_an_export_goes_through_a_save_dialog(self) -> None:
        self.run_command("Outlay: Open Transactions")
        self.outlay.get_by_role("button", name="More for this list").click()
        self.outlay.get_by_role("menuitem", name="Export as CSV").click()
        expect(self.page.locator(".quick-input-box input")).to_have_value(re.compile(rf"^{self.home}/.*\.csv$"))
        self.page.get_by_role("button", name="OK", exact=True).click()
        self.wait_until(lambda: any(b"Bakery" in file.read_bytes() for file in self.home.glob("*.csv")))

    def test_closing_the_tab_ends_its_server(self) -> None:
        # SQLite removes this file when the last program closes the store.
        log = self.db.with_name(f"{self.db.name}-wal")
        self.run_command("Outlay: Open Transactions")
        expect(self.row("Bakery")).to_be_visible()
        self.assertTrue(log.exists())
        self.run_command("View: Close Editor")
        self.wait_until(lambda: not log.exists())

    def test_the_page_follows_the_theme(self) -> None:
        self.run_command("Outlay: Open")
        for theme, scheme, background in [("Dark Modern", "dark", 31), ("Light Modern", "light", 255)]:
            (self.workspace / ".vscode/settings.json").write_text(json.dumps({"workbench.colorTheme": theme}))
            body = self.outlay.locator("body")
            expect(body).to_have_css("background-color", f"rgb({background}, {background}, {background})")
            expect(body).to_have_css("color-scheme", scheme)

    def test_a_missing_program_is_explained(self) -> None:
        link = self.home / "bin/outlay"
        link.unlink()
        self.addCleanup(link.symlink_to, BINARY)
        self.run_command("Outlay: Open")
        expect(self.outlay.get_by_text(f"Cannot find {link}")).to_be_visible()

    def test_a_remote_gives_up_files_first_and_is_reached_again_after_a_drop(self) -> None:
        remote = f"seq 200; printf Welcome; sleep 0.3; {remote_command(self.db)}"
        self.open_window_with({"outlay.path": "missing", "outlay.remote": remote})
        self.run_command("Outlay: Add an Expense")
        editor = self.outlay.get_by_role("dialog", name="New transaction")
        editor.get_by_label("Title", exact=True).fill("Coffee")
        editor.get_by_label("Amount", exact=True).fill("4.50")
        Path(f"{self.db}.drop").write_text("transaction/create")
        editor.get_by_role("button", name="Save", exact=True).click()
        expect(self.outlay.get_by_text("Coffee was saved before the connection ended")).to_be_visible()
        first_request = Path(f"{self.db}.requests").read_text().splitlines()[0]
        self.assertEqual(json.loads(first_request)["params"], {"noFiles": True})

    def test_a_remote_store_that_had_to_be_made_is_warned_of(self) -> None:
        mistyped = self.workspace / "boks.sqlite"
        self.open_window_with({"outlay.remote": remote_command(mistyped)})
        self.run_command("Outlay: Open")
        expect(self.page.locator(".notifications-toasts")).to_contain_text(f"found no store at {mistyped}")

    def test_an_old_remote_hears_nothing_from_the_page(self) -> None:
        self.open_window_with({"outlay.remote": f"sleep 0.3; {remote_command(self.db, '--old')}"})
        self.run_command("Outlay: Open")
        expect(self.outlay.get_by_text("The remote Outlay is too old")).to_be_visible()
        self.assertNotIn("initialize", Path(f"{self.db}.requests").read_text())

    def test_the_variable_is_followed_if_no_setting_names_a_store(self) -> None:
        self.open_window_with({"outlay.path": "outlay", "outlay.db": ""})
        self.run_command("Outlay: Open Transactions")
        expect(self.row("Bakery")).to_be_visible()

    def test_a_slow_register_waits_for_the_focus(self) -> None:
        hold = self.open_window_with_slow_remote()
        register = self.outlay.get_by_role("grid", name="Transactions")
        hold.touch()
        self.run_command("Outlay: Open Transactions")
        with self.in_the_palette():
            hold.unlink()
            expect(self.row("Bakery")).to_be_visible()
        expect(register).to_be_focused()

        hold.touch()
        self.outlay.get_by_role("button", name="More for this list").click()
        self.outlay.get_by_role("menuitem", name="Go to a date").click()
        self.outlay.get_by_role("button", name="Go", exact=True).click()
        with self.in_the_palette():
            shell(self.db, "add", "Tram", "2.80")
            hold.unlink()
            expect(self.row("Tram")).to_be_visible()
        expect(register).to_be_focused()

    def test_a_slow_form_waits_for_the_focus(self) -> None:
        hold = self.open_window_with_slow_remote()
        editor = self.outlay.locator("dialog")
        title = editor.get_by_label("Title", exact=True)
        save = editor.get_by_role("button", name="Save", exact=True)
        hold.touch()
        self.run_command("Outlay: Add an Expense")
        with self.in_the_palette():
            hold.unlink()
            expect(editor).to_be_attached()
        expect(title).to_be_focused()

        editor.get_by_label("Amount", exact=True).fill("4.50")
        hold.touch()
        save.click()
        with self.in_the_palette():
            hold.unlink()
            expect(title).to_have_attribute("aria-invalid", "true")
        expect(title).to_be_focused()

        title.fill("Coffee")
        hold.touch()
        save.click()
        with self.in_the_palette():
            hold.unlink()
            expect(editor).not_to_be_attached()
        expect(self.outlay.get_by_role("main")).to_be_focused()


if __name__ == "__main__":
    unittest.main()
