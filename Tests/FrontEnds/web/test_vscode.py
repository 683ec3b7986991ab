"""Uses the VS Code extension in code-server. Run this file by its name."""

import json
import re
import unittest
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import expect

from extension_case import STATEMENT, ExtensionCase
from harness import BINARY, remote_command, shell


def load_tests(_: unittest.TestLoader, tests: unittest.TestSuite, pattern: str | None) -> unittest.TestSuite:
    """A plain `unittest discover` leaves this file out, since no other needs code-server."""
    return unittest.TestSuite() if pattern == "test*.py" else tests


class LocalTests(ExtensionCase):
    def setUp(self) -> None:
        super().setUp()
        self.open_window()

    def go_to(self, screen: str) -> None:
        self.outlay.get_by_role("navigation").get_by_role("link", name=screen).click()

    def finish_import(self, file_name: str, title: str) -> None:
        expect(self.outlay.get_by_text(file_name).first).to_be_visible()
        self.outlay.get_by_role("button", name=re.compile("^Import")).click()
        expect(self.outlay.get_by_role("button", name="Undo").first).to_be_visible()
        self.go_to("Transactions")
        expect(self.row(title)).to_be_visible()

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


class RemoteTests(ExtensionCase):
    def open_window_with_slow_remote(self) -> Path:
        """The page's requests are held back for as long as the file that this returns exists."""
        hold = self.db.with_name("hold")
        relay = f"""while read -r line; do while [ -e {hold} ]; do sleep 0.1; done; printf '%s\\n' "$line"; done"""
        self.open_window({"outlay.remote": f"{relay} | {remote_command(self.db)}"})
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

    def test_a_remote_gives_up_files_first_and_is_reached_again_after_a_drop(self) -> None:
        remote = f"seq 200; printf Welcome; sleep 0.3; {remote_command(self.db)}"
        self.open_window({"outlay.path": "missing", "outlay.remote": remote})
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
        self.open_window({"outlay.remote": remote_command(mistyped)})
        self.run_command("Outlay: Open")
        expect(self.page.locator(".notifications-toasts")).to_contain_text(f"found no store at {mistyped}")

    def test_an_old_remote_hears_nothing_from_the_page(self) -> None:
        self.open_window({"outlay.remote": f"sleep 0.3; {remote_command(self.db, '--old')}"})
        self.run_command("Outlay: Open")
        expect(self.outlay.get_by_text("The remote Outlay is too old")).to_be_visible()
        self.assertNotIn("initialize", Path(f"{self.db}.requests").read_text())

    def test_the_variable_is_followed_if_no_setting_names_a_store(self) -> None:
        self.open_window({"outlay.path": "outlay", "outlay.db": ""})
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
