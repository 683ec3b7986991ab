import BankFiles
import Basics
import Expenses
import JSON
import ObjectGraph
import SQLite

struct StoredImports<Database: Reader>: StoredRepository, ImportReader {
    let database: Database

    init(_ database: Database) {
        self.database = database
    }

    func rememberedOptions(for layout: String, in account: RecordID) throws -> ImportOptions? {
        let account = try database.key(of: account, in: "Account")
        let stored = try connection.texts(
            "SELECT options FROM import_layouts WHERE account_key = \(account) AND layout = \(layout)")
        // Options that plain SQL has spoilt are forgotten, so the file's questions are asked again.
        return stored.first.flatMap { try? JSON(parsing: Array($0.utf8)).decode() }
    }

    func fingerprints(in account: RecordID, from start: Day, to end: Day) throws -> [Fingerprint] {
        let account = try database.key(of: account, in: "Account")
        let days: SQL = "imported_days WHERE account_key = \(account) AND date BETWEEN \(start) AND \(end)"
        var fingerprints: [Fingerprint] = []
        let byteCount = try connection.count("SELECT sum(length(fingerprints)) FROM \(days)")
        fingerprints.reserveCapacity(byteCount / Fingerprint.size)
        try connection.forEach("SELECT date, fingerprints FROM \(days)") { row in
            let day: Day = try row["date"].parsed()
            let bytes = row["fingerprints"].blob
            for start in stride(from: 0, to: bytes.count, by: Fingerprint.size) {
                fingerprints.append(Fingerprint(day: day, bytes: bytes[start...]))
            }
        }
        return fingerprints
    }
}

extension StoredImports: ImportRepository where Database == Writer {
    var categories: any CategoryRepository { StoredCategories(database) }
    var rules: any RuleReader { StoredRules(database) }
    var settings: any SettingsReader { StoredSettings(database) }

    func remember(_ remembered: RememberedLayout, in account: RecordID) throws {
        let account = try database.key(of: account, in: "Account")
        let options = try EncodedJSON(encoding: remembered.options).text
        try database.upsert(
            "ImportLayout",
            existing: "SELECT key FROM import_layouts WHERE account_key = \(account) AND layout = \(remembered.layout)",
            [("account", account), ("layout", remembered.layout), ("options", options)])
    }

    func add(_ fingerprints: [Fingerprint], to account: RecordID) throws {
        let account = try database.key(of: account, in: "Account")
        // Grouping 32-bit positions takes an eighth of the memory that grouping the fingerprints would.
        let positionsByDay = Dictionary(grouping: 0..<Int32(fingerprints.count)) { fingerprints[Int($0)].day }
        for (day, positions) in positionsByDay.sorted(by: { $0.key < $1.key }) {
            var bytes: [UInt8] = []
            for position in positions { fingerprints[Int(position)].append(to: &bytes) }
            try connection.execute(
                """
                INSERT INTO imported_days (account_key, date, fingerprints)
                VALUES (\(account), \(Day(daysSince1970: Int(day))), \(SQLValue.blob(bytes)))
                """)
        }
    }

    func insertMany(count: Int, _ body: (_ insert: (Transaction) throws -> Void) throws -> Void) throws {
        try BulkInsert(database).run(count: count, body)
    }
}
