import BankFiles
import Basics
import Expenses
import JSON
import ObjectGraph
import SQLite

extension ExpenseStore: ImportRepository {
    package func read<Value>(_ body: () throws -> Value) throws -> Value {
        try objects.read(body)
    }

    package func save<Value>(_ label: String, _ body: () throws -> Value) throws -> Value {
        try objects.save(label, body)
    }

    package func rememberedOptions(for layout: String, in account: RecordID) throws -> ImportOptions? {
        try connection.rows(
            "SELECT options FROM import_layouts WHERE account_key = \(key(of: account, in: "Account")) AND layout = \(layout)"
        ) {
            try? JSON(parsing: $0[0].blob).decode(ImportOptions.self)
        }.first ?? nil
    }

    package func remember(_ lesson: Lesson, in account: RecordID) throws {
        let account = try key(of: account, in: "Account")
        try upsert(
            "ImportLayout",
            existing: "SELECT key FROM import_layouts WHERE account_key = \(account) AND layout = \(lesson.layout)",
            [("account", account), ("layout", lesson.layout), ("options", EncodedJSON(encoding: lesson.options).text)])
    }

    package func fingerprints(in account: RecordID, from start: Day, to end: Day) throws -> [Fingerprint] {
        let days: SQL =
            "imported_days WHERE account_key = \(try key(of: account, in: "Account")) AND date BETWEEN \(start) AND \(end)"
        var fingerprints: [Fingerprint] = []
        fingerprints.reserveCapacity(
            try connection.count("SELECT sum(length(fingerprints)) FROM \(days)") / Fingerprint.size)
        try connection.forEach("SELECT date, fingerprints FROM \(days)") { row in
            let (day, bytes): (Day, [UInt8]) = (try row[0].parsed(), row[1].blob)
            for start in stride(from: 0, to: bytes.count, by: Fingerprint.size) {
                fingerprints.append(Fingerprint(day: day, bytes: bytes[start...]))
            }
        }
        return fingerprints
    }

    package func add(_ fingerprints: [Fingerprint], to account: RecordID) throws {
        let account = try key(of: account, in: "Account")
        let byDay = Dictionary(grouping: 0..<Int32(fingerprints.count)) { fingerprints[Int($0)].day }
        for (day, indices) in byDay.sorted(by: { $0.key < $1.key }) {
            var bytes: [UInt8] = []
            for index in indices { fingerprints[Int(index)].append(to: &bytes) }
            try connection.execute(
                """
                INSERT INTO imported_days (account_key, date, fingerprints)
                VALUES (\(account), \(Day(daysSince1970: Int(day)).sqlValue), \(SQLValue.blob(bytes)))
                """)
        }
    }

    /// Rows wait in a plain TEMP table and go in by `INSERT … SELECT`, which sets the triggers up once for thousands.
    /// The importer has checked each, to name its line, so they are not validated again.
    package func insertMany(count: Int, _ body: (_ insert: (Transaction) throws -> Void) throws -> Void) throws {
        let entity = try entity("Transaction")
        let columns = try ["id"] + ExpenseStore.transactionProperties.map(entity.column)
        let list = columns.map(SQL.init(name:)).commaSeparated
        let newID = RecordID.series()
        let lastKey = try connection.integer("SELECT max(key) FROM transactions") ?? 0
        try connection.execute(script: ["CREATE TEMP TABLE IF NOT EXISTS outlay_staged (\(list))"])
        var (staged, withParts) = (0, [Transaction]())
        func flush() throws {
            try TotalsSchema.countingInBulk(in: connection) {
                try connection.execute("INSERT INTO transactions (\(list)) SELECT * FROM temp.outlay_staged")
            }
            try connection.execute("DELETE FROM temp.outlay_staged")
            for transaction in withParts {
                try addParts(of: transaction, to: key(of: transaction.id, in: "Transaction"))
            }
            (staged, withParts) = (0, [])
        }
        let places = columns.map { _ in "?" }.joined(separator: ", ")
        try connection.forBulkInsert(into: "transactions", rebuildsIndexes: count > max(10_000, lastKey)) {
            try connection.withStatement("INSERT INTO temp.outlay_staged VALUES (\(places))") { stage in
                try body { row in
                    var transaction = row
                    transaction.id = newID()
                    try stage.run([transaction.id.sqlValue] + storedValues(of: transaction))
                    if !transaction.splits.isEmpty || !transaction.tags.isEmpty { withParts.append(transaction) }
                    staged += 1
                    if staged == 20_000 || withParts.count == 500 { try flush() }
                }
            }
            try flush()
        }

    }
}
