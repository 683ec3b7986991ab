import BankFiles
import Basics
import JSON
import Methods

package struct ImportParams: Decodable, NamesAccount {
    var accountId: Unchecked<RecordID>?
    var accountName: String?
    var dryRun: Bool?
    var skipInvalid: Bool?
    var options: ImportOptions?
    @Inline var file: Upload
    var workDoneToken: ProgressToken?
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
