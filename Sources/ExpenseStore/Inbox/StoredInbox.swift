import Basics
import Expenses
import ObjectGraph
import SQLite

struct StoredInbox<Database: Reader>: StoredRepository, InboxReader {
    let database: Database

    init(_ database: Database) {
        self.database = database
    }

    var learning: any LearningReader { StoredLearning(database) }

    func inbox(of selection: Selection) throws -> Inbox {
        var uncategorised = selection
        uncategorised.categories = .uncategorised
        var matches = try SelectionSQL(uncategorised, in: database)
        matches.startsFromCategories = true
        var keys = matches.keys
        if selection.categories?.includesUncategorised == false {
            // A split can be in a category, and still have a part in none.
            keys = "SELECT * FROM (\(keys)) INTERSECT SELECT * FROM (\(try SelectionSQL(selection, in: database).keys))"
        }
        let make = { [keys] in try KeptInbox(keys, matches.directory, on: connection) }
        // The whole inbox is asked for again and again, so the store keeps it.
        guard selection == Selection() else {
            return try database.kept(keys, following: "Transaction", make: make).inbox
        }
        return try database.followed(KeptInbox.self, following: "Transaction", make: make).inbox
    }

    func labels(of keys: [StoredKey]) throws -> [(id: RecordID, text: String)] {
        try connection.rows(
            "SELECT t.id AS id, coalesce(bank_title, title) AS text FROM \(SQL.transactions(keys)) ORDER BY wanted.key"
        ) { ($0["id"].id, $0["text"].text) }
    }
}

extension StoredInbox: InboxRepository where Database == Writer {
    var rules: StoredRules<Writer> { StoredRules(database) }

    func file(_ filings: [Filing]) throws -> Int {
        let changed = try database.keysChanged(in: "Transaction") { try filings.forEach(file) }
        return try connection.count("SELECT count(*) FROM \(changed)")
    }

    private func file(_ filing: Filing) throws {
        let transactions = StoredTransactions(database)
        let keys = SQL.list(filing.keys)
        if let category = filing.categoryID {
            try transactions.fileUncategorised(keys, under: database.key(of: category, in: "Category"))
        }
        guard let title = filing.title else { return }
        let automatic: SQL = "(SELECT key FROM transactions AS t WHERE key IN \(keys) AND \(SQL.hasAutomaticTitle))"
        let renamed = filing.replacesPersonalTitles ? keys : automatic
        if filing.makesRule {
            try transactions.setAutomaticTitle(title, of: renamed)
        } else {
            try transactions.retitle(renamed, to: title)
        }
    }
}
