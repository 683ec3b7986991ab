"""The list of transactions: scrolling, searching, the keys and changes to many rows."""

import sqlite3
from contextlib import closing

from playwright.sync_api import expect

from page_case import PageCase

# More rows than the browser can lay out at once, so the scroll bar is squeezed.
MANY = 200_000


class RegisterTests(PageCase):
    def add(self, *titles: str) -> None:
        for day, title in enumerate(titles, start=1):
            self.call("transaction/create", title=title, amount=f"{day}.00", date=f"2025-03-{day:02}")

    def visible_titles(self) -> list[str]:
        expect(self.page.locator(".placeholder")).to_have_count(0)
        titles: list[str] = self.page.evaluate(
            """() => {
                const {top, bottom} = document.querySelector(".register-scroller").getBoundingClientRect();
                return [...document.querySelectorAll("[role=gridcell].title")]
                    .filter(cell => cell.getBoundingClientRect().top >= top - 1)
                    .filter(cell => cell.getBoundingClientRect().top < bottom)
                    .map(cell => cell.textContent);
            }"""
        )
        return titles

    def test_scrolls_a_long_list_and_holds_only_what_is_near(self) -> None:
        self.call("store/info")
        with closing(sqlite3.connect(self.bridge.db)) as db, db:
            rows = ((f"Row {number}",) for number in range(1, MANY + 1))
            db.executemany("INSERT INTO transactions (title, amount, date) VALUES (?, -100, '2025-03-01')", rows)
        page = self.open("transactions")
        expect(self.row(f"Row {MANY}")).to_contain_text("-$200,000.00")

        scroller = page.locator(".register-scroller")
        scroller.evaluate("element => element.scrollTop = (element.scrollHeight - element.clientHeight) / 2")
        expect(self.row("Row 100000")).to_be_in_viewport()
        self.assertLess(page.get_by_role("row").count(), 80)

        top = int(self.visible_titles()[0].split()[1])
        scroller.evaluate("element => element.scrollTop += 10 * 38")
        expect(self.row(f"Row {top - 1}")).not_to_be_in_viewport()
        self.assertEqual(self.visible_titles()[0], f"Row {top - 10}")

        page.keyboard.press("End")
        expect(page.locator(".cursor")).to_contain_text("Row 1Uncategorised")
        expect(page.locator(".cursor")).to_be_in_viewport(ratio=0.9)
        page.keyboard.press("Home")
        expect(self.row(f"Row {MANY}")).to_be_in_viewport()

    def test_a_save_from_the_shell_shows_and_the_cursor_stays_on_its_row(self) -> None:
        self.add("Tea", "Bread")
        page = self.open("transactions")
        expect(self.row("Tea")).to_be_visible()
        page.keyboard.press("j")
        self.bridge.shell("add", "Milk", "1.20")
        expect(self.row("Milk")).to_contain_text("-$4.20")
        page.keyboard.press("Delete")
        expect(self.toast).to_contain_text("Tea")
        expect(self.row("Tea")).to_have_count(0)
        self.click("Undo")
        expect(self.row("Tea")).to_be_visible()

    def test_search_filters_and_order_outlast_a_reload(self) -> None:
        self.add("Tea", "Teapot", "Green tea", "Bread")
        page = self.open()
        page.keyboard.press("/")
        expect(page.get_by_role("searchbox")).to_be_focused()
        page.keyboard.type("tea")
        expect(self.totals).to_have_text("3 transactionsSpent$6.00")
        self.click("Filter")
        self.fill({"At least": "2"})
        self.save("Apply")
        self.click("Title")
        page.reload()
        expect(page.locator("[role=gridcell].title")).to_have_text(["Green tea", "Teapot"])
        self.click("Remove the filter At least")
        expect(self.totals).to_contain_text("3 transactions")
        page.get_by_role("searchbox").fill("nothing")
        expect(self.main).to_contain_text("Nothing matches")

    def test_a_selection_is_totalled_and_changed_in_one_step(self) -> None:
        self.add("Tea", "Bread", "Milk")
        page = self.open("transactions")
        expect(self.row("Milk")).to_be_visible()
        page.keyboard.press("Shift+ArrowDown")
        expect(self.totals).to_have_text("2 selectedSpent$5.00")
        page.keyboard.press("c")
        self.pick("Food")
        expect(self.row("Food")).to_have_count(2)
        page.keyboard.press("u")
        expect(self.row("Food")).to_have_count(0)
        self.assertEqual(self.call("category/list")["rows"], [])

    def test_a_change_to_all_is_refused_if_they_are_no_longer_those_that_were_seen(self) -> None:
        self.add("Tea", "Bread")
        page = self.open("transactions")
        expect(self.row("Tea")).to_be_visible()
        page.keyboard.press("Control+a")
        expect(self.totals).to_contain_text("2 selected")
        self.choose_from_menu("More for the selection", "Rename")
        self.add("Milk")
        self.fill({"Title": "Food"})
        self.click("Save")
        expect(page.get_by_role("dialog").get_by_role("alert")).to_be_visible()
        self.assertEqual(self.stored(title="Food"), [])

    def test_exports_what_is_listed(self) -> None:
        self.add("Tea", "Bread")
        page = self.open("transactions?search=tea")
        with page.expect_download() as download:
            self.choose_from_menu("More for this list", "Export as CSV")
        exported = download.value.path().read_text()
        self.assertIn("Tea", exported)
        self.assertNotIn("Bread", exported)

    def test_shift_and_the_arrows_grow_and_shrink_a_range(self) -> None:
        self.add("A", "B", "C", "D")
        page = self.open("transactions")
        expect(self.totals).to_contain_text("4 transactions")
        for key in ["Shift+ArrowDown", "Shift+ArrowDown", "Shift+ArrowUp", "Delete"]:
            page.keyboard.press(key)
        expect(self.totals).to_contain_text("2 transactions")
        self.assertEqual(self.visible_titles(), ["B", "A"])

    def test_a_range_grows_on_after_rows_arrive_above_it(self) -> None:
        self.add("A", "B", "C", "D")
        page = self.open("transactions")
        expect(self.totals).to_contain_text("4 transactions")
        for key in ["End", "Shift+ArrowUp"]:
            page.keyboard.press(key)
        for title in ["Milk", "Eggs"]:
            self.bridge.shell("add", title, "1")
        expect(self.row("Eggs")).to_be_visible()
        page.keyboard.press("Shift+ArrowUp")
        expect(self.totals).to_have_text("3 selectedSpent$6.00")

    def test_a_filter_shows_its_amounts_as_the_locale_writes_them(self) -> None:
        page = self.open("transactions?minAmount=1.250&maxAmount=1250", locale="de-DE")
        expect(page.locator(".toolbar .chip")).to_have_text(["At least 1,250", "At most 1.250"])

    def test_a_held_key_deletes_one_row(self) -> None:
        self.add("A", "B", "C")
        page = self.open("transactions")
        expect(self.totals).to_contain_text("3 transactions")
        page.keyboard.down("Delete")
        expect(self.totals).to_contain_text("2 transactions")
        page.keyboard.down("Delete")
        page.keyboard.up("Delete")
        page.keyboard.press("p")
        expect(self.row("B").get_by_role("button", name="Pending")).to_be_visible()
        self.assertEqual(len(self.stored()), 2)

    def test_a_key_brings_back_a_row_that_is_out_of_sight(self) -> None:
        self.add(*[f"Row {day}" for day in range(1, 29)])
        page = self.open("transactions")
        expect(self.row("Row 28")).to_be_in_viewport()
        page.locator(".register-scroller").hover()
        page.mouse.wheel(0, 300)
        expect(self.row("Row 28")).not_to_be_in_viewport()
        page.keyboard.press("Delete")
        expect(self.row("Row 28")).to_be_in_viewport()
        self.assertEqual(len(self.stored()), 28)

    def test_the_undo_key_leaves_what_another_program_saved(self) -> None:
        self.add("A")
        self.open("transactions").keyboard.press("u")
        expect(self.toast).to_contain_text("Nothing was saved here")
        self.assertEqual(len(self.stored()), 1)

    def test_merging_two_that_differ_asks_first(self) -> None:
        self.add("A", "B")
        page = self.open("transactions")
        expect(self.totals).to_contain_text("2 transactions")
        page.keyboard.press("Control+a")
        self.choose_from_menu("More for the selection", "Merge into one")
        expect(page.get_by_role("dialog")).to_contain_text("“B” (-$2.00 in Main) stays")
