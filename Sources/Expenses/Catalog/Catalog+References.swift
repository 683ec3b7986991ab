import Basics
import JSON
import Methods

/// How a client's ids and names become records. Each lookup notes its problem and goes on, so that all come at once.
extension Catalog {
    /// `place` is where the reference is in the params, such as `splits[0]`. It is absent once a problem is noted.
    func category(_ reference: CategoryReference, at place: String = "", _ problems: inout Problems) throws
        -> Patch<Category>
    {
        guard reference.categoryId.value != nil || reference.categoryName.value != nil else {
            return reference.isPresent ? .clear : .absent
        }
        let found = try problems.gather {
            try categoryLookup.find(
                id: reference.categoryId.value, name: reference.categoryName.value, field: place.member("category"))
        }
        return found.flatMap { $0 }.map(Patch.set) ?? .absent
    }

    /// For methods that need a category or an explicit null.
    func requiredCategory(_ reference: CategoryReference, _ problems: inout Problems) throws -> Patch<Category> {
        guard reference.isPresent else { throw MissingMember("categoryId") }
        return try category(reference, &problems)
    }

    /// `field` is the start of the two members' names, as `fromCategory` is of `fromCategoryId`.
    func requiredCategory(id: Unchecked<RecordID>?, name: String?, field: String, _ problems: inout Problems) throws
        -> Category?
    {
        guard id != nil || name != nil else { throw MissingMember(field + "Id") }
        return try problems.gather { try categoryLookup.find(id: id, name: name, field: field) } ?? nil
    }

    /// Nil if there is no list. A nil in it stands for no category.
    func categories(_ references: CategoryReferences, at place: String, _ problems: inout Problems) throws
        -> [Category?]?
    {
        try categoryLookup.find(
            ids: references.categoryIds, names: references.categoryNames, field: place.member("category"), &problems)
    }

    /// Each once. Nil if there is no list.
    func accounts(_ references: AccountReferences, at place: String = "", _ problems: inout Problems) throws
        -> [Account]?
    {
        try accountLookup.find(
            ids: references.accountIds, names: references.accountNames, field: place.member("account"), &problems
        )?.compactMap { $0 }
    }

    /// Nil if none is named, or once a problem is noted.
    func account(_ reference: AccountReference, at place: String = "", _ problems: inout Problems) throws -> Account? {
        try account(
            id: reference.accountId.value, name: reference.accountName.value, field: place.member("account"), &problems)
    }

    /// `field` is the start of the two members' names, as `fromAccount` is of `fromAccountId`.
    func account(id: Unchecked<RecordID>?, name: String?, field: String, _ problems: inout Problems) throws -> Account?
    {
        try problems.gather { try accountLookup.find(id: id, name: name, field: field) } ?? nil
    }

    func existingCategory(_ id: Unchecked<RecordID>, field: String = "id") throws -> Category {
        try categoryLookup.find(id, field: field)
    }

    func existingAccount(_ id: Unchecked<RecordID>, field: String = "id") throws -> Account {
        try accountLookup.find(id, field: field)
    }

    /// The categories whose paths end in these names, in any letter case, and the one whose whole path they are.
    func categories(endingIn names: [String]) -> (exact: Category?, all: [Category]) {
        let wanted = names.map(Folding.letterCase.apply)
        let all = categories.filter {
            self.names(of: $0).suffix(wanted.count).lazy.map(Folding.letterCase.apply).elementsEqual(wanted)
        }
        return (all.first { self.names(of: $0).count == wanted.count }, all)
    }

    private var categoryLookup: Lookup<Category> {
        Lookup(noun: "category", plural: "categories", byID: category, name: \.name, fullName: path, all: categories) {
            self.categories(endingIn: $0.split(separator: ":", omittingEmptySubsequences: false).map(\.trimmed))
        }
    }

    private var accountLookup: Lookup<Account> {
        let byID = { (id: RecordID) in self.accounts.first { $0.id == id } }
        return Lookup(noun: "account", plural: "accounts", byID: byID, name: \.name, fullName: \.name, all: accounts) {
            let wanted = Folding.letterCase.apply(to: $0.trimmed)
            let all = self.accounts.filter { Folding.letterCase.apply(to: $0.name) == wanted }
            return (all.first, all)
        }
    }
}

/// Finds one kind of record by id, by name or by both.
private struct Lookup<Record: Hashable> {
    let noun: String
    let plural: String
    let byID: (RecordID) -> Record?
    let name: (Record) -> String
    /// One that no other record has.
    let fullName: (Record) -> String
    let all: [Record]
    /// Every record that a name could mean, and the one that it means if it is a full name.
    let byName: (String) -> (exact: Record?, all: [Record])

    /// Nil if neither is given.
    func find(id: Unchecked<RecordID>?, name given: String?, field: String) throws -> Record? {
        guard let id else { return try given.map { try find(named: $0, field: field + "Name") } }
        let record = try find(id, field: field + "Id")
        if let given, given != name(record), !byName(given).all.contains(record) {
            throw Failure.invalid(field + "Name", "must not name another \(noun) than the id does", code: .conflicting)
        }
        return record
    }

    /// Each record once. Nil if neither list is given.
    func find(ids: [Unchecked<RecordID>?]?, names: [String?]?, field: String, _ problems: inout Problems) throws
        -> [Record?]?
    {
        func findAll<Given>(_ list: [Given?]?, member: String, by find: (Given, String) throws -> Record) throws
            -> [Record?]?
        {
            try problems.read(member) { try list?.limitedAsList() }?.enumerated().map { index, given in
                try given.flatMap { given in try problems.gather { try find(given, "\(member)[\(index)]") } }
            }.uniqued()
        }
        let byID = try findAll(ids, member: field + "Ids", by: find(_:field:))
        let byName = try findAll(names, member: field + "Names", by: find(named:field:))
        if let byID, let byName, !problems.concern(field), Set(byID) != Set(byName) {
            problems.add(field + "Names", "must not name other \(plural) than the ids do", code: .conflicting)
        }
        return byID ?? byName
    }

    func find(_ id: Unchecked<RecordID>, field: String) throws -> Record {
        guard let record = byID(id.reference) else { throw Failure.notFound(noun, id.reference, field: field) }
        return record
    }

    private func find(named given: String, field: String) throws -> Record {
        let matches = byName(given)
        if let exact = matches.exact { return exact }
        guard let only = matches.all.first else {
            let hint = given.suggestion(among: all.map(name) + all.map(fullName))
            throw Failure.notFound(noun, named: given, field: field, hint: hint)
        }
        guard matches.all.count > 1 else { return only }
        let choices = matches.all.map(fullName)
        let reason = "fits several \(plural); give one of \(choices.joined(separator: ", "))"
        let option = String(field.split(separator: ".").last ?? "")
        let question = Question(option: option, text: "Which \(noun) is \(given.quoted)?", choices: choices)
        var failure = Failure(questions: [question], "\(given.quoted) \(reason)")
        failure.problems = [Problem(field: field, reason: reason, code: .ambiguous)]
        throw failure
    }
}
