import Basics
import Expenses
import ObjectGraph
import SQLite

/// The catalog, and which of its records each row key stands for.
final class Directory {
    let catalog: Catalog
    /// The accounts' keys, grouped by what turns their minor units into face values.
    let accountKeysByFaceScale: [(scale: Int64, keys: [Int64])]
    private let accountIDs: [Int64: RecordID]
    private let categoryIDs: [Int64: RecordID]

    fileprivate init(loadingFrom connection: Connection) throws {
        let currencies = try connection.recordedCurrencies()
        let accounts = try connection.rows("SELECT * FROM accounts ORDER BY key") { row in
            let currency = Directory.currency(row["currency"].text, among: currencies)
            return (key: row["key"].int64, account: try Account(row, currency: currency))
        }
        guard let first = accounts.first else { throw Failure(.storage, "the file has lost its default account") }
        let categories = try connection.rows(Category.selection) { row in
            (key: row["key"].int64, category: try Category(row))
        }
        catalog = Catalog(
            defaultAccount: first.account, otherAccounts: accounts.dropFirst().map(\.account),
            categories: categories.map(\.category), currencies: currencies)
        accountIDs = Dictionary(accounts.map { ($0.key, $0.account.id) }) { first, _ in first }
        categoryIDs = Dictionary(categories.map { ($0.key, $0.category.id) }) { first, _ in first }
        accountKeysByFaceScale = Dictionary(grouping: accounts, by: \.account.currency.faceScale)
            .map { (scale: $0.key, keys: $0.value.map(\.key)) }
            .sorted { $0.scale < $1.scale }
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
}

extension Reader {
    func directory() throws -> Directory {
        try cached(Directory.self, from: ["Account", "Category"]) { try Directory(loadingFrom: connection) }
    }
}
