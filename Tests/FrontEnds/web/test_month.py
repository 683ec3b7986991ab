"""From an empty file to books that agree with the bank, and on to the next month."""

from datetime import date

from playwright.sync_api import expect

from page_case import PageCase

MARCH = """Date,Description,Amount,Balance
02/03/2025,ACME PAYROLL,2000.00,2500.00
03/03/2025,OAK LETTINGS,-900.00,1600.00
04/03/2025,SQ *BLUE HERON CAFE #171,-4.50,1595.50
09/03/2025,SQ *BLUE HERON CAFE #204,-5.10,1590.40
"""

APRIL = """Date,Description,Amount,Balance
03/04/2025,OAK LETTINGS,-900.00,690.40
05/04/2025,SQ *BOOKSHOP 0042,-42.17,648.23
06/04/2025,SQ *BLUE HERON CAFE #990,-3.00,645.23
"""


class MonthTests(PageCase):
    def test_two_months_from_nothing(self) -> None:
        self.open()
        self.set_up_books()
        self.import_first_statement()
        self.file_inbox()
        self.reconcile_first_statement()
        self.look_ahead()
        self.import_second_statement()
        self.drill_down()

    def set_up_books(self) -> None:
        expect(self.main).to_contain_text("Welcome to Outlay")
        self.click("Edit Main")
        self.fill({"Name": "Giro"})
        self.field("Currency").select_option("EUR")
        self.save()
        self.click("Add the common categories")
        expect(self.main).to_contain_text("You have 18 categories")

    def import_first_statement(self) -> None:
        self.upload("Choose a file", "march.csv", MARCH)
        expect(self.card("Its first rows")).to_contain_text("02/03/2025")
        self.page.get_by_role("radio", name="The day comes first").check()
        self.click("Continue")
        expect(self.card("Into Giro")).to_contain_text("agrees with the file’s own running balance")
        expect(self.row("ACME PAYROLL")).to_contain_text("Mar 2, 2025")
        self.assertEqual(self.stored(), [])
        self.click("Import 4 transactions")
        expect(self.main).to_contain_text("The statement is imported")
        expect(self.toast).to_contain_text("Imported 4 rows")
        self.reconcile_link = self.page.get_by_role("link", name="Reconcile with the bank").get_attribute("href")

    def file_inbox(self) -> None:
        self.page.get_by_role("link", name="Categorise what is new").click()
        self.click("Choose a category for BLUE HERON CAFE")
        self.fill({"Rename to": "Blue Heron"})
        self.field("Make a rule, for later imports too").check()
        self.field("Category").focus()
        self.pick("Food:Coffee")
        for payee, category in [("ACME PAYROLL", "sal"), ("OAK LETTINGS", "rent")]:
            self.click(f"Choose a category for {payee}")
            self.pick(category)
        expect(self.main).to_contain_text("Everything has a category")
        self.assertEqual(
            [(row["title"], row["categoryPath"]) for row in self.stored()],
            [("Blue Heron", "Food:Coffee")] * 2
            + [("OAK LETTINGS", "Home:Rent or mortgage"), ("ACME PAYROLL", "Salary")],
        )

    def reconcile_first_statement(self) -> None:
        self.page.goto(f"{self.bridge.url}{self.reconcile_link}")
        expect(self.main).to_contain_text("Difference€500.00")
        self.click("Make it the opening balance")
        expect(self.main).to_contain_text("The books agree with the bank")
        self.row("OAK LETTINGS").get_by_role("gridcell").first.click()
        expect(self.main).to_contain_text("Difference-€900.00")
        self.page.keyboard.press("Space")
        expect(self.main).to_contain_text("The books agree with the bank")
        self.click("Finish")
        expect(self.main).to_contain_text("This statement is reconciled")
        self.assertEqual({row["status"] for row in self.stored()}, {"reconciled"})

    def look_ahead(self) -> None:
        self.go("Transactions")
        self.choose_from_menu("More for OAK LETTINGS", "Repeat on a schedule")
        self.save()
        self.page.keyboard.press("n")
        self.fill({"Title": "Novel", "Amount": "42.17", "Date": "2025-04-04", "Category": "leisure"})
        self.save()

        self.go("Budgets")
        self.click("Add a budget")
        self.fill({"Category": "Food", "Amount each month": "300"})
        self.save()
        self.go("Overview")
        expect(self.card("This month’s budgets")).to_contain_text("Food€300.00 left")
        expect(self.card("Due")).to_contain_text("Apr 3, 2025")
        expect(self.card("Net worth")).to_contain_text("€1,548.23")
        self.assertEqual(self.call("budget/status", month=f"{date.today():%Y-%m}")["rows"][0]["budgeted"], "300.00")

    def import_second_statement(self) -> None:
        self.page.evaluate(
            """text => {
                const dataTransfer = new DataTransfer();
                dataTransfer.items.add(new File([text], "april.csv"));
                document.body.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true, cancelable: true}));
            }""",
            APRIL,
        )
        expect(self.card("Matches with what you typed")).to_contain_text("SQ *BOOKSHOP 0042Apr 5, 2025Novel")
        expect(self.card("Scheduled payments that it has")).to_contain_text("OAK LETTINGS")
        self.click("Import 3 transactions")
        self.page.get_by_role("link", name="Reconcile with the bank").click()
        expect(self.main).to_contain_text("The books agree with the bank")

    def drill_down(self) -> None:
        self.go("Reports")
        self.page.get_by_label("Period").select_option("All time")
        self.page.get_by_role("link", name="Coffee €12.60").click()
        expect(self.totals).to_have_text("3 transactionsSpent€12.60")
        self.page.go_back()
        self.page.get_by_role("link", name="Payees").click()
        self.page.get_by_role("link", name="OAK LETTINGS").click()
        expect(self.totals).to_have_text("2 transactionsSpent€1,800.00")
