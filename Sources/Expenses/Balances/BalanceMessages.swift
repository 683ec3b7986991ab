import Basics
import JSON
import Methods

package struct BalanceReportParams: Codable, Documented {
    var startDate: Unchecked<Day>
    var endDate: Unchecked<Day>
    var interval: Unchecked<Period.Unit>
    @Inline package var accounts = AccountReferences()
    package var convert: Bool?

    package init(startDate: Unchecked<Day>, endDate: Unchecked<Day>, interval: Unchecked<Period.Unit>) {
        self.startDate = startDate
        self.endDate = endDate
        self.interval = interval
    }

    package static var documentation: Documentation {
        Documentation([
            "startDate": "A day in the first period.",
            "endDate": "The day at which the last period is cut.",
            "interval": "The length of a period. There may be at most 10,000.",
            "accountIds": "The accounts to add up; all by default.",
            "convert": "Turns each balance into the home currency, at the rate of its own date.",
        ])
    }
}

package struct BalanceRow: QueryRow, Documented {
    package let id: String
    package let date: Day
    package let currency: String
    package let balance: Money

    init(_ balance: Int128, in currency: Currency, on date: Day) {
        id = "\(date):\(currency.code)"
        self.date = date
        self.currency = currency.code
        self.balance = Money(balance, in: currency)
    }

    package var rowID: String { id }

    package static var documentation: Documentation {
        Documentation(
            "BalanceRow", "What some accounts held in one currency at the end of a period.",
            [
                "id": "Names the day and currency.",
                "date": "The period's last day.",
                "currency": "Its ISO 4217 code.",
                "balance": "The opening balances plus all transactions up to that day.",
            ])
    }
}

package struct BalanceReportSummary: Codable, Documented {
    package let count: Int
    package let unconverted: [String]

    package static var documentation: Documentation {
        Documentation(
            "BalanceReportSummary", "The whole of a report of balances.",
            ["count": "How many rows there are.", "unconverted": Documentation.unconverted])
    }
}

package typealias BalanceReport = QueryResult<BalanceRow, BalanceReportSummary>
