import Basics
import Expenses
import SQLite

/// The catalog, and the row keys behind its ids.
final class Directory {
    let catalog: Catalog
    private let accountIDs: [Int64: RecordID]
    private let categoryIDs: [Int64: RecordID]
    private let accountKeys: [RecordID: Int64]
    private let categoryKeys: [RecordID: Int64]

    init(loadingFrom connection: Connection) throws {
        let recorded = try connection.rows("SELECT code, digits FROM currencies") {
            ($0[0].text, Currency(code: $0[0].text, digits: min(max(0, $0[1].int), Currency.mostDigits)))
        }
        let currencies = Dictionary(recorded) { first, _ in first }
        let accounts = try connection.rows("SELECT key, id, name, currency, opening_balance FROM accounts ORDER BY key")
        { row in
            let currency = Directory.currency(row[3].text, among: currencies)
            return (
                key: row[0].int64,
                account: Account(id: row[1].id, name: row[2].text, currency: currency, openingBalance: row[4].int64)
            )
        }
        guard let first = accounts.first else { throw Failure(.storage, "the file has lost its default account") }
        let categories = try connection.rows(
            """
            SELECT own.key, own.id, own.name, own.color_hex, own.icon_name, own.kind, parent.id, own.version
            FROM categories AS own LEFT JOIN categories AS parent ON parent.key = own.parent_key
            """
        ) { row in
            let category = Category(
                id: row[1].id, name: row[2].text, color: try? row[3].optional?.parsed(),
                iconName: row[4].optional?.text,
                kind: try row[5].parsed(), parentID: row[6].optional?.id, version: row[7].int64)
            return (key: row[0].int64, category: category)
        }
        catalog = Catalog(
            defaultAccount: first.account, otherAccounts: accounts.dropFirst().map(\.account),
            categories: categories.map(\.category), currencies: currencies)
        accountIDs = Dictionary(accounts.map { ($0.key, $0.account.id) }) { first, _ in first }
        categoryIDs = Dictionary(categories.map { ($0.key, $0.category.id) }) { first, _ in first }
        accountKeys = Dictionary(accounts.map { ($0.account.id, $0.key) }) { first, _ in first }
        categoryKeys = Dictionary(categories.map { ($0.category.id, $0.key) }) { first, _ in first }
    }

    /// Plain SQL may have used a currency without recording its digits.
    private static func currency(_ code: String, among recorded: [String: Currency]) -> Currency {
        recorded[code] ?? (try? Currency.standard(code)) ?? Currency(code: code, digits: 2)
    }

    func currency(_ code: Field) -> Currency {
        Directory.currency(code.text, among: catalog.currencies)
    }

    func accountID(_ key: Field) -> RecordID {
        accountID(key: key.int64)
    }

    func accountID(key: Int64) -> RecordID {
        accountIDs[key] ?? catalog.defaultAccount.id
    }

    func categoryID(key: Int64) -> RecordID? {
        categoryIDs[key]
    }

    func categoryID(_ key: Field) -> RecordID? {
        key.optional.flatMap { categoryID(key: $0.int64) }
    }

    func key(ofAccount id: RecordID) -> Int64? {
        accountKeys[id]
    }

    func key(ofCategory id: RecordID) -> Int64? {
        categoryKeys[id]
    }

    /// The accounts' keys, grouped by what turns their minor units into face values.
    var accountKeysByFaceScale: [(scale: Int64, keys: [Int64])] {
        Dictionary(grouping: catalog.accounts, by: \.currency.faceScale).sorted { $0.key < $1.key }
            .map { ($0.key, $0.value.compactMap { accountKeys[$0.id] }) }
    }
}
