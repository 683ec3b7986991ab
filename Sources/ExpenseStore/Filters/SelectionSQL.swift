import Basics
import Expenses
import ObjectGraph
import SQLite

/// A selection as conditions on a row of `transactions`, called `t`, and on its split lines, called `line`.
struct SelectionSQL {
    let criteria: Selection
    let directory: Directory
    /// Nil if every account is selected.
    private(set) var accountKeys: [Int64]?
    let categoryKeys: [Int64]

    /// Keeps SQLite off the account's index, where fewer rows are expected in the categories than in the account.
    var startsFromCategories = false

    init(_ selection: Selection, in reader: Reader) throws {
        criteria = selection
        directory = try reader.directory()
        accountKeys = selection.accountIDs?.compactMap(directory.key(ofAccount:))
        categoryKeys = selection.categories?.ids.compactMap(directory.key(ofCategory:)) ?? []
    }

    /// The part of the selection that lies in the accounts whose keys pass a test.
    func narrowed(toAccountsWhere isWanted: (Int64) -> Bool) -> SelectionSQL {
        var narrowed = self
        narrowed.accountKeys = (accountKeys ?? directory.accountKeys).filter(isWanted)
        return narrowed
    }

    // MARK: What it takes to find the matches

    var hasText: Bool { !criteria.textLists.isEmpty || !criteria.words.isEmpty }
    var hasDates: Bool { criteria.startDate != nil || criteria.endDate != nil }

    /// Whether an index leads to a few candidates, whatever else the selection asks.
    var isPinpointed: Bool { criteria.ids != nil || criteria.title != nil || soughtAmount != nil }

    /// The one face value that is asked for, if the index of amounts should find it. Nil if another part of the
    /// selection has an index too, which SQLite might choose instead.
    private var soughtAmount: Int64? {
        let hasOtherIndex =
            hasDates || criteria.accountIDs != nil || criteria.categories != nil || !criteria.tagLists.isEmpty
        guard criteria.minAmount == criteria.maxAmount, !hasOtherIndex else { return nil }
        return criteria.minAmount
    }

    /// Whether every candidate row must be read to know if it matches.
    var needsScan: Bool {
        guard !isPinpointed else { return false }
        let hasAmounts = criteria.minAmount != nil || criteria.maxAmount != nil
        return hasText || hasAmounts || criteria.months != nil || tellsClearedFromReconciled
    }

    /// Whether the running totals cannot tell what matches.
    var needsRows: Bool { needsScan || isPinpointed || !criteria.tagLists.isEmpty }

    /// Whether an index leads to the matches.
    var isIndexed: Bool {
        guard !needsScan else { return false }
        return isPinpointed || hasDates || accountKeys != nil || criteria.categories != nil
            || !criteria.tagLists.isEmpty
    }

    /// Whether just one of these two statuses is wanted. The running totals know only what is pending.
    private var tellsClearedFromReconciled: Bool {
        criteria.statuses.map { $0.contains(.cleared) != $0.contains(.reconciled) } ?? false
    }

    // MARK: Conditions

    /// What follows `FROM` to read split lines with their transactions, starting from whichever are fewer.
    var splitLines: SQL {
        isPinpointed
            ? "transactions AS t CROSS JOIN outlay_split_lines AS line ON t.key = line.transaction_key"
            : "outlay_split_lines AS line CROSS JOIN transactions AS t ON t.key = line.transaction_key"
    }

    /// For the transactions that match by themselves. Under a category filter that leaves out the split ones.
    var conditions: [SQL] {
        guard let isInCategory = category("t.category_key", none: "NULL").first else { return conditionsBesideCategory }
        return conditions(inCategory: isInCategory)
    }

    /// As `conditions`, for just one of `categoryAlternatives`.
    func conditions(inCategory isInCategory: SQL) -> [SQL] {
        conditionsBesideCategory + [isInCategory, "NOT \(SQL.isSplit("t"))"]
    }

    /// For the split transactions that a category filter matches, each by the first of its matching lines. Nil without
    /// such a filter.
    var conditionsThroughSplits: [SQL]? {
        guard criteria.categories != nil else { return nil }
        return conditionsOnLines + ["line.entries = 1", "NOT EXISTS (SELECT 1 FROM \(earlierLines))"]
    }

    /// For the split lines that match. The conditions read `t` only if the selection `needsRows`.
    var conditionsOnLines: [SQL] {
        dates("line.date") + conditions(on: .stored("line")) + category("line.category_key", none: "0")
            + conditionsOnRow
    }

    /// For the transactions that match in all but their category.
    var conditionsBesideCategory: [SQL] {
        var line = TotalsLine.whole("t")
        // SQLite uses no index for a column with a plus sign before it.
        if startsFromCategories { line.account = "+\(line.account)" }
        return dates("t.date") + conditions(on: line) + conditionsOnRow
    }

    /// A condition that always holds, to make SQLite choose the index by account and date over that by account and amount.
    /// Going by date visits the table in nearly its own order, which is ten times quicker.
    var preferringDateOrder: [SQL] {
        accountKeys != nil && !hasDates && !isPinpointed ? ["t.date >= \(Day.earliest)"] : []
    }

    /// The keys of every match.
    var keys: SQL {
        let conditions = conditions
        // With no WHERE, `key IN (…)` looks in the table itself, and SQLite builds no temporary list of every key.
        guard !conditions.isEmpty else { return "SELECT key FROM transactions" }
        let own: SQL = "SELECT t.key FROM transactions AS t WHERE \((conditions + preferringDateOrder).all)"
        guard let throughSplits = conditionsThroughSplits else { return own }
        return "\(own) UNION ALL SELECT t.key FROM \(splitLines) WHERE \(throughSplits.all)"
    }

    /// What follows `FROM` to read, as `other`, the transaction's lines in the selection's categories that come before
    /// that of `line`.
    var earlierLines: SQL {
        let conditions: [SQL] = [
            "other.transaction_key = line.transaction_key", "other.category_key < line.category_key",
            "NOT other.is_reversal",
        ]
        return "outlay_split_lines AS other WHERE \((conditions + category("+other.category_key", none: "0")).all)"
    }

    func dates(_ date: SQL) -> [SQL] {
        [criteria.startDate.map { "\(date) >= \($0)" }, criteria.endDate.map { "\(date) <= \($0)" }].compactMap { $0 }
    }

    /// The conditions on account, direction, transfer and status, which a bucket of the running totals can answer too.
    func conditions(on line: TotalsLine) -> [SQL] {
        func flag(_ expression: SQL, is wanted: Bool) -> SQL { wanted ? expression : "NOT (\(expression))" }
        var conditions: [SQL?] = [
            accountKeys.map { "\(line.account) IN \(SQL.list($0))" },
            criteria.direction.map { flag(line.isInflow, is: $0 == .in) },
            criteria.isTransfer.map { flag(line.isTransfer, is: $0) },
        ]
        if let statuses = criteria.statuses {
            if !statuses.contains(.pending) { conditions.append(flag(line.isPending, is: false)) }
            if statuses.isSubset(of: [.pending]) { conditions.append(line.isPending) }
        }
        return conditions.compactMap { $0 }
    }

    /// The conditions that only the transaction's own row can answer.
    private var conditionsOnRow: [SQL] {
        var conditions: [SQL?] = [
            criteria.ids.map { "t.id IN \(SQL.list(texts: $0.map(\.text)))" },
            criteria.title.map { $0.spellings.map(hasTitle).any },
            criteria.months.map { "substr(t.date, 1, 7) IN \(SQL.list(texts: $0.map(\.text)))" },
        ]
        conditions += soughtAmount.map { [hasFaceValue($0)] } ?? conditionsOnAmountRange
        if tellsClearedFromReconciled, let statuses = criteria.statuses {
            conditions.append("t.status IN \(SQL.list(texts: statuses.map(\.text).sorted()))")
        }
        for names in criteria.tagLists {
            conditions.append(
                "t.key IN (SELECT transaction_key FROM transaction_tags WHERE tag_key IN (\(SQL.tagKeys(named: names))))"
            )
        }
        return conditions.compactMap { $0 } + conditionsOnText
    }

    /// The index ignores case, so only the first comparison can use it.
    private func hasTitle(_ title: String) -> SQL {
        "t.title = \(title) COLLATE NOCASE AND t.title = \(title)"
    }

    private var conditionsOnAmountRange: [SQL?] {
        [criteria.minAmount.map { "\(faceValue) >= \($0)" }, criteria.maxAmount.map { "\(faceValue) <= \($0)" }]
    }

    /// Written for the index of amounts, which holds each account's minor units.
    private func hasFaceValue(_ value: Int64) -> SQL {
        let isAmount = directory.accountKeysByFaceScale.filter { value % $0.scale == 0 }.map { scale, keys -> SQL in
            "(t.account_key IN \(SQL.list(keys)) AND abs(t.amount) = \(value / scale))"
        }
        // The index by account has every other column that is read, so without the title SQLite would prefer that one.
        return "\(isAmount.any) AND t.title NOTNULL"
    }

    var conditionsOnText: [SQL] {
        let words = criteria.words.map { word -> SQL in
            let isInText: SQL = "has_word(\(word.text), t.title, t.bank_title, t.notes)"
            guard let value = word.faceValue else { return isInText }
            let hasSign: SQL = word.direction.map { "(t.amount > 0) = \($0 == .in)" } ?? "1"
            return "(\(faceValue) = \(value) AND \(hasSign) OR \(isInText))"
        }
        let texts = criteria.textLists.map { list in list.map { "has_text(\($0), t.title, t.notes)" as SQL }.any }
        return texts + words
    }

    /// The condition, if there is one, on a column of category keys in which `none` stands for no category.
    func category(_ column: SQL, none: SQL) -> [SQL] {
        categoryAlternatives(column, none: none).map { [$0.any] } ?? []
    }

    /// The condition of `category` as alternatives, each of which an index can serve. Nil without a category filter.
    func categoryAlternatives(_ column: SQL, none: SQL) -> [SQL]? {
        guard let categories = criteria.categories else { return nil }
        let isAmong: SQL = "\(column) IN \(SQL.list(categoryKeys))"
        guard categories.includesUncategorised else { return [isAmong] }
        return ["\(column) IS \(none)"] + (categoryKeys.isEmpty ? [] : [isAmong])
    }

    // MARK: Sorting

    func sortValue(_ sort: TransactionSort) -> SQL {
        switch sort {
        case .date: "t.date"
        case .title: "t.title COLLATE NOCASE"
        case .amount: faceValue
        }
    }

    /// The amount in a unit that is the same for every currency.
    private var faceValue: SQL {
        let groups = directory.accountKeysByFaceScale
        let cases = groups.dropFirst().map { "WHEN t.account_key IN \(SQL.list($0.keys)) THEN \($0.scale)" as SQL }
        let usual = groups.first?.scale ?? 1
        return cases.isEmpty
            ? "abs(t.amount) * \(usual)" : "abs(t.amount) * CASE \(cases.separated(by: " ")) ELSE \(usual) END"
    }
}
