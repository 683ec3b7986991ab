import Basics

/// Decides what each account's money in an entry was for. A journal says only that the postings balance, while a
/// transaction belongs to one account. Every account ends up with the amount that the journal gives it.
///
/// In each currency, the account that moves most is the main one. The others first take the categories that go their
/// way, and the rest of their money is a transfer with the main one. That gets the categories left over:
///
///     assets:bank  -500, expenses:interest  100, liabilities:loan  400    // interest, and a transfer of 400
///     assets:bank  -60, assets:cash  -40, expenses:food  100              // two purchases
///
/// The file leaves costs out. So where a currency does not balance, the gap is what the other commodities cost.
struct JournalAllocation {
    private typealias Share = JournalMovement.Share

    /// An entry's accounts in one currency.
    private struct Side {
        let commodity: String
        /// Into `movements`.
        let indices: [Int]
        let main: Int
        var shares: [Share]
        /// What the shares leave of the accounts' money.
        var gap: Int64
    }

    private(set) var movements: [JournalMovement]
    /// The postings that no row has the money of.
    private(set) var leftOut: [SkippedRow] = []
    private let postings: [JournalPosting]
    private let transferKey: String?
    private let line: Int
    private var keyCount = 0

    /// `postings` are real, and none is zero. `transferKey` is for those that pass through equity as a transfer.
    init(_ postings: [JournalPosting], transferKey: String?, line: Int) throws {
        self.postings = postings
        self.transferKey = transferKey
        self.line = line
        movements = JournalMovement.all(in: postings)
        try allocate()
    }

    private mutating func allocate() throws {
        leaveOutHoldings()
        let purposes = postings.compactMap { posting in Share(posting, transferKey: transferKey).map { (posting, $0) } }
        guard !movements.isEmpty else {
            return leaveOut(purposes.map(\.0), "moves no money into or out of an account")
        }
        if !purposes.isEmpty, purposes.allSatisfy(\.1.isEquity) { return giveAllToEquity() }

        var sides = movements.map(\.first.commodity).uniqued().compactMap(side)
        let foreign = purposes.filter { posting, _ in !sides.contains { $0.commodity == posting.commodity } }
        if !price(foreign, in: &sides) {
            leaveOut(foreign.map(\.0), "has a cost that the file does not give, as hledger print -B would")
        }
        try closeGaps(in: &sides)
        for side in sides { distribute(side) }
    }

    private var hasHoldings: Bool {
        postings.contains { if case .holding = $0.target { true } else { false } }
    }

    private mutating func leaveOutHoldings() {
        for posting in postings {
            switch posting.target {
            case .holding:
                leaveOut([posting], "is in \(posting.commodity.quoted), which is no currency")
            case .conversion:
                leftOut.append(SkippedRow(line: posting.line, reason: "only balances an exchange", isRow: false))
            default: break
            }
        }
    }

    private mutating func leaveOut(_ postings: [JournalPosting], _ reason: String) {
        leftOut += postings.map { SkippedRow(line: $0.line, reason: reason) }
    }

    /// Between accounts and equity alone, nothing is a transfer.
    private mutating func giveAllToEquity() {
        for index in movements.indices {
            let part = StatementRow.Part(amount: movements[index].amount)
            movements[index].shares = [Share(part: part, isEquity: true)]
        }
    }

    private func side(in commodity: String) -> Side? {
        let indices = movements.indices.filter { movements[$0].first.commodity == commodity }
        guard let main = indices.max(by: { abs(movements[$0].amount) < abs(movements[$1].amount) }) else { return nil }
        let own = postings.filter { $0.commodity == commodity }
        var shares = own.compactMap { Share($0, transferKey: transferKey) }
        var gap = indices.reduce(0) { $0 + movements[$1].amount } - shares.reduce(0) { $0 + $1.part.amount }

        // Amounts that were rounded one by one may miss their sum by a few cents.
        if gap != 0, gap.magnitude <= own.count(where: \.isRounded) {
            if let largest = shares.indices.max(by: { abs(shares[$0].part.amount) < abs(shares[$1].part.amount) }) {
                shares[largest].part.amount += gap
            } else {
                shares.append(Share(amount: gap, transfer: nil))
            }
            gap = 0
        }
        return Side(commodity: commodity, indices: indices, main: main, shares: shares, gap: gap)
    }

    /// Shares out the one gap among categories in one other commodity, as with 10 EUR of food paid with 11 USD. False if
    /// the entry is not that simple.
    private mutating func price(_ foreign: [(JournalPosting, Share)], in sides: inout [Side]) -> Bool {
        let open = sides.indices.filter { sides[$0].gap != 0 }
        guard let (first, _) = foreign.first, foreign.allSatisfy({ $0.0.commodity == first.commodity }),
            open.count == 1, let index = open.first, !hasHoldings
        else { return false }
        let (cost, weight) = (sides[index].gap, foreign.reduce(0) { $0 + $1.1.part.amount })
        guard weight.signum() == cost.signum() else { return false }

        // Pricing the running sum makes the shares add up to the cost exactly.
        var priced: [Share] = []
        var (weightSoFar, costSoFar): (Int128, Int128) = (0, 0)
        for (_, var share) in foreign {
            weightSoFar += Int128(share.part.amount)
            let amount = Int128(cost) * weightSoFar / Int128(weight) - costSoFar
            guard amount.magnitude < Amount.limit else { return false }
            share.part.amount = Int64(amount)
            costSoFar += amount
            priced.append(share)
        }
        sides[index].shares += priced
        sides[index].gap = 0
        if let currency = first.currency, sides[index].indices.count == 1 {
            let amount = Money(abs(weight), in: currency).text
            movements[sides[index].main].original = StatementRow.Original(amount: amount, currency: currency.code)
        }
        return true
    }

    /// Two gaps that go opposite ways are a transfer between currencies. Any other is money that went to, or came from,
    /// something that has no account here, so it is a leg without its other.
    private mutating func closeGaps(in sides: inout [Side]) throws {
        let open = sides.indices.filter { sides[$0].gap != 0 }
        guard !open.isEmpty else { return }
        guard postings.contains(where: { $0.commodity != postings[0].commodity }) else {
            throw Failure(problems: [Problem(reason: "starts an entry whose postings do not add up to zero")])
        }
        if open.count == 2, sides[open[0]].gap.signum() != sides[open[1]].gap.signum(), !hasHoldings {
            let key = newKey()
            for (own, other) in zip(open, open.reversed()) {
                let transfer = StatementRow.Transfer(otherAccount: movements[sides[other].main].account, key: key)
                sides[own].shares.append(Share(amount: sides[own].gap, transfer: transfer))
            }
            return
        }
        for index in open {
            sides[index].shares.append(Share(amount: sides[index].gap, transfer: StatementRow.Transfer(key: newKey())))
        }
    }

    private mutating func distribute(_ side: Side) {
        var pool = side.shares
        var transfers: [Share] = []
        for index in side.indices where index != side.main {
            let rest = movements[index].take(from: &pool)
            guard rest != 0 else { continue }
            let key = newKey()
            let (own, main) = (movements[index].account, movements[side.main].account)
            movements[index].shares.append(
                Share(amount: rest, transfer: StatementRow.Transfer(otherAccount: main, key: key)))
            transfers.append(Share(amount: -rest, transfer: StatementRow.Transfer(otherAccount: own, key: key)))
        }
        movements[side.main].shares = pool + transfers
    }

    /// One that no other transfer of the file has.
    private mutating func newKey() -> String {
        keyCount += 1
        return "\(line).\(keyCount)"
    }
}
