import Basics

/// The accounts and categories. There are few, so they are loaded whole and rows are flattened against them.
/// It never changes, and is a class only so that passing it around copies one reference.
package final class Catalog: Sendable {
    package let defaultAccount: Account
    /// In creation order.
    package let accounts: [Account]
    /// By path, ignoring case, so that each is followed by its descendants.
    package let categories: [Category]
    /// Those whose digits the file has recorded, by code.
    package let currencies: [String: Currency]
    private let accountsByID: [RecordID: Account]
    private let positions: [RecordID: Int]
    /// The names from the top down, for each of `categories`.
    private let paths: [[String]]
    /// The same, joined.
    private let pathTexts: [String]

    package init(
        defaultAccount: Account, otherAccounts: [Account], categories: [Category], currencies: [String: Currency] = [:]
    ) {
        self.defaultAccount = defaultAccount
        self.currencies = currencies
        accounts = [defaultAccount] + otherAccounts
        accountsByID = Dictionary(accounts.map { ($0.id, $0) }) { first, _ in first }
        let outline = Catalog.outline(categories)
        self.categories = outline.map(\.category)
        paths = outline.map(\.path)
        pathTexts = paths.map { $0.joined(separator: ":") }
        positions = Dictionary(zip(outline.map(\.category.id), 0...)) { first, _ in first }
    }

    /// Walks the tree depth first. Plain SQL can make a cycle; it is entered at its first name, as if from the top.
    private static func outline(_ categories: [Category]) -> [(category: Category, path: [String])] {
        let sorted = categories.map { (key: Folding.all.apply(to: $0.name), category: $0) }
            .sorted { ($0.key, $0.category.name) < ($1.key, $1.category.name) }.map(\.category)
        let children = Dictionary(grouping: sorted, by: \.parentID)
        var outline: [(category: Category, path: [String])] = []
        var seen = Set<RecordID>()
        var stack = ((children[nil] ?? []) + sorted).reversed().map { (category: $0, path: [$0.name]) }
        while let entry = stack.popLast() {
            guard seen.insert(entry.category.id).inserted else { continue }
            outline.append(entry)
            stack += (children[entry.category.id] ?? []).reversed().map { ($0, entry.path + [$0.name]) }
        }
        return outline
    }

    /// A row that has lost its account counts in the default one, so its money is still seen.
    package func account(_ id: RecordID) -> Account {
        accountsByID[id] ?? defaultAccount
    }

    /// The file's digits win over the standard's, so that a change to the standard rescales nothing.
    func currency(_ code: String) throws -> Currency {
        try currencies[code.uppercased()] ?? Currency.standard(code)
    }

    func hasAccount(_ id: RecordID) -> Bool {
        accountsByID[id] != nil
    }

    package func category(_ id: RecordID) -> Category? {
        positions[id].map { categories[$0] }
    }

    func names(of category: Category) -> [String] {
        positions[category.id].map { paths[$0] } ?? [category.name]
    }

    package func path(of category: Category) -> String {
        positions[category.id].map { pathTexts[$0] } ?? category.name
    }

    /// All above a category, from the top down, and then itself.
    package func lineage(of category: Category) -> [Category] {
        // Its path bounds the walk, since plain SQL can make a cycle.
        let upwards = sequence(first: category) { $0.parentID.flatMap(self.category) }
        return upwards.prefix(names(of: category).count).reversed()
    }

    /// A category and all below it.
    func family(of category: Category) -> [Category] {
        guard let start = positions[category.id] else { return [category] }
        let descendants = paths[(start + 1)...].prefix { $0.count > paths[start].count }
        return Array(categories[start...(start + descendants.count)])
    }
}
