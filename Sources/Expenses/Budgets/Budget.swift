import Basics

/// A monthly allowance for a category, from one month until its next entry in the same currency.
package struct Budget: Equatable {
    /// What a month hands on to the next, of what it has left.
    package enum Rollover: String, Choice {
        case none, surplus, all

        func carried(of available: Int128) -> Int128 {
            switch self {
            case .none: 0
            case .surplus: max(0, available)
            case .all: available
            }
        }
    }

    /// Why the entry is there, which decides whether a budget set from an earlier month changes it: see `BudgetPlan`.
    package enum Scope: String, Choice {
        /// It was set with no end.
        case onward
        /// It was set for some months only.
        case limited
        /// Money was moved to or from its month.
        case moved
        /// It takes up the budget again after a limited or a moved one.
        case resumed
    }

    package var categoryID: RecordID
    package var currency: Currency
    package var startMonth: Month
    /// In minor units. Nil ends the budget.
    package var amount: Int64?
    package var rollover = Rollover.none
    package var scope = Scope.onward

    package init(categoryID: RecordID, currency: Currency, startMonth: Month, amount: Int64?) {
        self.categoryID = categoryID
        self.currency = currency
        self.startMonth = startMonth
        self.amount = amount
    }
}
