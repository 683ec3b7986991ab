import Basics

/// A monthly allowance for a category, from one month until the next that is set in its currency.
package struct Budget {
    package var categoryID: RecordID
    package var currency: Currency
    package var startMonth: Month
    /// In minor units. Nil ends the budget.
    package var amount: Int64?

    package init(categoryID: RecordID, currency: Currency, startMonth: Month, amount: Int64?) {
        self.categoryID = categoryID
        self.currency = currency
        self.startMonth = startMonth
        self.amount = amount
    }
}
