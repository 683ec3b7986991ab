import Basics

/// Decides which column holds each field: by the user's choice, else by its heading, else by its values.
///
/// Under the header `Datum;Text;Betrag` the headings decide. In a file without a header, rows such as
/// `2026-03-14,Tea,-4.50` show one column of dates, one of text and one of amounts.
struct ColumnDetector {
    let table: CSVTable
    let sample: ColumnSample
    var columns = Columns()
    /// The columns that already have a use, which later steps leave out.
    var taken = Set<Int>()

    /// Adds a question where no column, or more than one, could be the date or the amount.
    static func detect(in table: CSVTable, given: ColumnChoices, currency: Currency, _ questions: inout Questions)
        throws -> Columns
    {
        var detector = ColumnDetector(table: table, sample: ColumnSample(rows: table.sampleRows))
        try detector.findAll(given: given, currency: currency, &questions)
        return detector.columns
    }

    /// The order matters, because each step chooses among the columns that the earlier ones left.
    private mutating func findAll(given: ColumnChoices, currency: Currency, _ questions: inout Questions) throws {
        let givenDate = try take(given.date, as: "date")
        columns.amount = try take(given.amount, as: "amount")
        columns.debit = try take(given.debit, as: "debit")
        columns.credit = try take(given.credit, as: "credit")
        columns.direction = try take(given.direction, as: "direction")
        columns.title = try take(given.title, as: "title")
        columns.notes = try take(given.notes, as: "notes")
        columns.category = try take(given.category, as: "category")
        columns.id = try take(given.id, as: "id")

        findDates(given: givenDate, &questions)
        columns.balance = headed(.balance).first
        columns.fee = headed(.fee).first
        findAmounts(in: currency, &questions)
        try findCurrency(expecting: currency)
        columns.status = headed(.status).first
        if columns.category == nil { columns.category = headed(.category).first }
        if columns.id == nil { columns.id = headed(.id).first(where: holdsBankIDs) }
        findDirection()
        findTexts()
    }

    private mutating func take(_ name: ColumnName?, as field: String) throws -> Int? {
        guard let name else { return nil }
        let column = try table.index(of: name, for: field)
        taken.insert(column)
        return column
    }

    /// Row numbers start again in every download, so as ids they would make a known transaction look new.
    private func holdsBankIDs(_ column: Int) -> Bool {
        let isRowNumber = table.headings[column].key == "id" && sample.isRowNumber(column)
        return !isRowNumber
    }

    /// The free columns whose heading has a role, the likeliest first.
    func headed(_ role: ColumnRole) -> [Int] {
        table.headings.indices
            .filter { table.headings[$0].role == role && !taken.contains($0) }
            .sorted { (table.headings[$0].rank, $0) < (table.headings[$1].rank, $1) }
    }

    /// The free columns that have no heading, or one that is not in the vocabulary.
    var unrecognized: [Int] {
        (0..<table.width).filter { !taken.contains($0) && table.heading(of: $0)?.role == nil }
    }

    /// The only candidate, or the first of several that hold the same values. Otherwise it asks, and returns nil.
    func choose(among candidates: [Int], as field: String, _ questions: inout Questions) -> Int? {
        guard let first = candidates.first else {
            ask(for: field, among: Array(0..<table.width), "no column is clearly the \(field)", &questions)
            return nil
        }
        guard candidates.allSatisfy({ sample.values(in: $0) == sample.values(in: first) }) else {
            ask(for: field, among: candidates, "several columns could be the \(field)", &questions)
            return nil
        }
        return first
    }

    func ask(for field: String, among candidates: [Int], _ reason: String, _ questions: inout Questions) {
        questions.ask("columns", column: field, reason, choices: candidates.map { table.name(of: $0).text })
    }
}
