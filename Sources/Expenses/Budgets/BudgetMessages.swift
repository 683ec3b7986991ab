import Basics
import JSON
import Methods

package struct BudgetSetting: Codable, Documented {
    var startMonth: Unchecked<Month>
    @Inline var category: CategoryReference
    var amount: Patch<Unchecked<Amount>>
    var currency: String?

    package init(category: CategoryReference, amount: Unchecked<Amount>, startMonth: Month) {
        self.category = category
        self.amount = .set(amount)
        self.startMonth = Unchecked(startMonth)
    }

    package static var documentation: Documentation {
        Documentation([
            "startMonth": "The first month that has this amount.",
            "categoryId": "The category, whose budget also covers those below it.",
            "amount": "Required: zero or more for each month, or null to end the budget.",
            "currency": "By default that of the default account, or every currency when ending a budget.",
        ])
    }
}

package struct BudgetPeriod: Decodable, Documented {
    var month: Unchecked<Month>
    var monthStartDay: Int?

    package static var documentation: Documentation {
        Documentation(["month": "The month to report on.", "monthStartDay": Documentation.monthStartDay])
    }
}

package struct BudgetStatus: QueryRow, Documented {
    let id: String
    let categoryId: RecordID
    let categoryName: String
    let currency: String
    let budgeted: Money
    let spent: Money
    let remaining: Money

    init(_ category: Category, budgeted: Int64, spent: Int128, in currency: Currency) {
        id = "\(category.id):\(currency.code)"
        categoryId = category.id
        categoryName = category.name
        self.currency = currency.code
        self.budgeted = Money(budgeted, in: currency)
        self.spent = Money(spent, in: currency)
        remaining = Money(Int128(budgeted) - spent, in: currency)
    }

    package var rowID: String { id }

    package static var documentation: Documentation {
        Documentation(
            "BudgetStatus", "One budget against one month's spending.",
            [
                "id": "Names the category and currency.",
                "categoryId": "The category.",
                "categoryName": "Its name.",
                "currency": "The ISO 4217 code of the three amounts.",
                "budgeted": "The month's budget.",
                "spent": "In the category and those below it, less refunds.",
                "remaining": "Negative once the budget is overspent.",
            ])
    }
}
