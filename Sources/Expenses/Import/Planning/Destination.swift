import BankFiles
import Basics
import Foundation

/// What a file holds for one account, in as little room as will do for a million rows.
struct Destination {
    private static let mostFormerRows = 100_000

    let account: Account
    /// Whether the import has to make the account.
    let isNew: Bool
    /// Whether the account exists, but is unused and is to take the file's currency and kind.
    var isReshaped = false
    var sources: [SourceAccount]

    /// One for each good row. A row's position is its place in this list.
    private(set) var fingerprints: [Fingerprint] = []
    /// By position, for a file that Outlay exported. Otherwise it is empty.
    private(set) var ids: [UUID?] = []
    /// By position, the rows that format 1 made of one, where they differ in more than their titles.
    private(set) var formerRows: [Int: [DatedAmount]] = [:]
    private(set) var moneyOut: Int128 = 0
    private(set) var moneyIn: Int128 = 0
    var openingBalances: [OpeningBalance] = []
    var retractions: [Retraction] = []

    init(account: Account, isNew: Bool, sources: [SourceAccount]) {
        self.account = account
        self.isNew = isNew
        self.sources = sources
    }

    /// From its earliest row to its latest. Nil if it has none.
    var days: ClosedRange<Day>? {
        let numbers = fingerprints.lazy.map { Int($0.day) }
        let dates = [numbers.min(), numbers.max()].compactMap { $0.flatMap(Day.init(daysSince1970:)) }
        let all = dates + retractions.map(\.date)
        guard let first = all.min(), let last = all.max() else { return nil }
        return first...last
    }

    /// Where to look for what the account has imported before. Nil if the file has no rows for it.
    var daysToSearch: ClosedRange<Day>? {
        guard let days else { return nil }
        let margin = Int(RowMatcher.correctionWindow)
        let formerDays = formerRows.values.joined().map(\.date)
        let first = formerDays.reduce(days.lowerBound.surrounded(by: margin).lowerBound, min)
        return first...formerDays.reduce(days.upperBound.surrounded(by: margin).upperBound, max)
    }

    mutating func add(_ row: StatementRow, id: UUID?) {
        if !row.splits.isEmpty || row.ignoredDate != nil, formerRows.count < Self.mostFormerRows {
            let amounts = row.splits.isEmpty ? [row.amount] : row.splits.map(\.amount)
            formerRows[fingerprints.count] = amounts.map { DatedAmount(date: row.ignoredDate ?? row.date, amount: $0) }
        }
        if let id {
            ids += repeatElement(nil, count: fingerprints.count - ids.count)
            ids.append(id)
        }
        if row.amount < 0 { moneyOut -= Int128(row.amount) } else { moneyIn += Int128(row.amount) }
        fingerprints.append(Fingerprint(row))
    }

    func id(at position: Int) -> RecordID? {
        guard position < ids.count, let id = ids[position] else { return nil }
        return RecordID(stored: id.uuidString.lowercased())
    }
}

struct DatedAmount: Hashable {
    let date: Day
    let amount: Int64
}

/// Which row of an import.
struct RowPlace: Hashable {
    let destination: Int
    let position: Int
}
