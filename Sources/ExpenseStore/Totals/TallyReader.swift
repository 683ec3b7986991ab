import Basics
import Expenses
import SQLite

/// Sorts the lines of a `TallyQuery` into a grouping's groups, and converts their money if it asks for that.
///
/// It holds just what it needs of the catalog, so that a live view's sums outlast any other change to that.
struct TallyReader<Accumulator: TallyAccumulator>: SumReader {
    /// A `Tally.Group` and a kind, in row keys.
    struct Group: SumGroup {
        var currency: Currency
        var kind: Category.Kind
        var isTransfer: Bool
        var isRepeat = false
        /// 0 for none.
        var categoryKey: Int64 = 0
        var accountKey: Int64?
        var period: Period?
        var tag: String?
        var title: String?

        /// The text is also in the row's id, and twice in its JSON.
        var memoryCost: Int {
            let textLength = (tag?.utf8.count ?? 0) + (title?.utf8.count ?? 0)
            return 200 + Accumulator.bytesPerTally + 4 * textLength
        }

        /// It runs for every line, so it leaves out what seldom tells groups apart.
        func hash(into hasher: inout Hasher) {
            hasher.combine(categoryKey ^ (accountKey ?? 0) << 32)
            if let period { hasher.combine(period) }
            if let tag { hasher.combine(tag) }
            if let title { hasher.combine(title) }
        }

        func tally(_ sum: Sum, in directory: Directory) -> Tally {
            var group = Tally.Group(currency: currency)
            group.isTransfer = isTransfer
            group.isRepeat = isRepeat
            group.categoryID = directory.categoryID(key: categoryKey)
            group.accountID = accountKey.map(directory.accountID(key:))
            group.period = period
            group.tag = tag
            group.title = title
            return Tally(group, kind: kind, amount: sum.amount, count: sum.count)
        }
    }

    private let grouping: Grouping
    private let periodUnit: Period.Unit?
    private let isByCategory: Bool
    private let isByAccount: Bool
    private let hasText: Bool
    private let currencies: AccountCurrencies
    private let incomeKeys: Set<Int64>
    /// For each category that has a parent: the keys from the top down. Empty unless the grouping looks at the tree.
    private let lineages: [Int64: [Int64]]

    init(by grouping: Grouping, in directory: Directory) {
        self.grouping = grouping
        periodUnit = grouping.periodUnit
        isByCategory = grouping.keys.contains(.category)
        isByAccount = grouping.keys.contains(.account)
        hasText = grouping.keys.contains(.tag) || grouping.keys.contains(.title)
        currencies = directory.currencies
        incomeKeys = directory.incomeCategoryKeys
        lineages = grouping.categories == .apart ? [:] : directory.lineages
    }

    func read(_ row: Row) throws -> (group: Group, sum: Sum)? {
        func field(_ column: TallyQuery.Column) -> Field { row[at: column.rawValue] }
        let accountKey = field(.account).int64
        let categoryKey = field(.category).int64
        let isIncome = categoryKey == 0 ? field(.isLineInflow).bool : incomeKeys.contains(categoryKey)
        var group = Group(
            currency: currencies[accountKey], kind: isIncome ? .income : .expense, isTransfer: field(.isTransfer).bool)
        var sum = Sum(amount: TotalsSchema.sum(field(.high).int64, field(.low).int64), count: field(.count).int)

        if isByAccount { group.accountKey = accountKey }
        if isByCategory { group.categoryKey = folded(categoryKey) }
        if hasText { (group.tag, group.title) = (field(.tag).optional?.text, field(.title).optional?.text) }
        if let periodUnit {
            group.period = Period(
                periodUnit, containing: try field(.date).firstDay(), monthStartDay: grouping.monthStartDay)
        }
        if let converter = grouping.converter, group.currency != converter.home, !group.isTransfer,
            let converted = try converter.convert(sum.amount, from: group.currency, on: field(.date).firstDay())
        {
            (group.currency, sum.amount) = (converter.home, converted)
        }
        guard isByCategory, let earlier = field(.earlierCategories).optional else { return (group, sum) }
        let earlierKeys = earlier.utf8.split(separator: UInt8(ascii: ",")).compactMap {
            Int64(String(decoding: $0, as: UTF8.self))
        }
        return placing(repeat: group, in: categoryKey, after: earlierKeys).map { ($0, sum) }
    }

    private func folded(_ categoryKey: Int64) -> Int64 {
        guard case .folded(let level) = grouping.categories else { return categoryKey }
        return lineages[categoryKey]?.prefix(level).last ?? categoryKey
    }

    /// The group in which a split transaction has been counted twice, for being in a category and in earlier ones.
    private func placing(repeat group: Group, in categoryKey: Int64, after earlierKeys: [Int64]) -> Group? {
        guard grouping.categories == .forFamilies else {
            return earlierKeys.contains { folded($0) == group.categoryKey } ? group : nil
        }
        let shared = (lineages[categoryKey] ?? [categoryKey]).last { ancestor in
            earlierKeys.contains { (lineages[$0] ?? [$0]).contains(ancestor) }
        }
        return shared.map { ancestor in
            var group = group
            (group.categoryKey, group.isRepeat) = (ancestor, true)
            return group
        }
    }
}

extension Field {
    /// A day, or the first day of a month. It reads the digits in place, since it runs for every line of a report.
    func firstDay() throws -> Day {
        let bytes = utf8
        func number(at start: Int, length: Int) -> Int {
            bytes[start..<start + length].reduce(0) { $0 * 10 + Int($1 & 15) }
        }
        guard bytes.count == 7 || bytes.count == 10 else { return try parsed() }
        let day = bytes.count == 10 ? number(at: 8, length: 2) : 1
        return try Day(year: number(at: 0, length: 4), month: number(at: 5, length: 2), day: day) ?? parsed()
    }
}
