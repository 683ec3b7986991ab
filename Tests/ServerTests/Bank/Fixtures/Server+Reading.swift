extension Server {
    /// Imports a file, and gives each row that was read as its amount and title.
    func rowsRead(from text: String, _ options: JSON = [:]) throws -> JSON {
        try importFile(text, ["options": options]).rowsRead
    }

    /// Each question as its option, or as its column's role.
    func asked(about text: String, _ options: JSON = [:]) throws -> JSON {
        let questions = try questions(about: text, ["options": options]).elements
        return .strings(questions.compactMap { $0["column"].string ?? $0["option"].string })
    }

    /// A server whose default account is a credit card.
    static func withCard() throws -> Server {
        let server = try Server()
        try server.call("account/update", ["id": try server.rows("account/list")[0]["id"], "kind": "credit"])
        return server
    }
}

extension JSON {
    /// For the result of an import.
    var rowsRead: JSON { .strings(self["preview"].elements.map { $0.line(["signedAmount", "title"]) }) }
    var skippedLines: JSON { self["skippedRows"].each("line") }
}
