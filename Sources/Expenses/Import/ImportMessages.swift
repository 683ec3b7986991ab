import BankFiles
import Basics
import JSON
import Methods

package struct ImportParams: Codable {
    @Inline package var account = AccountReference()
    package var dryRun: Bool?
    package var skipInvalid: Bool?
    package var options: ImportOptions?
    @Inline var file: Upload
    var workDoneToken: ProgressToken?

    package init(file: Upload) {
        self.file = file
    }
}

/// A row as it was read, before rules.
package struct PreviewRow: Codable {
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

    init(_ row: StatementRow, currency: Currency, isKnown: Bool) {
        line = row.line
        date = row.date
        postedDate = row.postedDate
        title = row.title
        amount = Money(row.amount.magnitude, in: currency)
        direction = Direction(ofSigned: row.amount)
        signedAmount = Money(row.amount, in: currency)
        notes = row.notes
        categoryPath = row.category?.path.joined(separator: ":")
        known = isKnown
    }
}

package struct ImportResult: Codable {
    package let added: Int
    package let known: Int
    package let skipped: Int
    package let problems: [Problem]
    package let warnings: [String]
    package let options: ImportOptions
    package let preview: [PreviewRow]

    init(_ plan: ImportPlan, _ matcher: RowMatcher) {
        known = matcher.isKnown.count { $0 }
        added = matcher.isKnown.count - known
        skipped = plan.skipped
        problems = plan.problems
        let lookalikes = """
            \(matcher.lookalikeCount) of the new rows differ from rows imported before only in the bank's id; \
            they may be duplicates
            """
        warnings = plan.warnings + (matcher.lookalikeCount > 0 ? [lookalikes] : [])
        options = plan.statement.options
        preview = zip(plan.rows.prefix(ImportPlan.previewLength), matcher.isKnown).map {
            PreviewRow($0, currency: plan.account.currency, isKnown: $1)
        }
    }
}

extension ImportParams: Documented {
    package static var documentation: Documentation {
        Documentation([
            "accountId": "The account to add to; the default account by default.",
            "skipInvalid": "Passes over bad rows, which are otherwise an error.",
            "options": "How to read the file. Whatever is left out is detected.",
        ])
    }
}

extension PreviewRow: Documented {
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
            ])
    }
}

extension ImportResult: Documented {
    package static var documentation: Documentation {
        Documentation([
            "added": "How many rows were new.",
            "known": "How many were imported before.",
            "skipped": "How many were left out.",
            "problems": "With skipInvalid, the first 1,000 bad rows.",
            "warnings": "Sentences to show to the user.",
            "options": "What was used. It can be sent back as it is.",
            "preview": "The first 50 rows.",
        ])
    }
}
