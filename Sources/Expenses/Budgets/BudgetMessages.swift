import Basics
import JSON
import Methods

package struct BudgetSetting: Codable, Documented {
    var startMonth: Unchecked<Month>
    @Inline var category: CategoryReference
    var amount: Patch<Unchecked<Amount>>
    package var currency: String?
    package var endMonth: Unchecked<Month>?
    package var rollover: Unchecked<Budget.Rollover>?

    package init(category: CategoryReference, amount: Patch<Unchecked<Amount>>, startMonth: Unchecked<Month>) {
        self.category = category
        self.amount = amount
        self.startMonth = startMonth
    }

    package static var documentation: Documentation {
        Documentation([
            "startMonth": "The first month that has this amount.",
            "categoryId": "The category, whose budget also covers those below it.",
            "amount": "Zero or more for each month, or null to end the budget. Required, unless rollover is given.",
            "currency": "By default that of the default account, or every currency when ending a budget.",
            "endMonth": "The last month that has this amount. Later ones keep what they had.",
            "rollover": "What a month hands on to the next. By default as it was in startMonth, and at first none.",
        ])
    }
}

package struct BudgetMove: Codable, Documented {
    var month: Unchecked<Month>
    var amount: Unchecked<Amount>
    var fromCategoryId: Unchecked<RecordID>?
    var fromCategoryName: String?
    var toCategoryId: Unchecked<RecordID>?
    var toCategoryName: String?
    package var currency: String?

    package init(month: Unchecked<Month>, amount: Unchecked<Amount>, from: String, to: String) {
        self.month = month
        self.amount = amount
        fromCategoryName = from
        toCategoryName = to
    }

    package static var documentation: Documentation {
        Documentation([
            "month": "The one month whose two budgets change.",
            "amount": "More than zero, and at most what the giving category has budgeted.",
            "fromCategoryId": "The category that gives. This or fromCategoryName is required.",
            "fromCategoryName": "Its name or path, in place of fromCategoryId.",
            "toCategoryId": "The category that receives. This or toCategoryName is required.",
            "toCategoryName": "Its name or path, in place of toCategoryId.",
            "currency": "By default that of the giving category's one budget, or else that of the default account.",
        ])
    }
}

package struct BudgetPeriod: Codable, Documented {
    var month: Unchecked<Month>
    package var monthStartDay: Int?
    package var endMonth: Unchecked<Month>?

    package init(month: Unchecked<Month>) {
        self.month = month
    }

    package static var documentation: Documentation {
        Documentation([
            "month": "The month to report on, or the first of several.",
            "monthStartDay": Documentation.monthStartDay,
            "endMonth": "The last month to report on.",
        ])
    }
}

package struct BudgetStatus: QueryRow, Documented {
    package let id: String
    package let month: Month
    package let categoryId: RecordID
    package let categoryName: String
    package let categoryPath: String
    package let currency: String
    package let budgeted: Money
    package let spent: Money
    package let remaining: Money
    package let rollover: Budget.Rollover
    package let carried: Money
    package let available: Money
    package let used: Int

    package var rowID: String { id }

    package static var documentation: Documentation {
        Documentation(
            "BudgetStatus", "One budget against one month's spending.",
            [
                "id": "Names the category and currency, and under endMonth the month.",
                "month": "The month.",
                "categoryId": "The category.",
                "categoryName": "Its name.",
                "categoryPath": "Its names from the top down, joined by colons.",
                "currency": "The ISO 4217 code of the amounts.",
                "budgeted": "The month's budget.",
                "spent": "In the category and those below it, less refunds.",
                "remaining": "Budgeted less spent, so negative once the month's own budget is overspent.",
                "rollover": "What this month hands on to the next, of what is available.",
                "carried": "What the month before handed on.",
                "available": "Carried plus budgeted, less spent.",
                "used": "For drawing: the thousandths of carried plus budgeted that are spent, at most 1000.",
            ])
    }
}

package struct BudgetTotals: Codable, Equatable, Documented {
    package let month: Month
    package let currency: String
    package let budgeted: Money
    package let spent: Money
    package let available: Money
    package let used: Int

    package static var documentation: Documentation {
        Documentation(
            "BudgetTotals", "The sum of one month's budgets in one currency, without those that another covers.",
            [
                "month": "The month.",
                "currency": "The ISO 4217 code of the amounts.",
                "budgeted": "The month's budgets.",
                "spent": "In their categories.",
                "available": "What they have left, with all that was carried.",
                "used": "For drawing: the thousandths of what they had that are spent, at most 1000.",
            ])
    }
}

package struct BudgetSummary: Codable, Documented {
    package let count: Int
    package let totals: [BudgetTotals]

    package static var documentation: Documentation {
        Documentation(
            "BudgetSummary", "All the budgets together.",
            ["count": "How many rows there are.", "totals": "By month, then currency."])
    }
}

package typealias BudgetReport = QueryResult<BudgetStatus, BudgetSummary>
