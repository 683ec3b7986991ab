import Basics

/// What an entry does to one account, and what that money was for.
struct JournalMovement {
    /// Some of the money, with the sign that it has in the account.
    struct Share {
        var part: StatementRow.Part
        var isEquity = false
        var tags: [String] = []
    }

    /// The name of its `SourceAccount`.
    let account: String
    /// The first of the entry's postings to the account.
    let first: JournalPosting
    /// Of them all.
    var amount: Int64 = 0
    var comments: [JournalComment] = []
    var shares: [Share] = []
    var original: StatementRow.Original?

    /// One for each account, in the order of the postings.
    static func all(in postings: [JournalPosting]) -> [JournalMovement] {
        var movements: [JournalMovement] = []
        for posting in postings {
            guard let account = posting.accountName else { continue }
            let index = movements.firstIndex { $0.account == account } ?? movements.count
            if index == movements.count { movements.append(JournalMovement(account: account, first: posting)) }
            movements[index].amount += posting.amount
            movements[index].comments.append(posting.comment)
        }
        return movements
    }

    /// Takes shares that go its way, up to its amount: one of just that amount, else the first that are no transfers.
    /// Returns what they leave of its amount.
    mutating func take(from pool: inout [Share]) -> Int64 {
        if let exact = pool.firstIndex(where: { $0.part.amount == amount }) {
            shares.append(pool.remove(at: exact))
            return 0
        }
        var rest = amount
        for index in pool.indices where pool[index].part.transfer == nil {
            let available = pool[index].part.amount
            guard rest != 0, available.signum() == rest.signum() else { continue }
            var share = pool[index]
            share.part.amount = abs(available) < abs(rest) ? available : rest
            shares.append(share)
            pool[index].part.amount -= share.part.amount
            rest -= share.part.amount
        }
        return rest
    }
}

extension JournalMovement.Share {
    init(amount: Int64, transfer: StatementRow.Transfer?) {
        self.init(part: StatementRow.Part(amount: amount, transfer: transfer))
    }

    /// Nil unless the posting is one that says what money was for.
    init?(_ posting: JournalPosting, transferKey: String?) {
        var part = StatementRow.Part(amount: -posting.amount, notes: posting.comment.notes)
        var isEquity = false
        switch posting.target {
        case .category(let name): part.category = name
        case .transfer: part.transfer = StatementRow.Transfer(key: transferKey)
        case .equity: isEquity = true
        case .account, .holding, .conversion, .virtual: return nil
        }
        self.init(part: part, isEquity: isEquity, tags: posting.comment.tags)
    }
}
