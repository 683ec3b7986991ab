import Basics

/// What was spent and earned in one currency.
package struct Total: Codable, Equatable, Sendable {
    package let currency: String
    package let spent: Money
    package let income: Money
}

extension Catalog {
    /// By currency code. Transfers are neither spent nor earned.
    func totals(of tallies: [Tally]) -> [Total] {
        Dictionary(grouping: tallies.lazy.filter { !$0.isTransfer }) { account($0.accountID).currency }
            .sorted { $0.key.code < $1.key.code }
            .map { currency, tallies in
                let (spent, income) = sums(of: tallies)
                return Total(
                    currency: currency.code, spent: Money(spent, in: currency), income: Money(income, in: currency))
            }
    }

    /// Sorts money of one currency into spent and income.
    func sums(of tallies: [Tally]) -> (spent: Int128, income: Int128) {
        tallies.reduce(into: (0, 0)) { sums, tally in
            switch kind(of: tally.categoryID, tally.direction) {
            case .expense: sums.spent -= tally.amount
            case .income: sums.income += tally.amount
            }
        }
    }

    /// A category's kind decides, so that a refund lessens spending. Without one the direction does.
    func kind(of categoryID: RecordID?, _ direction: Direction) -> Category.Kind {
        categoryID.flatMap(category)?.kind ?? (direction == .in ? .income : .expense)
    }
}
