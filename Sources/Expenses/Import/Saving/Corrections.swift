import BankFiles
import Basics

/// Applies a bank's corrections to the transactions that earlier imports made in one account.
///
/// A row that is withdrawn is deleted. One that is replaced gets the new amount and dates, and keeps all that the person
/// gave it.
struct Corrections {
    struct Former {
        let transaction: Transaction
        let key: StoredKey
        /// The row as the bank last gave it, before any change of the person's.
        let row: Fingerprint
    }

    private let repository: any ImportRepository
    private let skipsInvalid: Bool
    /// The bank ids that each transaction stands for, less those withdrawn. A merged one has several.
    private var liveIDs: [StoredKey: Set<UInt64>] = [:]
    /// By the position of the row that corrects each.
    private(set) var replaced: [Int: Former] = [:]

    init(in repository: any ImportRepository, skipsInvalid: Bool) {
        self.repository = repository
        self.skipsInvalid = skipsInvalid
    }

    /// Deletes what is withdrawn, and finds what is replaced.
    mutating func retract(in target: inout AccountImport, _ remarks: inout ImportRemarks) throws {
        let retractions = target.destination.retractions
        guard !retractions.isEmpty else { return }
        let ids = retractions.idHashes
        let earlier = target.earlier.fingerprints
        let earlierByID = Self.positions(in: earlier, having: ids)
        let rowsByID = Self.positions(in: target.destination.fingerprints, having: ids)
        var done = Set<UInt64>()
        liveIDs = target.earlier.liveIDs

        for retraction in retractions {
            let withdrawal = Fingerprint(withdrawnBy: retraction)
            let distance = { (index: Int) in abs(earlier[index].day - withdrawal.day) }
            let namesakes = earlierByID[withdrawal.bankID, default: []].filter {
                distance($0) <= RowMatcher.correctionWindow
            }
            let replacement = retraction.replacementID.flatMap { rowsByID[Fingerprint.hash(ofID: $0)]?.last }
            let isReplacementNew = replacement.map { target.fates[$0] == .new } ?? false
            // A row that keeps its id may be corrected more than once.
            let wasApplied =
                namesakes.contains { earlier[$0].isWithdrawal } && !(retraction.keepsID && isReplacementNew)
            guard !wasApplied, done.insert(withdrawal.bankID).inserted else { continue }
            // A correction under the same id and amount has been taken for the row itself.
            if retraction.keepsID, replacement != nil, !isReplacementNew {
                target.withdrawals.append(withdrawal)
                continue
            }
            let originals = namesakes.filter { !earlier[$0].isWithdrawal }
            let likeness = { (index: Int) in earlier[index].likeness(to: retraction) }
            let original = originals.reversed().min { (-likeness($0), distance($0)) < (-likeness($1), distance($1)) }
            if let original, likeness(original) > 0 || retraction.mayNameAnyRow {

                let isDone = try retract(
                    original, replacedBy: replacement, line: retraction.line, in: &target, &remarks)
                // With no record, the same file makes the correction once the reconciliation is reopened.
                guard isDone else { continue }
            } else if !retraction.isSettledInFile {
                remarks.warn(
                    "line \(retraction.line): the bank takes back a row that this account has not imported lately")
            }
            target.withdrawals.append(withdrawal)
        }
    }

    private static func positions(in fingerprints: [Fingerprint], having ids: Set<UInt64>) -> [UInt64: [Int]] {
        Dictionary(grouping: fingerprints.indices.filter { ids.contains(fingerprints[$0].bankID) }) {
            fingerprints[$0].bankID
        }
    }

    /// Returns false if it was skipped, because a reconciliation holds the transaction.
    private mutating func retract(
        _ original: Int, replacedBy replacement: Int?, line: Int, in target: inout AccountImport,
        _ remarks: inout ImportRemarks
    ) throws -> Bool {
        guard let transaction = try target.transaction(ofEarlierRow: original, in: repository),
            transaction.accountID == target.account.id
        else {
            remarks.warn("line \(line): the bank corrects an earlier row, whose transaction was not found")
            return true
        }
        let subject = "\(transaction.title.quoted) of \(transaction.date)"
        let newRow = replacement.flatMap { target.fates[$0] == .new ? $0 : nil }
        let (key, row) = (target.earlier.transactions[original], target.earlier.fingerprints[original])
        if newRow == nil, liveIDs[key, default: []].contains(where: { $0 != row.bankID }) {
            liveIDs[key]?.remove(row.bankID)
            remarks.warn("line \(line): the bank has withdrawn one of the rows merged into \(subject), which stays")
            return true
        }
        let newAmount = newRow.map { target.destination.fingerprints[$0].amount }
        let keepsAmount = newAmount == transaction.amount || (newAmount != nil && transaction.hasFixedAmount)
        if skipsInvalid, transaction.reconciliationID != nil, !keepsAmount {
            let problem = Problem(
                line: line, reason: "corrects \(subject), which a reconciliation holds", code: .notAllowed)
            if let newRow {
                target.fates[newRow] = .skipped
                remarks.skip(problem)
            } else {
                remarks.list(problem)
            }
            return false
        }
        target.correctedCount += 1
        if let newRow {
            target.fates[newRow] = .correction
            replaced[newRow] = Former(transaction: transaction, key: key, row: row)
            remarks.warn("line \(line): the bank has corrected \(subject), which was changed to agree")
        } else {
            try repository.transfers.transactions.delete(transactions: [transaction.id])
            let otherLeg = transaction.transferID == nil ? "" : "; the other leg of its transfer is no longer linked"
            remarks.warn("line \(line): the bank has withdrawn \(subject), which was deleted\(otherLeg)")
        }
        return true
    }

    /// Gives a transaction the dates and amount of its correction, and its title unless that has been changed. If splits
    /// or another leg depend on its amount, that stays, and the difference is returned as a row of its own.
    func apply(_ row: StatementRow, to former: Former, _ catalog: Catalog) throws -> StatementRow? {
        let before = former.transaction
        let keepsAmount = before.hasFixedAmount
        var corrected = before
        if before.origin == .matched, before.date.daysSince1970 != former.row.day {
            // Its date is the one that the person typed.
            corrected.postedDate = row.postedDate ?? row.date
        } else {
            (corrected.date, corrected.postedDate) = (row.date, row.postedDate)
        }
        if former.row.hasTitle(before.title), row.title != StatementRow.placeholderTitle {
            corrected.setAutomaticTitle(row.title)
        }
        if !keepsAmount, row.amount != before.amount {
            corrected.amount = row.amount
            corrected.original = try row.transaction(id: before.id, in: catalog.account(before.accountID), catalog)
                .original
        }
        try repository.transfers.transactions.update(corrected, from: before)

        // An earlier correction's difference is a row already, so this one counts from there.
        var difference = row
        difference.amount = row.amount - former.row.amount
        difference.original = nil
        let wasMendedByHand = before.amount == row.amount
        return keepsAmount && !wasMendedByHand && difference.amount != 0 ? difference : nil
    }
}

extension Transaction {
    /// Its splits or its other leg depend on the amount.
    fileprivate var hasFixedAmount: Bool { !splits.isEmpty || transferID != nil }
}

extension EarlierRows {
    /// By transaction, the bank ids of its rows that have not been withdrawn.
    fileprivate var liveIDs: [StoredKey: Set<UInt64>] {
        let withdrawn = Set(fingerprints.filter(\.isWithdrawal).map(\.bankID))
        var ids: [StoredKey: Set<UInt64>] = [:]
        for (row, key) in zip(fingerprints, transactions) where key != 0 && row.hasID && !withdrawn.contains(row.bankID)
        {
            ids[key, default: []].insert(row.bankID)
        }
        return ids
    }
}
