import Basics

/// A transaction that was typed in, and that no bank's row has been joined with yet.
package struct TypedTransaction {
    package let key: StoredKey
    let id: RecordID
    let title: String
    let date: Day
    let amount: Int64
    /// The day of the reconciliation that holds it. The bank had booked it by then, so no later row is it.
    let bookedBy: Day?

    package init(key: StoredKey, id: RecordID, title: String, date: Day, amount: Int64, bookedBy: Day?) {
        self.key = key
        self.id = id
        self.title = title
        self.date = date
        self.amount = amount
        self.bookedBy = bookedBy
    }
}

/// What a typed transaction gains from the bank's row.
package struct BankConfirmation {
    package let key: StoredKey
    package let bankTitle: String
    package let postedDate: Day
}

/// Finds the typed transactions that a file's new rows stand for.
enum TypedMatcher {
    /// How long after a typed transaction the bank may date its row.
    static let daysLater = -3...10

    /// Those that are near enough to the file's days.
    static func candidates(for target: AccountImport, in repository: any ImportReader) throws -> [TypedTransaction] {
        let destination = target.destination
        // Outlay's own export is no bank's word, and its ids say which rows are new.
        guard !destination.isNew, destination.ids.isEmpty, let days = destination.days else { return [] }
        let first = days.lowerBound.surrounded(by: daysLater.upperBound).lowerBound
        let last = days.upperBound.surrounded(by: daysLater.upperBound).upperBound
        return try repository.typedTransactions(in: target.account.id, during: first...last)
    }

    /// By the row's position. `titles` gives those of the rows that are at hand, which settle ties.
    static func matches(for target: AccountImport, among typed: [TypedTransaction], titles: () -> [Int: String])
        -> [Int: TypedTransaction]
    {
        guard !typed.isEmpty else { return [:] }

        let rows = target.destination.fingerprints
        let amounts = Set(typed.map(\.amount))
        let positions = rows.indices.filter { target.fates[$0] == .new && amounts.contains(rows[$0].amount) }
        let pairing = NearestPairing<Int64>(
            typed.map { .init($0.amount, day: $0.date.daysSince1970) },
            positions.map { .init(rows[$0].amount, day: Int(rows[$0].day)) }, daysLater: daysLater)
        let titles = titles()
        var payees = PayeeCache()
        func isPossible(_ typedIndex: Int, _ rowIndex: Int) -> Bool {
            rows[positions[rowIndex]].postedDay <= typed[typedIndex].bookedBy?.daysSince1970 ?? .max
        }
        func sharesWord(_ typedIndex: Int, _ rowIndex: Int) -> Bool {
            guard let title = titles[positions[rowIndex]] else { return false }
            return payees.payee(of: title).sharesWord(with: payees.payee(of: typed[typedIndex].title))
        }
        let pairs = pairing.pairs(where: isPossible, preferring: sharesWord)
        return Dictionary(uniqueKeysWithValues: pairs.map { (positions[$0.second], typed[$0.first]) })
    }
}
