import BankFiles
import Basics

/// What is kept of an imported row, to know it again. It outlives any edit of the transaction, and its deletion.
package struct Fingerprint: Equatable, Sendable {
    /// The bytes of one in the file: amount, title, memo and bank id, each 8 bytes and little-endian.
    package static let size = 32

    /// Since 1970.
    package let day: Int32
    let amount: Int64
    /// Hashes, or 0 for none.
    let title: UInt64
    let memo: UInt64
    let bankID: UInt64

    init(_ row: StatementRow) {
        day = Int32(row.date.daysSince1970)
        amount = row.amount
        title = Fingerprint.hash(row.title, isLoose: true)
        memo = row.notes.map { Fingerprint.hash($0, isLoose: true) } ?? 0
        bankID = row.bankID.map { Fingerprint.hash($0, isLoose: false) } ?? 0
    }

    package init(day: Day, bytes: ArraySlice<UInt8>) {
        func word(_ index: Int) -> UInt64 {
            bytes.dropFirst(index * 8).prefix(8).reversed().reduce(0) { $0 << 8 | UInt64($1) }
        }
        self.day = Int32(day.daysSince1970)
        (amount, title, memo, bankID) = (Int64(bitPattern: word(0)), word(1), word(2), word(3))
    }

    package func append(to bytes: inout [UInt8]) {
        for word in [UInt64(bitPattern: amount), title, memo, bankID] {
            withUnsafeBytes(of: word.littleEndian) { bytes += $0 }
        }
    }

    /// FNV-1a, which is part of the file format. A loose hash passes over white space and the case of ASCII letters, which
    /// change when a file is saved again.
    private static func hash(_ text: String, isLoose: Bool) -> UInt64 {
        var hash: UInt64 = 0xCBF2_9CE4_8422_2325
        for byte in text.utf8 where !isLoose || !byte.isSpace {
            hash = (hash ^ UInt64(isLoose ? byte.lowercased : byte)) &* 0x100_0000_01B3
        }
        return max(1, hash)
    }
}
