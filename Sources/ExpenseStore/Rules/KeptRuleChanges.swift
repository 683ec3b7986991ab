import Expenses
import ObjectGraph
import SQLite

/// The transactions that `rule/apply` has to change.
///
/// They are found before the write lock is taken. Under it, only those that others saved meanwhile are tried again.
final class KeptRuleChanges: KeptResult {
    private let rules: [ImportRule]
    private let selection: Selection
    private(set) var matches: [RuleMatches] = []

    init(_ rules: [ImportRule], in selection: Selection, _ reader: Reader) throws {
        self.rules = rules
        self.selection = selection
        try addChanged(among: "(\(SelectionSQL(selection, in: reader).keys))", reader)
    }

    func isFor(_ rules: [ImportRule], in selection: Selection) -> Bool {
        self.rules == rules && self.selection == selection
    }

    var memoryCost: Int { count * MemoryLayout<Int64>.stride }
    var count: Int { matches.reduce(0) { $0 + $1.keys.count } }

    func apply(_ changes: ObjectChanges) throws -> KeptOutcome {
        for index in matches.indices { matches[index].keys.removeAll(where: changes.keys.contains) }
        matches.removeAll(where: \.keys.isEmpty)
        let selected = try SelectionSQL(selection, in: changes.reader).keys
        try addChanged(among: "(SELECT key FROM (\(selected)) WHERE key IN \(SQL.list(changes.keys)))", changes.reader)
        return .changed
    }

    private func addChanged(among keys: SQL, _ reader: Reader) throws {
        for found in try RuleMatches.all(of: RuleSet(rules), among: keys, reader) {
            let changed = try RuleEffect(rules[found.rule], on: found.keys, reader).changedKeys(on: reader.connection)
            if !changed.isEmpty { matches.append(RuleMatches(rule: found.rule, keys: changed)) }
        }
    }
}
