import BankFiles
import Basics

/// Applies a bank's corrections to the transactions that earlier imports made in one account.
///
/// A row that is withdrawn is deleted. One that is replaced gets the new amount and dates, and keeps all that the person
/// gave it.
struct Corrections {
    private let repository: any ImportRepository
    /// By the position of the row that corrects each.
    private(set) var replaced: [Int: (transaction: Transaction, key: StoredKey)] = [:]

    /// Deletes what is withdrawn, and finds what is replaced.
    init(to target: inout AccountImport, in repository: any ImportRepository, _ remarks: inout ImportRemarks) throws {
        self.repository = repository
        let retractions = target.destination.retractions
        guard !retractions.isEmpty else { return }
        let ids = Set(retractions.flatMap { [$0.bankID, $0.replacementID] }.compactMap { $0.map(Fingerprint.hash) })
        let earlier = target.earlier.fingerprints
        let earlierByID = Self.positions(in: earlier, having: ids)
        let rowsByID = Self.positions(in: target.destination.fingerprints, having: ids)
        var done = Set<UInt64>()

        for retraction in retractions {
            let withdrawal = Fingerprint(withdrawnBy: retraction)
            let distance = { (index: Int) in abs(earlier[index].day - withdrawal.day) }
            let namesakes = earlierByID[withdrawal.bankID, default: []].filter {
                distance($0) <= RowMatcher.correctionWindow
            }
            let wasApplied = namesakes.contains { earlier[$0].isWithdrawal }
            guard !wasApplied, done.insert(withdrawal.bankID).inserted else { continue }
            let original = namesakes.min { distance($0) < distance($1) }
            target.withdrawals.append(withdrawal)
            guard let original else { continue }
            let replacement = retraction.replacementID.flatMap { rowsByID[Fingerprint.hash(ofID: $0)]?.last }
            try retract(original, replacedBy: replacement, line: retraction.line, in: &target, &remarks)
        }
    }

    private static func positions(in fingerprints: [Fingerprint], having ids: Set<UInt64>) -> [UInt64: [Int]] {
        Dictionary(grouping: fingerprints.indices.filter { ids.contains(fingerprints[$0].bankID) }) {
            fingerprints[$0].bankID
        }
    }

    private mutating func retract(
        _ original: Int, replacedBy replacement: Int?, line: Int, in target: inout AccountImport,
        _ remarks: inout ImportRemarks
    ) throws {
        // A correction under the same id and amount has been taken for the row itself.
        if let replacement, target.matcher.pairing.partner(of: replacement) == original { return }
        guard let transaction = try target.transaction(ofEarlierRow: original, in: repository),
            transaction.accountID == target.account.id
        else {
            return remarks.warn("line \(line): the bank corrects an earlier row, whose transaction was not found")
        }
        target.correctedCount += 1
        let subject = "\(transaction.title.quoted) of \(transaction.date)"
        if let replacement, target.fates[replacement] == .new {
            target.fates[replacement] = .correction
            replaced[replacement] = (transaction, target.earlier.transactions[original])
            remarks.warn("line \(line): the bank has corrected \(subject), which was changed to agree")
        } else {
            try repository.transfers.transactions.delete(transactions: [transaction.id])
            remarks.warn("line \(line): the bank has withdrawn \(subject), which was deleted")
        }
    }

    /// Gives a transaction the dates and amount of its correction. If splits or another leg depend on its amount, that
    /// stays, and the difference is returned as a row of its own.
    func apply(_ row: StatementRow, to former: Transaction) throws -> StatementRow? {
        let keepsAmount = !former.splits.isEmpty || former.transferID != nil
        var corrected = former
        corrected.date = row.date
        corrected.postedDate = row.postedDate
        if !keepsAmount { corrected.amount = row.amount }
        try repository.transfers.transactions.update(corrected, from: former)
        guard corrected.amount != row.amount else { return nil }
        var difference = row
        difference.amount = row.amount - former.amount
        return difference
    }
}
