import Basics
import Expenses
import ObjectGraph
import SQLite

/// A selection as conditions on a row of `transactions`, called `t`, and on its split lines, called `line`.
struct SelectionSQL {
    let selection: Selection
    let directory: Directory
    /// Nil for all.
    private(set) var accountKeys: [Int64]?
    let categoryKeys: [Int64]

    /// Keeps SQLite off the account's index, where fewer rows are expected in the categories than in the account.
    var startsFromCategories = false

    init(_ selection: Selection, in reader: Reader) throws {
        self.selection = selection
        directory = try reader.directory()
        accountKeys = selection.accountIDs?.compactMap(directory.key(ofAccount:))
        categoryKeys = selection.categories?.ids.compactMap(directory.key(ofCategory:)) ?? []
    }

    /// Only as far as its accounts pass a test.
    func narrowed(toAccountsWhere isWanted: (Int64) -> Bool) -> SelectionSQL {
        var narrowed = self
        narrowed.accountKeys = (accountKeys ?? directory.accountKeys).filter(isWanted)
        return narrowed
    }

    // MARK: What it takes to find the matches

    var hasText: Bool { !selection.textLists.isEmpty || !selection.words.isEmpty }
    var hasDates: Bool { selection.startDate != nil || selection.endDate != nil }

    /// Whether an index leads to a few candidates, whatever else the selection asks.
    var isPinpointed: Bool { selection.ids != nil || selection.title != nil || soughtAmount != nil }

    /// An exact amount, unless SQLite might take the index of another part of the selection in place of its own.
    private var soughtAmount: Int64? {
        let hasOtherIndex =
            hasDates || selection.accountIDs != nil || selection.categories != nil || !selection.tagLists.isEmpty
        guard selection.minAmount == selection.maxAmount, !hasOtherIndex else { return nil }
        return selection.minAmount
    }

    /// Whether every candidate row must be read to know if it matches.
    var needsScan: Bool {
        guard !isPinpointed else { return false }
        let hasAmounts = selection.minAmount != nil || selection.maxAmount != nil
        return hasText || hasAmounts || selection.months != nil || tellsClearedFromReconciled
    }

    /// Whether the running totals cannot tell what matches.
    var needsRows: Bool { needsScan || isPinpointed || !selection.tagLists.isEmpty }

    /// Whether an index leads to the matches.
    var isIndexed: Bool { !needsScan && (hasDates || selection.categories != nil || accountKeys != nil || needsRows) }

    /// The running totals know only whether a transaction is pending.
    private var tellsClearedFromReconciled: Bool {
        selection.statuses.map { $0.contains(.cleared) != $0.contains(.reconciled) } ?? false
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
        category("t.category_key", none: "NULL").first.map(conditions(inCategory:)) ?? conditionsBesideCategory
    }

    /// The same, for one of `categoryAlternatives`.
    func conditions(inCategory isInCategory: SQL) -> [SQL] {
        conditionsBesideCategory + [isInCategory, "NOT \(SQL.isSplit("t"))"]
    }

    /// For the matches that `conditions` leaves out, each through one of its lines. Nil without a category filter.
    var conditionsThroughSplits: [SQL]? {
        guard selection.categories != nil else { return nil }
        return conditionsOnLines + ["line.entries = 1", "NOT EXISTS (SELECT 1 FROM \(earlierLines))"]
    }

    /// They read `t` only if the selection `needsRows`.
    var conditionsOnLines: [SQL] {
        dates("line.date") + conditions(on: .stored("line")) + category("line.category_key", none: "0")
            + conditionsOnRow
    }

    var conditionsBesideCategory: [SQL] {
        var line = TotalsLine.whole("t")
        if startsFromCategories { line.account = "+\(line.account)" }
        return dates("t.date") + conditions(on: line) + conditionsOnRow
    }

    /// Steers SQLite from the index of amounts, which also starts with the account, to that of dates. That one visits the
    /// table in nearly its own order, which is ten times quicker.
    var preferringDateOrder: [SQL] {
        accountKeys != nil && !hasDates && !isPinpointed ? ["t.date >= \(Day.earliest)"] : []
    }

    /// The keys of every match.
    var keys: SQL {
        let own: SQL = "SELECT t.key FROM transactions AS t WHERE \((conditions + preferringDateOrder).all)"
        return conditionsThroughSplits.map {
            "\(own) UNION ALL SELECT t.key FROM \(splitLines) WHERE \($0.all)"
        } ?? own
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
        [selection.startDate.map { "\(date) >= \($0)" }, selection.endDate.map { "\(date) <= \($0)" }].compactMap { $0 }
    }

    /// On what the running totals are kept apart by, beside the date and the category.
    func conditions(on line: TotalsLine) -> [SQL] {
        func flag(_ expression: SQL, is wanted: Bool) -> SQL { wanted ? expression : "NOT (\(expression))" }
        var conditions: [SQL?] = [
            accountKeys.map { "\(line.account) IN \(SQL.list($0))" },
            selection.direction.map { flag(line.isInflow, is: $0 == .in) },
            selection.isTransfer.map { flag(line.isTransfer, is: $0) },
        ]
        if let statuses = selection.statuses {
            if !statuses.contains(.pending) { conditions.append(flag(line.isPending, is: false)) }
            if statuses.isSubset(of: [.pending]) { conditions.append(line.isPending) }
        }
        return conditions.compactMap { $0 }
    }

    /// On what only the transaction's own row can tell.
    private var conditionsOnRow: [SQL] {
        var conditions: [SQL?] = [
            selection.ids.map { "t.id IN \(SQL.list(texts: $0.map(\.text)))" },
            // The index ignores case, so only the first comparison can use it.
            selection.title.map { "t.title = \($0) COLLATE NOCASE AND t.title = \($0)" },
            selection.months.map { "substr(t.date, 1, 7) IN \(SQL.list(texts: $0.map(\.text)))" },
        ]
        conditions += soughtAmount.map { [hasFaceValue($0)] } ?? conditionsOnAmountRange
        if tellsClearedFromReconciled, let statuses = selection.statuses {
            conditions.append("t.status IN \(SQL.list(texts: statuses.map(\.text).sorted()))")
        }
        for names in selection.tagLists {
            conditions.append(
                "t.key IN (SELECT transaction_key FROM transaction_tags WHERE tag_key IN (\(SQL.tagKeys(named: names))))"
            )
        }
        return conditions.compactMap { $0 } + conditionsOnText
    }

    private var conditionsOnAmountRange: [SQL?] {
        [selection.minAmount.map { "\(faceValue) >= \($0)" }, selection.maxAmount.map { "\(faceValue) <= \($0)" }]
    }

    /// In the terms of the index of amounts, which has minor units for each account.
    private func hasFaceValue(_ value: Int64) -> SQL {
        let isAmount = directory.accountKeysByFaceScale.filter { value % $0.scale == 0 }.map { scale, keys -> SQL in
            "(t.account_key IN \(SQL.list(keys)) AND abs(t.amount) = \(value / scale))"
        }
        // Were the title not read, SQLite would prefer the index by account, which has all the other columns.
        return "\(isAmount.any) AND t.title NOTNULL"
    }

    var conditionsOnText: [SQL] {
        let words = selection.words.map { word -> SQL in
            let isInText: SQL = "has_word(\(word.text), t.title, t.bank_title, t.notes)"
            guard let value = word.faceValue else { return isInText }
            let hasSign: SQL = word.direction.map { "(t.amount > 0) = \($0 == .in)" } ?? "1"
            return "(\(faceValue) = \(value) AND \(hasSign) OR \(isInText))"
        }
        let texts = selection.textLists.map { list in list.map { "has_text(\($0), t.title, t.notes)" as SQL }.any }
        return texts + words
    }

    /// The condition, if there is one, on a column of category keys in which `none` stands for no category.
    func category(_ column: SQL, none: SQL) -> [SQL] {
        categoryAlternatives(column, none: none).map { [$0.any] } ?? []
    }

    /// The same in parts, each of which an index can serve.
    func categoryAlternatives(_ column: SQL, none: SQL) -> [SQL]? {
        guard let categories = selection.categories else { return nil }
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
