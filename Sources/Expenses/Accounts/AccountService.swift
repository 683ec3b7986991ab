import Basics
import Methods

package protocol AccountReader: ExpenseReader {
    func movements() throws -> [RecordID: Movement]
}

package protocol AccountRepository: AccountReader {
    func insert(_ account: Account) throws
    func update(_ account: Account) throws
    /// Denied while it has transactions.
    func delete(account: RecordID) throws
}

package struct AccountService<Repository: AccountReader> {
    package struct Creation: Decodable {
        var name: String
        var id: Unchecked<RecordID>?
        var currency: String?
        var openingBalance: Unchecked<Amount>?
    }

    package struct Update: Decodable {
        var id: Unchecked<RecordID>
        var name: Patch<String>
        var currency: Patch<String>
        var openingBalance: Patch<Unchecked<Amount>>
    }

    package struct Reply: Codable {
        package let account: AccountView
    }

    private let repository: Repository

    package init(_ repository: Repository) {
        self.repository = repository
    }

    package func list(_ params: Empty) throws -> QueryResult<AccountView, CountSummary> {
        let catalog = try repository.catalog()
        let movements = try repository.movements()
        return QueryResult(rows: catalog.accounts.map { AccountView($0, movements[$0.id] ?? Movement(), in: catalog) })
    }

    private func apply(
        _ name: String?, _ code: String?, _ opening: Unchecked<Amount>, to account: inout Account, _ catalog: Catalog,
        _ problems: inout Problems
    ) throws {
        account.name = try problems.read("name") { try name?.asLabel() } ?? account.name
        account.currency = try problems.read("currency") { try code.map(catalog.currency) } ?? account.currency
        account.openingBalance =
            try problems.read("openingBalance") { try opening.value().minorUnits(in: account.currency) } ?? 0
        try problems.throwIfAny()
    }

    private func reply(_ account: Account) throws -> Reply {
        Reply(
            account: AccountView(
                account, try repository.movements()[account.id] ?? Movement(), in: try repository.catalog()))
    }
}

extension AccountService where Repository: AccountRepository {
    package func create(_ params: Creation) throws -> Reply {
        let catalog = try repository.catalog()
        var problems = Problems()
        var account = Account(
            id: try problems.read("id", params.id) ?? RecordID(), name: "", currency: catalog.defaultAccount.currency)
        try apply(params.name, params.currency, params.openingBalance ?? "0", to: &account, catalog, &problems)
        if !catalog.hasAccount(account.id) {
            try repository.insert(account)
        } else if catalog.account(account.id) != account {
            throw Failure.idTaken("account", account.id)
        }
        return try reply(account)
    }

    package func update(_ params: Update) throws -> Reply {
        let catalog = try repository.catalog()
        let former = try catalog.existingAccount(params.id)
        var account = former
        var problems = Problems()
        let name = problems.required("name", params.name)
        let code = problems.required("currency", params.currency)
        var selection = Selection()
        selection.accountID = account.id
        if let code, code.uppercased() != former.currency.code, try repository.count(of: selection) > 0 {
            problems.add("currency", "cannot change once the account has transactions")
        }
        // An opening balance that is left alone keeps its face value in a new currency.
        let kept = Unchecked<Amount>(parsing: Money(former.openingBalance, in: former.currency).text)
        try apply(
            name, code, params.openingBalance.isPresent ? params.openingBalance.value ?? "0" : kept, to: &account,
            catalog, &problems)
        try repository.update(account)
        return try reply(account)
    }

    package func delete(_ params: RecordParams) throws -> Empty {
        let catalog = try repository.catalog()
        let account = try catalog.existingAccount(params.id)
        guard account.id != catalog.defaultAccount.id else {
            throw Failure(.denied, "the default account cannot be deleted")
        }
        try repository.delete(account: account.id)
        return Empty()
    }
}
