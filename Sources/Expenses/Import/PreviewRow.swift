import BankFiles
import Basics
import JSON

/// A row as it was read, before rules.
package struct PreviewRow: Codable, Documented {
    package let line: Int
    package let date: Day
    package let postedDate: Day?
    package let title: String
    package let amount: Money
    package let direction: Direction
    package let signedAmount: Money
    package let notes: String?
    package let categoryPath: String?
    package let known: Bool
    package let accountName: String

    init(_ row: StatementRow, in account: Account, isKnown: Bool) {
        line = row.line
        date = row.date
        postedDate = row.postedDate
        title = row.title
        amount = Money(row.amount.magnitude, in: account.currency)
        direction = Direction(ofSigned: row.amount)
        signedAmount = Money(row.amount, in: account.currency)
        notes = row.notes
        categoryPath = row.category?.path.joined(separator: ":")
        known = isKnown
        accountName = account.name
    }

    package static var documentation: Documentation {
        Documentation(
            "PreviewRow", "A row of a bank file as it was read, before rules.",
            [
                "line": "Where it starts in the file, from 1.",
                "date": "The day of the purchase.",
                "postedDate": "The day the bank booked it.",
                "title": "Who was paid, or what for.",
                "amount": "More than zero.",
                "direction": "Which way the money went.",
                "signedAmount": "The amount, negative for money out.",
                "notes": "Further text.",
                "categoryPath": "The category that the file names.",
                "known": "Whether the account has imported it before.",
                "accountName": "The account that it goes to.",
            ])
    }
}
