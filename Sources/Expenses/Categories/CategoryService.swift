import Basics
import JSON
import Methods

package protocol CategoryRepository: ExpenseReader {
    func insert(_ category: Category) throws
    func update(_ category: Category) throws
    /// Moves all that is filed under one category to another.
    func reassign(from category: RecordID, to other: RecordID) throws
    /// `rule` is what becomes of the transactions still in it.
    func delete(category: RecordID, rule: CategoryDeleteRule) throws
}

/// What becomes of the transactions in a category that is deleted.
package enum CategoryDeleteRule: String, Choice {
    case nullify, cascade, deny, reassign
}

/// Creates, changes and deletes categories.
package struct CategoryService {
    /// Bounds the length of a path.
    static let deepestNesting = 100

    package struct Fields: Decodable {
        var colorHex: Patch<Unchecked<Color>>
        var iconName: Patch<String>
        var kind: Patch<Unchecked<Category.Kind>>
        var parentId: Patch<Unchecked<RecordID>>
    }

    package struct Creation: Decodable {
        var name: String
        var id: Unchecked<RecordID>?
        @Inline var fields: Fields
    }

    package struct Update: Decodable {
        var id: Unchecked<RecordID>
        var ifVersion: Int64?
        var name: Patch<String>
        @Inline var fields: Fields
    }

    package struct Deletion: Decodable {
        var id: Unchecked<RecordID>
        var rule: Unchecked<CategoryDeleteRule>?
        var reassignTo: Unchecked<RecordID>?
    }

    package struct Reply: Codable {
        package let category: CategoryView
    }

    package struct AffectedCount: Codable {
        package let affected: Int
    }

    private let repository: any CategoryRepository

    package init(_ repository: any CategoryRepository) {
        self.repository = repository
    }

    package func create(_ params: Creation) throws -> Reply {
        let catalog = try repository.catalog()
        var problems = Problems()
        let id = try problems.read("id", params.id) ?? RecordID()
        let existing = catalog.category(id)
        var category = Category(id: id, name: "", color: existing?.color, version: existing?.version ?? 1)
        try apply(name: params.name, params.fields, to: &category, catalog, &problems)
        if existing == nil {
            try repository.insert(category)
        } else if existing != category {
            throw Failure.idTaken("category", id)
        }
        return try reply(id)
    }

    package func update(_ params: Update) throws -> Reply {
        let catalog = try repository.catalog()
        var category = try catalog.existingCategory(params.id)
        try checkVersion(category.version, of: "category", against: params.ifVersion)
        var problems = Problems()
        let name = problems.required("name", params.name)
        _ = problems.required("kind", params.fields.kind)
        try apply(name: name, params.fields, to: &category, catalog, &problems)
        try repository.update(category)
        return try reply(category.id)
    }

    package func delete(_ params: Deletion) throws -> AffectedCount {
        let catalog = try repository.catalog()
        let category = try catalog.existingCategory(params.id)
        let rule = try params.rule?.value(of: "rule") ?? .nullify
        guard (rule == .reassign) == (params.reassignTo != nil) else {
            throw Failure.invalid("reassignTo", "must be given with the rule \"reassign\", and only with it")
        }
        let affected = try repository.count(of: Selection(categories: .among([category.id])))
        if let other = try params.reassignTo.map(catalog.existingCategory) {
            guard other.id != category.id else { throw Failure.invalid("reassignTo", "must be another category") }
            try repository.reassign(from: category.id, to: other.id)
        }
        for var child in catalog.categories where child.parentID == category.id {
            child.parentID = category.parentID
            try repository.update(child)
        }
        try repository.delete(category: category.id, rule: rule)
        return AffectedCount(affected: affected)
    }

    private func apply(
        name: String?, _ fields: Fields, to category: inout Category, _ catalog: Catalog, _ problems: inout Problems
    ) throws {
        category.name = try problems.read("name") { try name?.asCategoryName() } ?? category.name
        category.kind = try problems.read("kind", fields.kind.value) ?? category.kind
        try fields.colorHex.map { try problems.read("colorHex", $0) }.apply(to: &category.color)
        try fields.iconName.map { icon in try problems.read("iconName") { try icon.limited(to: TextLimit.title) } }
            .apply(to: &category.iconName)
        try problems.throwIfAny()
        if category.color == nil, fields.colorHex.isPresent || catalog.category(category.id) == nil {
            category.color = Color.leastUsed(by: catalog.categories)
        }
        let parent = try fields.parentId.map(catalog.existingCategory)
        if let parent = parent.value { try checkMove(of: category, under: parent, catalog) }
        parent.map(\.id).apply(to: &category.parentID)
    }

    private func checkMove(of category: Category, under parent: Category, _ catalog: Catalog) throws {
        let family = catalog.family(of: category)
        guard !family.contains(where: { $0.id == parent.id }) else {
            throw Failure.invalid("parentId", "must not be the category itself, or one below it")
        }
        let depths = family.map { catalog.names(of: $0).count }
        let height = (depths.max() ?? 0) - (depths.min() ?? 0) + 1
        guard catalog.names(of: parent).count + height <= CategoryService.deepestNesting else {
            throw Failure.pastLimit(
                "parentId", "would nest categories more than \(CategoryService.deepestNesting) deep")
        }
    }

    private func reply(_ id: RecordID) throws -> Reply {
        let catalog = try repository.catalog()
        return Reply(category: CategoryView(try catalog.existingCategory(Unchecked(id)), in: catalog))
    }
}

extension String {
    func asCategoryName() throws -> String {
        guard !utf8.contains(UInt8(ascii: ":")) else {
            throw Malformed("must not hold a colon, which separates the names in a path")
        }
        return try asLabel()
    }
}
