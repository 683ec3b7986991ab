import Basics
import Expenses
import ObjectGraph
import SQLite

extension ExpenseStore: RuleRepository {
    package func rules() throws -> [ImportRule] {
        try rules(where: "1")
    }

    package func ruleCount() throws -> Int {
        try connection.count("SELECT count(*) FROM rules")
    }

    /// Stored positions only order the rules. They may have gaps.
    package func rule(_ id: RecordID) throws -> (rule: ImportRule, position: Int)? {
        try rules(where: "id = \(id)").first.map { rule in
            let isBefore: SQL = "(position, key) < (SELECT position, key FROM rules WHERE id = \(id))"
            return (rule, try connection.count("SELECT count(*) FROM rules WHERE \(isBefore)"))
        }
    }

    private func rules(where condition: SQL) throws -> [ImportRule] {
        let directory = try directory()
        var tags: [Int64: [String]] = [:]
        try connection.forEach(
            """
            SELECT rule_key, name FROM rule_tags JOIN tags ON tags.key = tag_key
            WHERE rule_key IN (SELECT key FROM rules WHERE \(condition)) ORDER BY position
            """
        ) {
            tags[$0[0].int64, default: []].append($0[1].text)
        }
        return try connection.rows(
            """
            SELECT key, id, title_contains, title_pattern, direction, account_key, min_amount, max_amount, category_key, new_title
            FROM rules WHERE \(condition) ORDER BY position, key
            """
        ) { row in
            var rule = ImportRule(id: row[1].id)
            (rule.match.titleContains, rule.match.titlePattern) = (row[2].optional?.text, row[3].optional?.text)
            (rule.match.direction, rule.match.accountID) = (
                try row[4].optional?.parsed(), row[5].optional.map(directory.accountID)
            )
            (rule.match.minAmount, rule.match.maxAmount) = (row[6].optional?.int64, row[7].optional?.int64)
            (rule.change.categoryID, rule.change.title) = (directory.categoryID(row[8]), row[9].optional?.text)
            rule.change.addTags = tags[row[0].int64] ?? []
            return rule
        }
    }

    package func save(_ rule: ImportRule, at position: Int?) throws {
        let entity = try entity("Rule")
        let stored = try connection.integer("SELECT position FROM rules WHERE id = \(rule.id)")
        let key = try upsert(
            "Rule", id: rule.id, existing: "SELECT key FROM rules WHERE id = \(rule.id)",
            [
                ("position", stored ?? min(connection.integer("SELECT max(position) FROM rules") ?? -1, .max - 1) + 1),
                ("titleContains", rule.match.titleContains), ("titlePattern", rule.match.titlePattern),
                ("direction", rule.match.direction?.text),
                ("account", cachedKey(of: rule.match.accountID, in: "Account")),
                ("minAmount", rule.match.minAmount), ("maxAmount", rule.match.maxAmount),
                ("category", cachedKey(of: rule.change.categoryID, in: "Category")), ("newTitle", rule.change.title),
            ])
        try editor.replace(entity.relationship("tags"), of: key, with: rule.change.addTags.map(makeTag))
        guard let position else { return }
        let order = try connection.keys("SELECT key FROM rules ORDER BY position, key")
        let others = order.filter { $0 != key }
        let wanted = others.prefix(position) + [key] + others.dropFirst(position)
        guard !wanted.elementsEqual(order) else { return }
        try connection.execute(
            "UPDATE rules SET position = wanted.key FROM \(SQL.table(of: wanted)) AS wanted WHERE rules.key = wanted.value"
        )
    }

    package func delete(rule: RecordID) throws {
        try delete([rule], in: "Rule")
    }

    package func apply(_ rules: RuleSet, to selection: Selection, isDryRun: Bool) throws -> Int {
        let directory = try directory()
        var matches: [Int: [Int64]] = [:]
        try connection.forEach(
            "SELECT key, title, amount, account_key FROM transactions WHERE key IN (\(SelectionSQL(selection, directory).keys))"
        ) { row in
            let account = directory.catalog.account(directory.accountID(row[3]))
            if let index = try rules.firstMatch(title: row[1].text, amount: row[2].int64, in: account) {
                matches[index, default: []].append(row[0].int64)
            }
        }
        return try matches.sorted { $0.key < $1.key }.reduce(0) { count, match in
            try count + apply(rules.rules[match.key].change, to: .list(match.value), isDryRun: isDryRun)
        }
    }

    private func apply(_ change: ImportRule.Change, to keys: SQL, isDryRun: Bool) throws -> Int {
        let category = try cachedKey(of: change.categoryID, in: "Category")
        let takesCategory: SQL = """
            \(category) NOTNULL AND t.category_key IS NOT \(category) AND (t.category_key ISNULL OR t.category_key = t.automatic_category_key)
              AND t.transfer_key ISNULL AND NOT EXISTS (SELECT 1 FROM splits WHERE transaction_key = t.key)
            """
        let lacksTags: [SQL] = change.addTags.map {
            "NOT EXISTS (SELECT 1 FROM transaction_tags WHERE transaction_key = t.key AND tag_key = (\(SQL.tagKey(named: $0))))"
        }
        func rows(where condition: SQL) -> SQL {
            "(SELECT t.key FROM transactions AS t WHERE t.key IN \(keys) AND \(condition))"
        }
        let changes: [SQL] = ["(\(takesCategory))", "t.title <> \(change.title.sqlValue)"] + lacksTags
        let count = try connection.count("SELECT count(*) FROM \(rows(where: changes.any))")
        guard !isDryRun, count > 0 else { return count }
        let entity = try entity("Transaction")
        try editor.update(
            entity, keys: rows(where: takesCategory), [("category", category), ("automaticCategoryKey", category)])
        if let title = change.title { try editor.update(entity, keys: keys, [("title", title)]) }
        for name in change.addTags { try addTag(name, to: rows(where: "1")) }
        return count
    }
}
