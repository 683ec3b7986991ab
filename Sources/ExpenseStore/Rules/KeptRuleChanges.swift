import Expenses
import ObjectGraph
import SQLite

/// The transactions that `rule/apply` has to change.
///
/// They are found before the write lock is taken. Under it, only those that others saved meanwhile are tried again.
final class KeptRuleChanges: KeptResult {
    private let rules: [ImportRule]
    private let selection: Selection
    /// By each rule's place.
    private(set) var keysByRule: [Int: [Int64]] = [:]

    init(_ rules: [ImportRule], in selection: Selection, _ reader: Reader) throws {
        self.rules = rules
        self.selection = selection
        try addChanged(among: "(\(SelectionSQL(selection, in: reader).keys))", reader)
    }

    func isFor(_ rules: [ImportRule], in selection: Selection) -> Bool {
        self.rules == rules && self.selection == selection
    }

    var memoryCost: Int { keysByRule.values.reduce(0) { $0 + $1.count } * MemoryLayout<Int64>.stride }

    func apply(_ changes: ObjectChanges) throws -> KeptOutcome {
        for index in keysByRule.keys { keysByRule[index]?.removeAll(where: changes.keys.contains) }
        let selected = try SelectionSQL(selection, in: changes.reader).keys
        try addChanged(among: "(SELECT key FROM (\(selected)) WHERE key IN \(SQL.list(changes.keys)))", changes.reader)
        return .changed
    }

    private func addChanged(among keys: SQL, _ reader: Reader) throws {
        for (index, effect) in try RuleEffect.all(of: RuleSet(rules), among: keys, reader) {
            keysByRule[index, default: []] += try effect.changedKeys(on: reader.connection)
        }
    }
}
