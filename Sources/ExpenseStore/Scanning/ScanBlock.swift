import Basics
import Expenses
import SQLite

/// A copy of the transactions in one range of keys, packed so that a filter can be tried on a million of them in the time
/// that SQLite takes to read fifty thousand.
///
/// A trigger deletes a block from the file as soon as any of its transactions changes, whoever changes it. So a block
/// that is there is right, and one that is not is made again from the table.
struct ScanBlock {
    /// A block has 2,048 keys.
    static let keyBits: Int64 = 11

    let number: Int64
    /// In days since 1970.
    private(set) var days = (first: Int64.max, last: Int64.min)
    private(set) var lines: [UInt8] = []
    /// Nil if they are too long, or were not asked for.
    private(set) var texts: [UInt8]?

    static func keys(of number: Int64) -> ClosedRange<Int64> {
        (number << keyBits)...(number << keyBits | (1 << keyBits - 1))
    }

    init(_ number: Int64, from connection: Connection, withTexts: Bool = true) throws {
        self.number = number
        let keys = ScanBlock.keys(of: number)
        let isInBlock: SQL = "BETWEEN \(keys.lowerBound) AND \(keys.upperBound)"
        var parts: [Int64: [LineBuilder.Part]] = [:]
        try connection.forEach(
            """
            SELECT transaction_key, category_key, amount FROM outlay_split_lines
            WHERE transaction_key \(isInBlock) AND NOT is_reversal ORDER BY transaction_key, category_key, is_line_inflow
            """
        ) { parts[$0["transaction_key"].int64, default: []].append(($0["category_key"].int64, $0["amount"].int64)) }
        var tags: [Int64: [Int64]] = [:]
        try connection.forEach(
            "SELECT transaction_key, tag_key FROM transaction_tags WHERE transaction_key \(isInBlock) ORDER BY transaction_key, tag_key"
        ) { tags[$0["transaction_key"].int64, default: []].append($0["tag_key"].int64) }

        var (lineBuilder, textBuilder) = (LineBuilder(), TextBlock.Builder())
        try connection.forEach(
            """
            SELECT key, date, amount, account_key, category_key, transfer_key, status, title, bank_title, notes
            FROM transactions WHERE key \(isInBlock) ORDER BY key
            """
        ) { row in
            let key = row["key"].int64
            try lineBuilder.add(row, key: key, parts: parts[key], tags: tags[key] ?? [])
            guard withTexts else { return }
            textBuilder.add(
                title: row["title"].utf8, bankTitle: row["bank_title"].utf8, notes: row["notes"].utf8,
                lineCount: parts[key]?.count ?? 1)
        }
        days = lineBuilder.days
        lines = lineBuilder.blob
        texts = withTexts ? textBuilder.blob : nil
    }
}

private struct LineBuilder {
    typealias Part = (categoryKey: Int64, amount: Int64)

    private var columns = [[Int64]](repeating: [], count: LineBlock.Column.allCases.count)
    private var accountPositions: [Int64: Int64] = [:]
    private var categoryPositions: [Int64: Int64] = [:]

    /// `parts` is nil unless the transaction is split.
    mutating func add(_ row: Row, key: Int64, parts: [Part]?, tags: [Int64]) throws {
        let day = Int64(try row["date"].firstDay().daysSince1970)
        let amount = row["amount"].int64
        let account = Self.position(
            of: row["account_key"].int64, in: &columns[LineBlock.Column.accounts.rawValue], &accountPositions)
        let whole = (row["category_key"].int64, amount)
        let flags = LineBlock.Flags(
            isInflow: amount > 0, isTransfer: !row["transfer_key"].isNull, status: try row["status"].parsed())
        for part in parts ?? [whole] {
            let line = Int64(columns[LineBlock.Column.key.rawValue].count)
            let category = Self.position(
                of: part.categoryKey, in: &columns[LineBlock.Column.categories.rawValue], &categoryPositions)
            append(key, to: .key)
            append(day, to: .day)
            append(part.amount, to: .amount)
            append(account, to: .account)
            append(category, to: .category)
            append(flags.rawValue, to: .flags)
            append(TitlePrefix.of(row["title"].utf8), to: .titlePrefix)

            if parts != nil {
                append(line, to: .splitLine)
                append(amount, to: .splitAmount)
            }
            for tag in tags {
                append(line, to: .taggedLine)
                append(tag, to: .tag)
            }
        }
    }

    var days: (first: Int64, last: Int64) {
        let days = columns[LineBlock.Column.day.rawValue]
        return (days.min() ?? .max, days.max() ?? .min)
    }

    var blob: [UInt8] {
        var writer = PackedColumns.Writer()
        for column in columns { writer.append(column) }
        return writer.bytes
    }

    private mutating func append(_ value: Int64, to column: LineBlock.Column) {
        columns[column.rawValue].append(value)
    }

    /// Adds the key to the list if it is new.
    private static func position(of key: Int64, in list: inout [Int64], _ positions: inout [Int64: Int64]) -> Int64 {
        if let known = positions[key] { return known }
        positions[key] = Int64(list.count)
        list.append(key)
        return Int64(list.count - 1)
    }
}
