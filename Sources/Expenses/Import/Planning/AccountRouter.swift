import BankFiles
import Basics

/// Decides which account each of a file's accounts goes to, and holds what the file has for each.
struct AccountRouter {
    var destinations: [Destination] = []
    /// By the name in the file.
    private var indices: [String: Int] = [:]
    private let catalog: Catalog
    /// It takes the rows of a file that names no account, and lends its currency to a new account that states none.
    private let usual: Account
    private let names: [String: String]
    /// Every store starts with an account. Until it is used, it may become the file's account of the same name.
    private let unusedDefault: RecordID?

    /// For moving in. `names` gives other names to use, by the name in the file.
    init(_ catalog: Catalog, usual: Account, names: [String: String], unusedDefault: RecordID?) {
        self.catalog = catalog
        self.usual = usual
        self.names = names
        self.unusedDefault = unusedDefault
    }

    init(sending sources: [SourceAccount], to account: Account, _ catalog: Catalog) {
        self.init(catalog, usual: account, names: [:], unusedDefault: nil)
        destinations = [Destination(account: account, isNew: false, sources: sources)]
        for source in sources { indices[source.name] = 0 }
    }

    func index(of sourceName: String) -> Int? {
        indices[sourceName]
    }

    /// Sends a source to the account of its name, which will be made if there is none.
    @discardableResult
    mutating func route(_ source: SourceAccount) throws -> Account {
        let name = try Problems.check(names[source.name] == nil ? "account" : "accountMap") {
            try (names[source.name] ?? source.name.nilIfEmpty ?? usual.name).asLabel()
        }
        let folded = Folding.letterCase.apply(to: name)
        let hasName = { (account: Account) in Folding.letterCase.apply(to: account.name) == folded }
        var index = destinations.count
        if let shared = destinations.firstIndex(where: { hasName($0.account) }) {
            index = shared
            destinations[shared].sources.append(source)
        } else if let existing = catalog.accounts.first(where: hasName) {
            let isAdopted = existing.id == unusedDefault && source.name == name
            let account = try isAdopted ? shaping(existing, like: source) : existing
            destinations.append(Destination(account: account, isNew: false, sources: [source]))
            destinations[index].isReshaped = account != existing
        } else {
            let account = try shaping(Account(id: RecordID(), name: name, currency: usual.currency), like: source)
            destinations.append(Destination(account: account, isNew: true, sources: [source]))
        }
        indices[source.name] = index
        try checkCurrency(of: source, in: destinations[index].account)
        return destinations[index].account
    }

    /// The account with the currency and the kind that the file states.
    private func shaping(_ account: Account, like source: SourceAccount) throws -> Account {
        var shaped = account
        let code = source.currencyCode(preferring: account.currency.code)
        shaped.currency = try Problems.check("currency") { try catalog.currency(code) }
        shaped.kind = source.kind ?? account.kind
        return shaped
    }

    private func checkCurrency(of source: SourceAccount, in account: Account) throws {
        let code = account.currency.code
        guard let mark = source.currency, source.currencyCode(preferring: code) != code else { return }
        let reason = """
            is \(mark.quoted) for \(source.name.quoted), but the account \(account.name.quoted) is in \(code); \
            accountMap can send it to another
            """
        throw Failure.invalid("currency", reason, code: .mismatch)
    }

    /// One for each currency that a new account got from a symbol, which other currencies may have too.
    var currencyWarnings: [String] {
        destinations.compactMap { destination in
            let currency = destination.account.currency
            guard destination.isNew || destination.isReshaped, currency != usual.currency,
                let symbol = destination.sources.first?.currency, symbol.uppercased() != currency.code
            else { return nil }
            return """
                \(symbol.quoted) was taken for \(currency.code); if that is wrong, undo, make an account in the right \
                currency, and give it as accountId
                """
        }.uniqued()
    }

    /// A name that the file does not have is a slip, which would send rows to an account that the user did not want.
    func checkNamesWereUsed() throws {
        guard let unused = names.keys.sorted().first(where: { indices[$0] == nil }) else { return }
        let hint = unused.suggestion(among: indices.keys.sorted())
        throw Failure.invalid("accountMap", "names \(unused.quoted), which is no account of the file\(hint)")
    }
}
