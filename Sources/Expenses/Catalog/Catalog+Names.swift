import Basics
import Methods

/// Params that name a category by id or by name.
protocol NamesCategory {
    var categoryId: Patch<Unchecked<RecordID>> { get }
    var categoryName: Patch<String> { get }
}

/// Params that name an account by id or by name.
protocol NamesAccount {
    var accountId: Unchecked<RecordID>? { get }
    var accountName: String? { get }
}

extension Catalog {
    func category(in params: some NamesCategory) throws -> Patch<Category> {
        switch (params.categoryId, params.categoryName) {
        case (.absent, .absent): return .absent
        case (.set(let id), .set(let name)):
            // A split is read with both, and may be sent back so.
            let category = try existingCategory(id)
            guard category.name == name else {
                throw Failure.invalid("categoryName", "must not name another category than categoryId")
            }
            return .set(category)
        case (.set(let id), _): return .set(try existingCategory(id))
        case (_, .set(let name)): return .set(try category(named: name))
        default: return .clear
        }
    }

    /// For methods that need a category or an explicit null.
    func requiredCategory(in params: some NamesCategory) throws -> Category? {
        let category = try category(in: params)
        guard category.isPresent else { throw MissingMember("categoryId") }
        return category.value
    }

    func existingCategory(_ id: Unchecked<RecordID>) throws -> Category {
        guard let category = category(id.reference) else { throw Failure.notFound("category", id.reference) }
        return category
    }

    /// An exact path wins; else the name must end the path of just one category.
    private func category(named name: String) throws -> Category {
        let matches = categories(endingIn: name.split(separator: ":", omittingEmptySubsequences: false).map(\.trimmed))
        if let match = matches.exact ?? (matches.all.count == 1 ? matches.all.first : nil) { return match }
        guard matches.all.isEmpty else {
            let choices = matches.all.map(path)
            throw Failure(
                questions: [Question(option: "categoryName", choices: choices)],
                "\(name.quoted) fits several categories; give one of \(choices.joined(separator: ", "))")
        }
        let hint = name.suggestion(among: categories.map(\.name) + categories.map(path))
        throw Failure(.notFound, "no category is named \(name.quoted)\(hint)")
    }

    func categories(endingIn names: [String]) -> (exact: Category?, all: [Category]) {
        let wanted = names.map(Folding.letterCase.apply)
        let all = categories.filter {
            self.names(of: $0).suffix(wanted.count).lazy.map(Folding.letterCase.apply).elementsEqual(wanted)
        }
        return (all.first { self.names(of: $0).count == wanted.count }, all)
    }

    func account(in params: some NamesAccount) throws -> Account? {
        try account(id: params.accountId, name: params.accountName, field: "account")
    }

    /// `field` is the start of the two members' names, as `fromAccount` is of `fromAccountId`.
    func account(id: Unchecked<RecordID>?, name: String?, field: String) throws -> Account? {
        if let id {
            guard name == nil else { throw Failure.invalid("\(field)Name", "must not be given beside \(field)Id") }
            return try existingAccount(id)
        }
        guard let name else { return nil }
        let wanted = Folding.letterCase.apply(to: name.trimmed)
        guard let account = accounts.first(where: { Folding.letterCase.apply(to: $0.name) == wanted }) else {
            throw Failure(
                .notFound, "no account is named \(name.quoted)\(name.suggestion(among: accounts.map(\.name)))")
        }
        return account
    }

    func existingAccount(_ id: Unchecked<RecordID>) throws -> Account {
        guard hasAccount(id.reference) else { throw Failure.notFound("account", id.reference) }
        return account(id.reference)
    }
}
