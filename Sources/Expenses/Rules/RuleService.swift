import Basics
import Methods

package protocol RuleReader: ExpenseReader {
    /// In order.
    func rules() throws -> [ImportRule]
    func ruleCount() throws -> Int
    func rule(_ id: RecordID) throws -> (rule: ImportRule, position: Int)?
    /// The newest transactions that a rule would change, and how many there are in all.
    func preview(of rule: ImportRule, limit: Int) throws -> (
        changes: [(before: Transaction, after: Transaction)], count: Int
    )
}

package protocol RuleRepository: RuleReader {
    /// Inserts or updates a rule. With no position a new one goes last, and an old one stays where it is.
    func save(_ rule: ImportRule, at position: Int?) throws
    func delete(rule: RecordID) throws
    /// Returns how many transactions the rules change.
    func apply(_ rules: RuleSet, to selection: Selection) throws -> Int
}

/// Lists, edits and applies rules.
package struct RuleService<Repository: RuleReader> {
    private let repository: Repository

    package init(_ repository: Repository) {
        self.repository = repository
    }

    package func list(_ params: Empty) throws -> QueryResult<RuleView, CountSummary> {
        let catalog = try repository.catalog()
        return QueryResult(rows: try repository.rules().enumerated().map { RuleView($1, position: $0, in: catalog) })
    }

    /// What a rule would change if no other came before it.
    package func preview(_ params: RulePreviewParams) throws -> QueryResult<RulePreviewRow, CountSummary> {
        var problems = Problems()
        let limit = try problems.gather { try PageSize(limit: params.limit).limit }
        // A live view knows what it has kept by the rule, so the rule has the same id each time.
        var rule = ImportRule(id: RecordID(stored: ""))
        try edit(&rule, params.match, params.set, position: nil, &problems)
        let catalog = try repository.catalog()
        let (changes, count) = try repository.preview(of: rule, limit: limit ?? 0)
        let rows = changes.map {
            RulePreviewRow(id: $0.id, before: TransactionView($0, in: catalog), after: TransactionView($1, in: catalog))
        }
        return QueryResult(rows: rows, summary: CountSummary(count: count))
    }

    /// Throws all the problems, its own and those noted before.
    private func edit(
        _ rule: inout ImportRule, _ match: RuleMatchFields?, _ change: RuleChangeFields?, position: Int?,
        _ problems: inout Problems
    ) throws {
        let catalog = try repository.catalog()
        if let match { rule.match = try self.match(from: match, catalog, &problems) }
        if let change {
            rule.change = ImportRule.Change(
                categoryID: try catalog.category(change.category, at: "set", &problems).value?.id,
                title: try problems.read("set.title") { try change.title?.asLabel() },
                addTags: try problems.read("set.addTags") { try change.addTags.map(Tag.names) } ?? [])
        }
        if let position, position < 0 { problems.add("position", "must not be negative", code: .tooSmall) }
        try problems.throwIfAny()
    }

    private func match(from fields: RuleMatchFields, _ catalog: Catalog, _ problems: inout Problems) throws
        -> ImportRule.Match
    {
        var match = ImportRule.Match()
        match.titleContains = try problems.read("match.titleContains") {
            try fields.titleContains?.nilIfEmpty?.limited(to: TextLimit.title)
        }
        match.titlePattern = try problems.read("match.titlePattern") {
            guard let source = try fields.titlePattern?.nilIfEmpty?.limited(to: TextLimit.title) else { return nil }
            _ = try RuleSet.pattern(source)
            return source
        }
        match.onBankTitle = fields.onBankTitle ?? false
        match.direction = try problems.read("match.direction", fields.direction)
        match.accountID = try catalog.account(fields.account, at: "match", &problems)?.id
        match.minAmount = try problems.read("match.minAmount") { try fields.minAmount?.value().faceValue() }
        match.maxAmount = try problems.read("match.maxAmount") { try fields.maxAmount?.value().faceValue() }
        return match
    }

}

extension RuleService where Repository: RuleRepository {
    private static var mostRules: Int { 5000 }

    package func create(_ params: RuleCreation) throws -> Written<RuleResult> {
        var problems = Problems()
        var rule = ImportRule(id: try problems.read("id", params.id) ?? RecordID())
        try edit(&rule, params.match, params.set, position: params.position, &problems)
        if let existing = try repository.rule(rule.id)?.rule {
            guard existing == rule else { throw Failure.idTaken("rule", rule.id) }
        } else {
            try add(rule, at: params.position)
        }
        return Written(try result(rule.id), summary: "Added \(rule.name)")
    }

    package func update(_ params: RuleUpdate) throws -> Written<RuleResult> {
        var problems = Problems()
        var rule = try existing(params.id.reference).rule
        try edit(&rule, params.match, params.set, position: params.position, &problems)
        try repository.save(rule, at: params.position)
        return Written(try result(rule.id), summary: "Changed \(rule.name)")
    }

    package func delete(_ params: RecordParams) throws -> Written<RuleResult> {
        let rule = try existing(params.id.reference).rule
        let result = try result(rule.id)
        try repository.delete(rule: rule.id)
        return Written(result, summary: "Deleted \(rule.name)")
    }

    package func apply(_ params: RuleApplication) throws -> Written<UpdatedCount> {
        var problems = Problems()
        let selection = try repository.catalog().selection(for: params.filter, &problems)
        try problems.throwIfAny()
        let count = try repository.apply(RuleSet(repository.rules()), to: selection)
        return Written(UpdatedCount(updated: count), summary: "Applied the rules to \(count.counting("transaction"))")
    }

    /// Makes a rule do these things to the payee of a bank's texts, newest first. What is nil stays as it was.
    ///
    /// Only the first rule that matches acts. So a new one goes before any that has been taking all these rows, and
    /// carries on what that one did.
    func setRule(forPayeeOf texts: [String], categoryID: RecordID?, title: String?) throws {
        let match = try ImportRule.Match(payeeOf: texts)
        let rules = try repository.rules()
        let rival = try rules.firstIndex { try $0.match == match || $0.match.isMet(by: texts.first ?? "") }
        var rule = ImportRule(id: RecordID())
        rule.match = match
        if let rival { rule.change = rules[rival].change }
        rule.change.categoryID = categoryID ?? rule.change.categoryID
        rule.change.title = title ?? rule.change.title
        guard let rival, rules[rival].match == match else { return try add(rule, at: rival) }
        var existing = rules[rival]
        existing.change = rule.change
        try repository.save(existing, at: nil)
    }

    private func add(_ rule: ImportRule, at position: Int?) throws {
        guard try repository.ruleCount() < RuleService.mostRules else {
            throw Failure(.limit, "there may be at most \(RuleService.mostRules) rules")
        }
        try repository.save(rule, at: position)
    }

    private func existing(_ id: RecordID) throws -> (rule: ImportRule, position: Int) {
        guard let found = try repository.rule(id) else { throw Failure.notFound("rule", id) }
        return found
    }

    private func result(_ id: RecordID) throws -> RuleResult {
        let (rule, position) = try existing(id)
        return RuleResult(rule: RuleView(rule, position: position, in: try repository.catalog()))
    }
}

extension ImportRule {
    /// For a step's summary.
    fileprivate var name: String {
        (match.titleContains ?? match.titlePattern).map { "the rule for \($0.quoted)" } ?? "a rule"
    }
}
