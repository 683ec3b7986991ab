import Foundation

extension Server {
    @discardableResult
    func importFile(_ text: String, _ params: JSON = [:]) throws -> JSON {
        try call("import/run", .upload(text, params))
    }

    /// The `added`, `known` and `skipped` of an import.
    func importCounts(_ text: String, _ params: JSON = [:]) throws -> JSON {
        let result = try importFile(text, params)
        return [result["added"], result["known"], result["skipped"]]
    }

    /// The questions that an import must stop at.
    func questions(about text: String, _ params: JSON = [:]) throws -> JSON {
        let error = try refusal("import/run", .upload(text, params))
        guard error.code == .ambiguous else { throw Failure("Not a question: \(error)") }
        return error.data["questions"]
    }

    /// One line for each transaction, oldest first.
    func booked(_ members: [String] = ["date", "signedAmount", "title"], filter: JSON = [:]) throws -> JSON {
        let rows = try rows("transaction/list", ["ascending": true, "limit": 10_000, "filter": filter])
        return .strings(rows.elements.map { $0.line(members) })
    }

    /// The text of an export.
    func exported(_ format: String, filter: JSON = [:]) throws -> String {
        let folder = try TemporaryFolder()
        try call("export/run", ["format": .string(format), "path": .string(folder["out"]), "filter": filter])
        return String(decoding: try folder.read("out"), as: UTF8.self)
    }
}

extension JSON {
    /// Params for `import/run`.
    static func upload(_ text: String, _ params: JSON = [:]) -> JSON {
        upload(bytes: Array(text.utf8), params)
    }

    static func upload(bytes: [UInt8], _ params: JSON = [:]) -> JSON {
        params.merging(["dataBase64": .string(Data(bytes).base64EncodedString())])
    }
}
