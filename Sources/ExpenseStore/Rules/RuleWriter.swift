import Expenses
import ObjectGraph
import SQLite

/// Saves what rules do to the transactions that they match.
///
/// The changes of all the rules are listed first, and then made by a few statements. SQLite keeps a copy of each page
/// that a statement changes, so a statement for each rule would copy the same pages again and again.
struct RuleWriter {
    private let rules: [ImportRule]
    private let matches: [RuleMatches]
    private let writer: Writer

    init(_ rules: [ImportRule], to matches: [RuleMatches], writer: Writer) {
        self.rules = rules
        self.matches = matches
        self.writer = writer
    }

    private var connection: Connection { writer.connection }

    func run() throws {
        try setCategoriesAndTitles()
        try addTags()
    }

    private func setCategoriesAndTitles() throws {
        try connection.execute(
            "CREATE TEMP TABLE IF NOT EXISTS outlay_ruled (key INTEGER PRIMARY KEY, category_key INTEGER, title TEXT)")
        for found in matches {
            let effect = try RuleEffect(rules[found.rule], on: found.keys, writer)
            try connection.execute("INSERT INTO temp.outlay_ruled \(effect.newValues)")
        }
        for column: SQL in ["category_key", "title"] {
            let value: SQL = "(SELECT \(column) FROM temp.outlay_ruled AS ruled WHERE ruled.key = transactions.key)"
            try connection.execute(
                """
                UPDATE transactions SET \(column) = \(value), automatic_\(column) = \(value), version = version + 1
                WHERE key IN (SELECT key FROM temp.outlay_ruled WHERE \(column) NOTNULL)
                """)
        }
        try connection.execute("DELETE FROM temp.outlay_ruled")
    }

    /// Every rule's first tag, then every second, and so on, which keeps each rule's tags in their order.
    private func addTags() throws {
        for place in 0..<(rules.map(\.change.addTags.count).max() ?? 0) {
            let tagging = matches.filter { place < rules[$0.rule].change.addTags.count }
            let byName = Dictionary(grouping: tagging) { rules[$0.rule].change.addTags[place] }
            for (name, matches) in byName.sorted(by: { $0.key < $1.key }) {
                try StoredTags(writer).add(name, to: .list(matches.flatMap(\.keys)))
            }
        }
    }
}
