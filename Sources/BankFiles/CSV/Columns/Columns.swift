/// The index of the column that holds each field of a transaction. `ColumnDetector` fills it in.
///
/// For the header `Date,Payee,Debit,Credit`, `dates` is `[0]`, `texts.title` is 1, `money.debit` is 2 and
/// `money.credit` is 3.
struct Columns {
    /// In order of preference. A row takes its date from the first of these that is not empty.
    var dates: [Int] = []
    var postedDate: Int?
    var money = MoneyColumns()
    var texts = TextColumns()
    var category: Int?
    var id: Int?
    var currency: Int?
    /// The code or symbol in the amount's heading.
    var headedCurrency: String?
    /// What was paid in a foreign currency. Its currency is in a column of its own, or else in the amount's cell.
    var original: (amount: Int, currency: Int?)?
    var status: Int?
    /// Statuses that are no known word, but that only rows without a balance have.
    var doubtfulStatuses = Set<String>()
    var account: Int?
    var ignored: [Int] = []
    /// The number of cells in the header, or else in the first row.
    var width = 0

    func dateCell(of record: CSVRecord) -> String {
        for column in dates where !record[column].isEmpty { return record[column] }
        return ""
    }

    /// False for a caption, or a summary without a date. Such a line may state a figure.
    func isRowOfTable(_ record: CSVRecord, kind: RecordKind) -> Bool {
        switch kind {
        case .undated, .stray: false
        case .summary: DateText.isDate(dateCell(of: record))
        default: true
        }
    }

    /// The columns in the form of the `columns` option.
    func choices(in table: CSVTable) -> ColumnChoices {
        ColumnChoices(
            date: dates.first.map(table.name),
            title: texts.title.map(table.name),
            amount: money.amount.map(table.name),
            debit: money.debit.map(table.name),
            credit: money.credit.map(table.name),
            direction: money.direction.map(table.name),
            notes: texts.notes.map(table.name),
            category: category.map(table.name),
            id: id.map(table.name),
            fee: money.fee.map(table.name),
            balance: money.balance.map(table.name),
            account: account.map(table.name),
            status: status.map(table.name),
            payer: texts.payer.map(table.name))
    }
}

/// The columns that arithmetic can settle. A table has `amount`, or else `debit` and `credit`.
struct MoneyColumns: Hashable {
    var amount: Int?
    var debit: Int?
    var credit: Int?
    /// Words that may say which way `amount` went. `SignResolver` decides from all the rows whether they do.
    var direction: Int?
    var fee: Int?
    var balance: Int?

    var hasAmounts: Bool { amount != nil || debit != nil || credit != nil }
    var amountColumns: [Int] { [amount, debit, credit].compactMap { $0 } }
    var numberColumns: [Int] { [amount, debit, credit, fee, balance].compactMap { $0 } }

    var swappingDebitAndCredit: MoneyColumns {
        var swapped = self
        (swapped.debit, swapped.credit) = (credit, debit)
        return swapped
    }

    /// Takes the amount, debit and credit of another.
    func withAmounts(of other: MoneyColumns) -> MoneyColumns {
        var changed = self
        (changed.amount, changed.debit, changed.credit) = (other.amount, other.debit, other.credit)
        return changed
    }
}
