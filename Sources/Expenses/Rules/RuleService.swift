import Basics
import Methods

package protocol RuleReader: ExpenseReader {
    /// In order.
    func rules() throws -> [ImportRule]
    func ruleCount() throws -> Int
    func rule(_ id: RecordID) throws -> (rule: ImportRule, position: Int)?
}

package protocol RuleRepository: RuleReader {
    /// Inserts or updates a rule. With no position a new one goes last, and an old one stays where it is.
    func save(_ rule: ImportRule, at position: Int?) throws
    func delete(rule: RecordID) throws
    /// Returns how many transactions the rules change.
    func apply(_ rules: RuleSet, to selection: Selection) throws -> Int
}

package struct RuleService<Repository: RuleReader> {
    private static var mostRules: Int { 5000 }

    package struct MatchFields: Decodable, NamesAccount {
        var titleContains: String?
        var titlePattern: String?
        var direction: Unchecked<Direction>?
        var accountId: Unchecked<RecordID>?
        var accountName: String?
        var minAmount: Unchecked<Amount>?
        var maxAmount: Unchecked<Amount>?
    }

    package struct ChangeFields: Decodable, NamesCategory {
        var categoryId: Patch<Unchecked<RecordID>>
        var categoryName: Patch<String>
        var title: String?
        var addTags: [String]?
    }

    package struct Creation: Decodable {
        var match: MatchFields
        var set: ChangeFields
        var position: Int?
        var id: Unchecked<RecordID>?
    }

    /// `match` and `set` are each replaced whole.
    package struct Update: Decodable {
        var id: Unchecked<RecordID>
        var match: MatchFields?
        var set: ChangeFields?
        var position: Int?
    }

    /// A rule as a front end sees it. Its `match` and `set` can be sent back as they are.
    package struct View: QueryRow {
        struct Match: Codable, Equatable {
            let titleContains: String?
            let titlePattern: String?
            let direction: Direction?
            let accountId: RecordID?
            let minAmount: Amount?
            let maxAmount: Amount?
        }

        struct Change: Codable, Equatable {
            let categoryId: RecordID?
            let categoryName: String?
            let title: String?
            let addTags: [String]
        }

        let id: RecordID
        let position: Int
        let match: Match
        let set: Change

        init(_ rule: ImportRule, position: Int, in catalog: Catalog) {
            let (wanted, change) = (rule.match, rule.change)
            id = rule.id
            self.position = position
            match = Match(
                titleContains: wanted.titleContains, titlePattern: wanted.titlePattern, direction: wanted.direction,
                accountId: wanted.accountID,
                minAmount: wanted.minAmount.map(Amount.init(faceValue:)),
                maxAmount: wanted.maxAmount.map(Amount.init(faceValue:)))
            set = Change(
                categoryId: change.categoryID, categoryName: change.categoryID.flatMap(catalog.category)?.name,
                title: change.title,
                addTags: change.addTags)
        }

        package var rowID: String { id.text }
    }

    package struct Reply: Codable {
        let rule: View
    }

    private let repository: Repository

    package init(_ repository: Repository) {
        self.repository = repository
    }

    package func list(_ params: Empty) throws -> QueryResult<View, CountSummary> {
        let catalog = try repository.catalog()
        return QueryResult(rows: try repository.rules().enumerated().map { View($1, position: $0, in: catalog) })
    }

    private func existing(_ id: RecordID) throws -> (rule: ImportRule, position: Int) {
        guard let found = try repository.rule(id) else { throw Failure.notFound("rule", id) }
        return found
    }

    private func reply(_ id: RecordID) throws -> Reply {
        let (rule, position) = try existing(id)
        return Reply(rule: View(rule, position: position, in: try repository.catalog()))
    }

    private func edited(_ former: ImportRule, _ match: MatchFields?, _ change: ChangeFields?, _ position: Int?) throws
        -> ImportRule
    {
        let catalog = try repository.catalog()
        var rule = former
        var problems = Problems()
        if let match {
            rule.match = ImportRule.Match(
                titleContains: try problems.read("match.titleContains") {
                    try match.titleContains?.nilIfEmpty?.limited(to: TextLimit.title)
                },
                titlePattern: try problems.read("match.titlePattern") {
                    _ = try match.titlePattern.map { try RuleSet.pattern($0.limited(to: TextLimit.title)) }
                    return match.titlePattern?.nilIfEmpty
                }, direction: try problems.read("match.direction", match.direction),
                accountID: try catalog.account(in: match)?.id,
                minAmount: try problems.read("match.minAmount") { try match.minAmount?.value().faceValue() },
                maxAmount: try problems.read("match.maxAmount") { try match.maxAmount?.value().faceValue() })
        }
        if let change {
            rule.change = ImportRule.Change(
                categoryID: try catalog.category(in: change).value?.id,
                title: try problems.read("set.title") { try change.title?.asLabel() },
                addTags: try problems.read("set.addTags") { try change.addTags.map(Tag.names) } ?? [])
        }
        if position ?? 0 < 0 { problems.add("position", "must not be negative") }
        try problems.throwIfAny()
        return rule
    }
}

extension RuleService where Repository: RuleRepository {
    package func create(_ params: Creation) throws -> Reply {
        let rule = try edited(
            ImportRule(id: params.id?.value(of: "id") ?? RecordID()), params.match, params.set, params.position)
        if let existing = try repository.rule(rule.id)?.rule {
            guard existing == rule else { throw Failure.idTaken("rule", rule.id) }
        } else {
            guard try repository.ruleCount() < RuleService.mostRules else {
                throw Failure(.limit, "there may be at most \(RuleService.mostRules) rules")
            }
            try repository.save(rule, at: params.position)
        }
        return try reply(rule.id)
    }

    package func update(_ params: Update) throws -> Reply {
        let rule = try edited(existing(params.id.reference).rule, params.match, params.set, params.position)
        try repository.save(rule, at: params.position)
        return try reply(rule.id)
    }

    package func delete(_ params: RecordParams) throws -> Reply {
        let reply = try reply(params.id.reference)
        try repository.delete(rule: params.id.reference)
        return reply
    }

    package func apply(_ params: RuleApplication) throws -> UpdatedCount {
        let selection = try repository.catalog().selection(for: params.filter)
        return UpdatedCount(updated: try repository.apply(RuleSet(repository.rules()), to: selection))
    }
}

package struct RuleApplication: Decodable {
    var filter: Filter?
    package var dryRun: Bool?
}
