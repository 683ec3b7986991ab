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

    /// For moving in. `names` gives other names to use, by the name in the file.
    init(_ catalog: Catalog, usual: Account, names: [String: String]) {
        self.catalog = catalog
        self.usual = usual
        self.names = names
    }

    init(sending sources: [SourceAccount], to account: Account, _ catalog: Catalog) {
        self.init(catalog, usual: account, names: [:])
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
            destinations.append(Destination(account: existing, isNew: false, sources: [source]))
        } else {
            let code = source.currencyCode(preferring: usual.currency.code)
            let currency = try Problems.check("currency") { try catalog.currency(code) }
            var account = Account(id: RecordID(), name: name, currency: currency)
            account.kind = source.kind ?? account.kind
            destinations.append(Destination(account: account, isNew: true, sources: [source]))
        }
        indices[source.name] = index
        return destinations[index].account
    }

    /// A name that the file does not have is a slip, which would send rows to an account that the user did not want.
    func checkNamesWereUsed() throws {
        guard let unused = names.keys.sorted().first(where: { indices[$0] == nil }) else { return }
        let hint = unused.suggestion(among: indices.keys.sorted())
        throw Failure.invalid("accountMap", "names \(unused.quoted), which is no account of the file\(hint)")
    }
}
