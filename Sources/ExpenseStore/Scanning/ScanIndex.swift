import Basics
import ObjectGraph
import SQLite

/// The file's `ScanBlock`s.
struct ScanIndex {
    /// With more blocks to make, a scan of the table itself is quicker.
    private static let mostBlocksMadeForAScan = 12
    /// The write lock is held for this many at a time.
    private static let blocksPerSave = 16

    private let reader: Reader
    /// From the first transaction's to the last one's.
    let numbers: ClosedRange<Int64>
    /// Those that have transactions and are not in the file, up to a few more than a scan would make.
    private let missing: [Int64]

    /// Nil if there are no transactions, or plain SQL has scattered their keys too widely for blocks to pay.
    init?(_ reader: Reader) throws {
        let connection = reader.connection
        guard let first = try connection.integer("SELECT min(key) FROM transactions"),
            let last = try connection.integer("SELECT max(key) FROM transactions"), first >= 0, last < 1 << 27
        else { return nil }
        self.reader = reader
        numbers = (first >> ScanBlock.keyBits)...(last >> ScanBlock.keyBits)
        let stored = Set(
            try connection.keys("SELECT number FROM outlay_scan_blocks INDEXED BY outlay_scan_blocks_by_number"))
        var missing: [Int64] = []
        for number in numbers where !stored.contains(number) && missing.count <= ScanIndex.blocksPerSave {
            let keys = ScanBlock.keys(of: number)
            if try connection.exists(
                "SELECT 1 FROM transactions WHERE key BETWEEN \(keys.lowerBound) AND \(keys.upperBound)")
            {
                missing.append(number)
            }
        }
        self.missing = missing
    }

    /// The last block is never saved, since every new transaction would delete it.
    private var unsaved: [Int64] { missing.filter { $0 != numbers.upperBound } }

    /// Whether a scan can use it. It also has what is missing saved once the request is answered.
    func prepare() -> Bool {
        if !unsaved.isEmpty { reader.scheduleUpkeep { try ScanIndex($0)?.saveSomeBlocks() ?? false } }
        return missing.count <= ScanIndex.mostBlocksMadeForAScan
    }

    /// Returns whether more may be left.
    private func saveSomeBlocks() throws -> Bool {
        for number in unsaved {
            let block = try ScanBlock(number, from: reader.connection)
            try reader.connection.execute(
                """
                INSERT INTO outlay_scan_blocks
                VALUES (\(number), \(block.days.first), \(block.days.last), \(SQLValue.blob(block.lines)), \(block.texts.map(SQLValue.blob)))
                """)
        }
        return missing.count > ScanIndex.blocksPerSave
    }

    typealias Visit = (_ number: Int64, _ lines: UnsafeRawBufferPointer, _ texts: UnsafeRawBufferPointer?) throws ->
        Void

    /// Visits at least the blocks that have any of these days, which count from 1970.
    func forEachBlock(during days: (first: Int64, last: Int64), withTexts: Bool, _ visit: Visit) throws {
        try reader.connection.forEach(
            """
            SELECT number, lines, \(withTexts ? "texts" as SQL : "NULL") AS texts FROM outlay_scan_blocks WHERE number IN (
                SELECT number FROM outlay_scan_blocks INDEXED BY outlay_scan_blocks_by_number
                WHERE first_day <= \(days.last) AND last_day >= \(days.first))
            """
        ) { try visit($0["number"].int64, $0["lines"].rawBytes, $0["texts"].optional?.rawBytes) }
        for number in missing {
            let block = try ScanBlock(number, from: reader.connection, withTexts: withTexts)
            try block.lines.withUnsafeBytes { lines in
                try (block.texts ?? []).withUnsafeBytes { try visit(number, lines, block.texts == nil ? nil : $0) }
            }
        }
    }

    /// Holds each block against the table. They differ only if a program wrote with the triggers off.
    static func problems(in connection: Connection) throws -> [Problem] {
        var isWrong = false
        try connection.forEach("SELECT * FROM outlay_scan_blocks") { row in
            let fresh = try ScanBlock(row["number"].int64, from: connection)
            let days = (row["first_day"].int64, row["last_day"].int64)
            if fresh.days != days || fresh.lines != row["lines"].blob || fresh.texts != row["texts"].optional?.blob {
                isWrong = true
            }
        }
        return isWrong ? [Problem(reason: PackedColumns.damage.message, code: .damaged)] : []
    }
}
