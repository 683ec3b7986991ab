import Basics

/// What was spent and earned in one currency.
package struct Total: Codable, Equatable, Sendable {
    package let currency: String
    package let spent: Money
    package let income: Money
}

/// A sum of amounts that share an account, a category and a direction.
package struct Tally: Equatable, Sendable {
    package var accountID: RecordID
    package var categoryID: RecordID?
    package var direction: Direction
    /// In signed minor units.
    package var amount: Int128
    package var count: Int

    package init(accountID: RecordID, categoryID: RecordID?, direction: Direction, amount: Int128, count: Int) {
        self.accountID = accountID
        self.categoryID = categoryID
        self.direction = direction
        self.amount = amount
        self.count = count
    }
}

extension Catalog {
    /// Sorts money into spent and income. A category's kind decides, so a refund lessens spending.
    func totals(of tallies: some Sequence<Tally>) -> [Total] {
        var sums: [Currency: (spent: Int128, income: Int128)] = [:]
        for tally in tallies {
            let currency = account(tally.accountID).currency
            let kind = tally.categoryID.flatMap(category)?.kind ?? (tally.direction == .in ? .income : .expense)
            switch kind {
            case .expense: sums[currency, default: (0, 0)].spent -= tally.amount
            case .income: sums[currency, default: (0, 0)].income += tally.amount
            }
        }
        return sums.sorted { $0.key.code < $1.key.code }.map { currency, sum in
            Total(
                currency: currency.code, spent: Money(sum.spent, in: currency), income: Money(sum.income, in: currency))
        }
    }
}
