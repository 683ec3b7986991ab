import BankFiles
import Basics

/// Finds the categories that a file names, makes those that are missing, and decides which of these are income.
struct ImportedCategories {
    private struct NewCategory {
        let category: Category
        let path: [String]
        /// What the file says of this category itself.
        var isIncome: Bool?
        /// What it says of those below it.
        var isIncomeBelow: Set<Bool> = []
        /// The money in it and below it that says something of its kind.
        var net: Int128 = 0
    }

    private static let mostNew = 2000
    private static let mostNamesInWarning = 20

    private let repository: any CategoryRepository
    private let catalog: Catalog
    private var made: [NewCategory] = []
    /// Into `made`, by folded path.
    private var madeIndices: [[String]: Int] = [:]
    /// For each name as the file spells it: its category, and those of `made` that its money counts towards.
    private var resolved: [StatementRow.CategoryName: (id: RecordID?, lineage: [Int])] = [:]

    init(in repository: any CategoryRepository, _ catalog: Catalog) {
        self.repository = repository
        self.catalog = catalog
    }

    mutating func make(_ names: [StatementRow.CategoryName]) throws {
        for name in names where (try? name.check()) != nil { _ = try resolve(name) }
    }

    /// The category for `amount`, which is all or part of `row`.
    mutating func id(of name: StatementRow.CategoryName?, for amount: Int64, of row: StatementRow, in account: Account)
        throws -> RecordID?
    {
        guard let name else { return nil }
        let (id, lineage) = try resolved[name] ?? resolve(name)
        guard name.isIncome == nil, !lineage.isEmpty else { return id }
        // Money that comes back from a shop, or into a card, is not earned.
        let isMoneyBack = amount > 0 && (account.kind.isDebt || row.isMarkedAsRefund)
        if !isMoneyBack { for index in lineage { made[index].net += Int128(amount) } }
        return id
    }

    private mutating func resolve(_ name: StatementRow.CategoryName) throws -> (id: RecordID?, lineage: [Int]) {
        let matches = catalog.categories(endingIn: name.path)
        // A bank's bare name may mean a nested category. A file that gives kinds spells out whole paths.
        let onlyNested = matches.all.count == 1 && name.isIncome == nil ? matches.all.first : nil
        var id = (matches.exact ?? onlyNested)?.id
        var lineage: [Int] = []
        if id == nil {
            for path in name.path.indices.map({ Array(name.path[...$0]) }) {
                if let existing = catalog.categories(endingIn: path).exact {
                    id = existing.id
                    continue
                }
                let index = try findOrMake(path, under: id)
                id = made[index].category.id
                lineage.append(index)
            }
        }
        if let isIncome = name.isIncome, let own = lineage.last {
            made[own].isIncome = isIncome
            for ancestor in lineage.dropLast() { made[ancestor].isIncomeBelow.insert(isIncome) }
        }
        resolved[name] = (id, lineage)
        return (id, lineage)
    }

    private mutating func findOrMake(_ path: [String], under parent: RecordID?) throws -> Int {
        let key = path.map(Folding.letterCase.apply)
        if let index = madeIndices[key] { return index }
        guard made.count < Self.mostNew else {
            throw Failure(
                .limit,
                "the file would make more than \(made.count) categories; is that column really one of categories?")
        }
        let color = Color.leastUsed(by: catalog.categories + made.map(\.category))
        let category = Category(name: path.last ?? "", color: color, parentID: parent)
        try repository.insert(category)
        madeIndices[key] = made.count
        made.append(NewCategory(category: category, path: path))
        return made.count - 1
    }

    /// A new category is income if the file says so, or else if its rows net to money in. Returns a warning about those.
    func settleKinds() throws -> [String] {
        var guessed: [String] = []
        for entry in made {
            let stated = entry.isIncome ?? (entry.isIncomeBelow.isEmpty ? nil : entry.isIncomeBelow == [true])
            guard stated ?? (entry.net > 0) else { continue }
            var category = entry.category
            category.kind = .income
            try repository.update(category)
            if stated == nil { guessed.append(entry.path.joined(separator: ":").quoted) }
        }
        guard !guessed.isEmpty else { return [] }
        let more = guessed.count > Self.mostNamesInWarning ? " and \(guessed.count - Self.mostNamesInWarning) more" : ""
        let names = guessed.prefix(Self.mostNamesInWarning).joined(separator: ", ")
        return ["these new categories are taken for income, as their rows are money in: \(names)\(more)"]
    }
}
