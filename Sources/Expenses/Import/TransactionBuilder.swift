import BankFiles
import Basics

/// Makes transactions of a file's rows: it runs the rules, and finds or makes the categories that the file names.
struct TransactionBuilder {
    private static let mostNewCategories = 2000

    private let categories: any CategoryRepository
    private let account: Account
    private let hasPersonalCategories: Bool
    private let catalog: Catalog
    private let rules: RuleSet
    /// For each path as the file spells it: its category, and the net money of its rows.
    private var resolved: [[String]: (id: RecordID?, net: Int128)] = [:]
    /// The categories that this import made, by folded path.
    private var made: [[String]: (category: Category, isIncome: Bool?)] = [:]
    /// For each path as the file spells it, the keys in `made` that its money counts towards.
    private var beneficiaries: [[String]: [[String]]] = [:]

    init(_ repository: any ImportRepository, account: Account, hasPersonalCategories: Bool) throws {
        categories = repository.categories
        self.account = account
        self.hasPersonalCategories = hasPersonalCategories
        catalog = try repository.catalog()
        rules = try RuleSet(repository.rules.rules())
    }

    mutating func transaction(for row: StatementRow) throws -> Transaction {
        var transaction = try row.transaction(in: account, catalog)
        let rule = try rules.firstMatch(title: row.title, amount: row.amount, in: account).map {
            rules.rules[$0].change
        }
        transaction.title = rule?.title ?? transaction.title
        if let added = rule?.addTags, !added.isEmpty {
            transaction.tags = try Problems.check("tags", line: row.line) { try Tag.names(transaction.tags + added) }
        }
        transaction.splits = try row.splits.map {
            Split(amount: $0.amount, categoryID: try category($0.category, for: $0.amount), notes: $0.notes)
        }
        guard row.splits.isEmpty else { return transaction }
        let isPersonal = hasPersonalCategories && row.category != nil
        transaction.categoryID = try (isPersonal ? nil : rule?.categoryID) ?? category(row.category, for: row.amount)
        transaction.hasAutomaticCategory = !isPersonal && transaction.categoryID != nil
        return transaction
    }

    private mutating func category(_ name: StatementRow.CategoryName?, for amount: Int64) throws -> RecordID? {
        guard let name else { return nil }
        guard let index = resolved.index(forKey: name.path) else {
            resolved[name.path] = (try resolve(name), 0)
            return try category(name, for: amount)
        }
        resolved.values[index].net += Int128(amount)
        return resolved.values[index].id
    }

    private mutating func resolve(_ name: StatementRow.CategoryName) throws -> RecordID? {
        let matches = catalog.categories(endingIn: name.path)
        // A bank's bare name may mean a nested category. A file that gives kinds spells out whole paths.
        if let match = matches.exact ?? (matches.all.count == 1 && name.isIncome == nil ? matches.all.first : nil) {
            return match.id
        }
        var parent: RecordID?
        for depth in 1...name.path.count {
            let path = Array(name.path.prefix(depth))
            if let existing = catalog.categories(endingIn: path).exact {
                parent = existing.id
                continue
            }
            let key = path.map(Folding.letterCase.apply)
            if made[key] == nil {
                guard made.count < TransactionBuilder.mostNewCategories else {
                    throw Failure(
                        .limit,
                        "the file would make more than \(made.count) categories; is that column really one of categories?"
                    )
                }
                let color = Color.leastUsed(by: catalog.categories + made.values.map(\.category))
                let category = Category(name: path[depth - 1], color: color, parentID: parent)
                try categories.insert(category)
                made[key] = (category, nil)
            }
            if depth == name.path.count { made[key]?.isIncome = name.isIncome }
            beneficiaries[name.path, default: []].append(key)
            parent = made[key]?.category.id
        }
        return parent
    }

    /// A new category is income if the file says so, or else if its rows net to money in.
    func settleKinds() throws {
        var nets: [[String]: Int128] = [:]
        for (path, keys) in beneficiaries {
            for key in keys { nets[key, default: 0] += resolved[path]?.net ?? 0 }
        }
        for (key, var entry) in made where entry.isIncome ?? (nets[key] ?? 0 > 0) {
            entry.category.kind = .income
            try categories.update(entry.category)
        }
    }
}
