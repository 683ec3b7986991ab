import Basics
import Expenses
import ObjectGraph
import SQLite

extension ExpenseStore: TagRepository {
    package func tags() throws -> [Tag] {
        try connection.rows(
            "SELECT id, name, (SELECT count(*) FROM transaction_tags WHERE tag_key = tags.key) FROM tags"
        ) {
            Tag(id: $0[0].id, name: $0[1].text, transactionCount: $0[2].int)
        }
    }

    package func rename(tag: String, to name: String) throws {
        let key = try existingTag(tag)
        guard let other = try connection.integer(.tagKey(named: name)), other != key else {
            try editor.update(entity("Tag"), keys: .list([key]), [("name", name)])
            return
        }
        for table in ["transaction", "rule"] {
            try connection.execute(
                """
                INSERT INTO \(raw: table)_tags (\(raw: table)_key, tag_key, position)
                SELECT \(raw: table)_key, \(other), position FROM \(raw: table)_tags WHERE tag_key = \(key) ON CONFLICT DO NOTHING
                """)
        }
        try delete(tag: tag)
    }

    package func delete(tag: String) throws {
        try editor.delete(entity("Tag"), keys: .list([existingTag(tag)]))
        try editor.applyDeletes()
    }

    private func existingTag(_ name: String) throws -> Int64 {
        guard let key = try connection.integer(.tagKey(named: name)) else {
            throw Failure(.notFound, "no tag is named \(name.quoted)")
        }
        return key
    }

    /// The key of the tag with this name, which is made if it is new.
    func makeTag(_ name: String) throws -> Int64 {
        try connection.integer(.tagKey(named: name)) ?? editor.insert(entity("Tag"), [("name", name)])
    }

    /// Puts a tag after the others on each of these transactions that lacks it.
    func addTag(_ name: String, to keys: SQL) throws {
        guard try connection.exists("SELECT 1 FROM \(keys)") else { return }
        try connection.execute(
            """
            INSERT INTO transaction_tags (transaction_key, tag_key, position)
            SELECT t.key, \(makeTag(name)), (SELECT coalesce(max(position), 0) + 1 FROM transaction_tags WHERE transaction_key = t.key)
            FROM transactions AS t WHERE t.key IN \(keys) ON CONFLICT DO NOTHING
            """)
    }
}

extension SQL {
    static func tagKey(named name: String) -> SQL {
        "SELECT key FROM tags WHERE \(SQL.folded("name", .letterCase)) = \(Folding.letterCase.apply(to: name))"
    }
}
