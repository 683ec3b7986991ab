import Basics
import JSON
import Methods

package struct OutlineParams: Codable, Documented {
    package var filter: Filter?
    package var interval: Unchecked<Period.Unit>?
    package var monthStartDay: Int?
    package var categoryDepth: Int?
    package var convert: Bool?

    package init() {}

    package static var documentation: Documentation {
        Documentation([
            "interval": "Also gives each row's amount in every day, month or year, for the columns of a grid.",
            "monthStartDay": Documentation.monthStartDay,
            "categoryDepth":
                "Leaves out the rows below this level, whose money their ancestors have. The top level is 1.",
            "convert": "Turns each transaction into the home currency, at the rate of its date.",
        ])
    }
}

package struct OutlineRow: QueryRow, Documented {
    package let id: String
    package let currency: String
    package let kind: Category.Kind
    package let categoryId: RecordID?
    package let categoryName: String?
    package let categoryPath: String?
    package let categoryColorHex: Color?
    package let depth: Int
    package let amount: Money
    package let share: Int
    package let amounts: [Money]

    package var rowID: String { id }

    package static var documentation: Documentation {
        Documentation(
            "OutlineRow", "What was spent, or what was earned, in a category and all below it.",
            [
                "id": "Names the currency, the kind and the category.",
                "currency": "Its ISO 4217 code.",
                "kind": "Whether the amounts were spent or earned.",
                "categoryId": "Null for uncategorised money.",
                "categoryName": "The category's name.",
                "categoryPath": "Its names from the top down, joined by colons.",
                "categoryColorHex": "Its colour.",
                "depth": "0 at the top level.",
                "amount": "Less what was paid back.",
                "share": "Its part of all that is of its currency and kind, from 0 to 1000.",
                "amounts": "One for each of the summary's periods.",
            ])
    }
}

package struct OutlineTotals: Codable, Equatable, Documented {
    @Inline package var whole: Totals
    package let periods: [Totals]

    package static var documentation: Documentation {
        Documentation(
            "OutlineTotals", "What was spent and earned in one currency.",
            ["periods": "The same for each of the summary's periods."])
    }
}

package struct OutlineSummary: Codable, Documented {
    package let periods: [String]
    package let totals: [OutlineTotals]
    package let unconverted: [String]

    package static var documentation: Documentation {
        Documentation(
            "OutlineSummary", "The columns and the totals of an outline.",
            [
                "periods": "From the first with money to the last, such as 2026-03; none without an interval.",
                "totals": "By currency.",
                "unconverted": Documentation.unconverted,
            ])
    }
}

package typealias Outline = QueryResult<OutlineRow, OutlineSummary>
