import Basics
import SQLite

/// Something that must not be true of a saved object.
package struct Constraint: Sendable {
    /// When constraints are checked.
    package enum Occasion: CaseIterable, Sendable {
        case save
        /// An undo or redo that later changes have come after.
        case undo
        case migration
        /// A check of the whole file.
        case check
    }

    let field: String?
    let reason: String
    /// True of a row that breaks the constraint.
    var violation: SQL
    var occasions: [Occasion]
    /// Names a many-to-many relationship. The constraint is then checked only on objects that gained a link in it.
    let whenAddingTo: String?
    /// Whether a trigger can check it: it needs no function of ours and no later statement.
    var isPlainSQL = false

    package init(
        field: String?, reason: String, violation: SQL, on occasions: [Occasion] = Occasion.allCases,
        whenAddingTo: String? = nil
    ) {
        self.whenAddingTo = whenAddingTo
        self.field = field
        self.reason = reason
        self.violation = violation
        self.occasions = occasions
    }

    fileprivate static func plain(_ field: String, _ reason: String, _ violation: SQL) -> Constraint {
        var constraint = Constraint(field: field, reason: reason, violation: violation)
        constraint.isPlainSQL = true
        return constraint
    }
}

extension Entity {
    /// The constraints that this entity declares on a row's own columns.
    func valueConstraints(on row: SQL) -> [Constraint] {
        let required = ownRelationships.filter { !$0.declaration.isOptional }.compactMap { relationship in
            relationship.link.ownColumn.map {
                Constraint.plain(relationship.name, "is required", "\(row).\(name: $0) IS NULL")
            }
        }
        return restricted(ownAttributes.flatMap { $0.constraints(on: row) } + required, to: row)
    }

    /// Every constraint that this entity declares, on the row called `object`.
    func constraints(in workspace: Workspace) throws -> [Constraint] {
        let counts = ownRelationships.flatMap { $0.countConstraints(in: workspace) }
        let custom = try declaration.validations.map { try $0.constraint(of: self, Compiler(tables: workspace)) }
        return valueConstraints(on: "object")
            + restricted(counts + custom + declaration.tuning.constraints, to: "object")
    }

    private func restricted(_ constraints: [Constraint], to row: SQL) -> [Constraint] {
        constraints.map {
            var constraint = $0
            constraint.violation = (membership(of: row) + [$0.violation]).all
            // A delete with no action leaves the other end as it is, valid or not, until that object is next saved.
            if constraint.field.flatMap(relationship(named:))?.inverse.declaration.deleteRule == .noAction {
                constraint.occasions = [.save]
            }
            return constraint
        }
    }
}

extension PredicateValidation {
    func constraint(of entity: Entity, _ compiler: Compiler) throws -> Constraint {
        let scope = Compiler.Scope(this: RowName(sql: "object", entity: entity))
        let holds = try compiler.condition(PredicateParser.parse(predicate), in: scope)
        return Constraint(field: nil, reason: message, violation: Compiler.not(holds))
    }
}

extension Attribute {
    fileprivate func constraints(on row: SQL) -> [Constraint] {
        let value: SQL = "\(row).\(name: column)"
        var constraints = declaration.isOptional ? [] : [Constraint.plain(name, "is required", "\(value) IS NULL")]
        for (bound, words, breach) in [(declaration.min, "at least", "<"), (declaration.max, "at most", ">")] {
            guard let bound else { continue }
            let limit = SQL(literal: bound)
            switch type {
            case .string, .binary:
                let reason = "must have a length of \(words) \(limit.text)"
                constraints.append(.plain(name, reason, "length(\(value)) \(raw: breach) \(limit)"))
            default:
                let shown = type.json(bound)
                var constraint = Constraint(
                    field: name, reason: "must be \(words) \(shown.string ?? limit.text)",
                    violation: "\(type.comparable(value)) \(raw: breach) \(type.comparable(limit))")
                constraint.isPlainSQL = type != .decimal
                constraints.append(constraint)
            }
        }
        if type == .json {
            let violation: SQL = "\(value) NOTNULL AND NOT json_valid(\(value))"
            constraints.append(Constraint(field: name, reason: "must be JSON", violation: violation, on: [.check]))
        }
        if let pattern = declaration.pattern {
            let violation: SQL = "NOT \(TextTest.sql(value, .matches, "\(pattern)"))"
            constraints.append(
                Constraint(field: name, reason: "must match the pattern \(pattern.quoted)", violation: violation))
        }
        return constraints
    }
}

extension Relationship {
    /// Whether a change to this relationship can make its source invalid, and leave the source's own row as it is.
    var affectsValidity: Bool {
        guard link.ownColumn == nil else { return false }
        let isRequired = !isToMany && !declaration.isOptional
        let hasCounts = (declaration.minCount ?? 0) > 0 || declaration.maxCount != nil
        let hasPredicates = (source.lineage + source.family).contains { !$0.declaration.validations.isEmpty }
        return isRequired || hasCounts || hasPredicates || declaration.isValidated
    }

    fileprivate func countConstraints(in workspace: Workspace) -> [Constraint] {
        guard link.ownColumn == nil else { return [] }
        /// Counting stops at the number that decides the constraint.
        func count(upTo limit: Int) -> SQL {
            """
            (SELECT count(*) FROM (SELECT 1 FROM \(workspace.source(link.table)) AS link
             WHERE link.\(name: link.near) = object.key LIMIT \(limit)))
            """
        }
        var constraints: [Constraint] = []
        if !isToMany, !declaration.isOptional {
            constraints.append(Constraint(field: name, reason: "is required", violation: "\(count(upTo: 1)) = 0"))
        }
        if isToMany, let least = declaration.minCount, least > 0 {
            let violation: SQL = "\(count(upTo: least)) BETWEEN \(declaration.isOptional ? 1 : 0) AND \(least - 1)"
            constraints.append(
                Constraint(field: name, reason: "must hold at least \(least) objects", violation: violation))
        }
        if isToMany, let most = declaration.maxCount, most < .max {
            let violation: SQL = "\(count(upTo: most + 1)) > \(most)"
            constraints.append(
                Constraint(field: name, reason: "must hold at most \(most) objects", violation: violation))
        }
        return constraints
    }
}
