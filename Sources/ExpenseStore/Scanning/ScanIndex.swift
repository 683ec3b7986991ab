import Basics
import ObjectGraph
import SQLite

/// The file's `ScanBlock`s: which are saved, which are missing, and the upkeep that saves the missing ones.
struct ScanIndex {
    /// With more blocks to make, a scan of the table itself is quicker.
    private static let mostBlocksMadeForAScan = 12
    /// The write lock is held while this many blocks are made, and a request may have to wait as long.
    private static let blocksPerSave = 4

    private let reader: Reader
    /// The number of the block that has the newest transaction.
    let lastNumber: Int64
    private let storedCount: Int
    /// The numbers of the blocks that have transactions but are not in the file. The list stops at one more than a scan
    /// would make.
    private let missing: [Int64]

    /// Nil if there are no transactions, or plain SQL has given one a negative key.
    init?(_ reader: Reader) throws {
        let connection = reader.connection
        guard let first = try connection.integer("SELECT min(key) FROM transactions"),
            let last = try connection.integer("SELECT max(key) FROM transactions"), first >= 0
        else { return nil }
        self.reader = reader
        lastNumber = last >> ScanBlock.keyBits
        let stored = Set(
            try connection.keys("SELECT number FROM outlay_scan_blocks INDEXED BY outlay_scan_blocks_by_number"))
        storedCount = stored.count

        var missing: [Int64] = []
        var number = first >> ScanBlock.keyBits
        while number <= lastNumber, missing.count <= ScanIndex.mostBlocksMadeForAScan {
            if !stored.contains(number) {
                // This leaps over any blocks that have no transaction.
                let start = ScanBlock.keys(of: number).lowerBound
                let next = try connection.integer("SELECT min(key) FROM transactions WHERE key >= \(start)") ?? last
                number = next >> ScanBlock.keyBits
                if !stored.contains(number) { missing.append(number) }
            }
            number += 1
        }
        self.missing = missing
    }

    /// Whether plain SQL has scattered the keys so widely that a bit for each would cost more than the blocks save.
    private var isSparse: Bool { lastNumber > 1000 + 16 * (storedCount + missing.count) }

    /// The last block is never saved, since every new transaction would delete it.
    private var unsaved: [Int64] { missing.filter { $0 != lastNumber } }

    /// Returns whether a scan can use the index now. It also arranges to save the missing blocks after the reply.
    func prepare() -> Bool {
        if !unsaved.isEmpty { reader.scheduleUpkeep { try ScanIndex($0)?.saveSomeBlocks() ?? false } }
        return missing.count <= ScanIndex.mostBlocksMadeForAScan && !isSparse
    }

    /// Arranges to delete every block after the reply. Later scans make them again.
    func discard() {
        reader.scheduleUpkeep {
            try ScanIndex.discardBlocks(from: 0, in: $0.connection)
            return false
        }
    }

    /// Returns whether more may be left.
    private func saveSomeBlocks() throws -> Bool {
        for number in unsaved.prefix(ScanIndex.blocksPerSave) {
            let block = try ScanBlock(number, from: reader.connection)
            let (lines, texts) = (SQLValue.blob(block.lines), block.texts.map(SQLValue.blob))
            try reader.connection.execute(
                "INSERT INTO outlay_scan_blocks VALUES (\(number), \(block.days.first), \(block.days.last), \(lines), \(texts))"
            )
        }
        return unsaved.count > ScanIndex.blocksPerSave
    }

    /// Deletes the block of this transaction, and all that follow.
    static func discardBlocks(from key: Int64, in connection: Connection) throws {
        try connection.execute("DELETE FROM outlay_scan_blocks WHERE number >= \(key >> ScanBlock.keyBits)")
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

    /// Compares each block with the table. They differ only if a program wrote with the triggers off.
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
