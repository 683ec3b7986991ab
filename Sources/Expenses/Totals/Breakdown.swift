import Basics

/// Something worked out from tallies, which can follow them as they change. A live view keeps it, and gives it only the
/// tallies that differ.
package protocol TallyAccumulator: AnyObject {
    /// Roughly what it takes for each tally, in bytes, beside the tally's own text.
    static var bytesPerTally: Int { get }

    init(by grouping: Grouping, in catalog: Catalog)
    func add(_ tally: Tally)
    /// Takes back a tally that was added.
    func remove(_ tally: Tally)
}

/// What was spent and earned, for each group of a grouping and each currency.
package final class Breakdown: TallyAccumulator {
    /// A member is nil unless the grouping has its key.
    struct Group: Hashable {
        let currency: Currency
        let isTransfer: Bool
        let categoryID: RecordID?
        let accountID: RecordID?
        let period: String?
        let tag: String?
        let title: String?

        init(of tally: Tally, by grouping: Grouping, in catalog: Catalog) {
            currency = catalog.account(tally.accountID).currency
            isTransfer = tally.isTransfer
            categoryID = grouping.keys.contains(.category) ? tally.categoryID : nil
            accountID = grouping.keys.contains(.account) ? tally.accountID : nil
            period = tally.period
            tag = tally.tag
            title = tally.title
        }
    }

    struct Sum {
        private(set) var spent: Int128 = 0
        private(set) var income: Int128 = 0
        private(set) var transactionCount = 0
        private var tallyCount = 0

        /// Whether every tally has been taken back. Money that merely adds up to zero is still shown.
        var isEmpty: Bool { tallyCount == 0 }

        /// `sign` is -1 to take a tally back.
        mutating func add(_ tally: Tally, sign: Int, in catalog: Catalog) {
            switch catalog.kind(of: tally) {
            case .expense: spent -= tally.amount * Int128(sign)
            case .income: income += tally.amount * Int128(sign)
            }
            transactionCount += tally.count * sign
            tallyCount += sign
        }
    }

    typealias Entry = (key: Group, value: Sum)

    package static let bytesPerTally = 100

    private let grouping: Grouping
    private let catalog: Catalog
    private(set) var sums: [Group: Sum] = [:]

    package init(by grouping: Grouping, in catalog: Catalog) {
        self.grouping = grouping
        self.catalog = catalog
    }

    package func add(_ tally: Tally) {
        sums[Group(of: tally, by: grouping, in: catalog), default: Sum()].add(tally, sign: 1, in: catalog)
    }

    package func remove(_ tally: Tally) {
        let group = Group(of: tally, by: grouping, in: catalog)
        sums[group]?.add(tally, sign: -1, in: catalog)
        if sums[group]?.isEmpty == true { sums[group] = nil }
    }

    package var transactionCount: Int { sums.transactionCount }
    var totals: [Totals] { sums.totals }

    /// Each category's own groups, without its children's.
    var byCategory: [RecordID?: [Entry]] { Dictionary(grouping: sums, by: \.key.categoryID) }
}

extension Sequence<Breakdown.Entry> {
    var transactionCount: Int { reduce(0) { $0 + $1.value.transactionCount } }

    /// By currency code. Transfers are neither spent nor earned.
    var totals: [Totals] {
        var byCurrency: [Currency: (spent: Int128, income: Int128)] = [:]
        for (group, sum) in self where !group.isTransfer {
            let (spent, income) = byCurrency[group.currency] ?? (0, 0)
            byCurrency[group.currency] = (spent + sum.spent, income + sum.income)
        }
        return byCurrency.sorted { $0.key.code < $1.key.code }.map { currency, sum in
            Totals(
                currency: currency.code, spent: Money(sum.spent, in: currency), income: Money(sum.income, in: currency))
        }
    }
}

extension Catalog {
    /// A category's kind decides, so that a refund lessens spending. Without one the direction does.
    fileprivate func kind(of tally: Tally) -> Category.Kind {
        tally.categoryID.flatMap(category)?.kind ?? (tally.direction == .in ? .income : .expense)
    }
}
