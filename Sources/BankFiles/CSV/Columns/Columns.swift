/// The index of the column that holds each field of a transaction. `ColumnDetector` fills it in.
///
/// For the header `Date,Payee,Debit,Credit`, `dates` is `[0]`, `title` is 1, `debit` is 2 and `credit` is 3.
struct Columns {
    /// In order of preference. A row takes its date from the first of these that is not empty.
    var dates: [Int] = []
    var postedDate: Int?
    var amount: Int?
    var debit: Int?
    var credit: Int?
    /// Whichever of `amount`, `debit` and `credit` exist. It is stored because every row needs it.
    var amountColumns: [Int] = []
    /// A column that may say "debit" or "credit". `SignDetector` decides from all the rows whether to use it.
    var direction: Int?
    var title: Int?
    /// The title for money in, where the file names the payer and the payee separately.
    var payer: Int?
    /// The bank's type of transaction, such as "Direct debit". It is the title of a row that has no other text.
    var kind: Int?
    var notes: Int?
    var category: Int?
    var id: Int?
    var balance: Int?
    var fee: Int?
    var currency: Int?
    var status: Int?

    func holdsNumbers(_ column: Int) -> Bool {
        amountColumns.contains(column) || column == balance || column == fee
    }

    /// Whether the amount in one of `amountColumns` is a debit or a credit. Nil if the row does not say.
    func side(ofAmountIn column: Int, of record: CSVRecord) -> Side? {
        guard column == amount else { return column == credit ? .credit : .debit }
        return direction.flatMap { Vocabulary.side(namedBy: record[$0]) }
    }

    /// The columns in the form of the `columns` option.
    func choices(in table: CSVTable) -> ColumnChoices {
        ColumnChoices(
            date: dates.first.map(table.name),
            title: title.map(table.name),
            amount: amount.map(table.name),
            debit: debit.map(table.name),
            credit: credit.map(table.name),
            direction: direction.map(table.name),
            notes: notes.map(table.name),
            category: category.map(table.name),
            id: id.map(table.name))
    }
}
