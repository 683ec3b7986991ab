import JSON

/// What a write returns: the result for the client, and a sentence for the history.
package struct Written<Output> {
    package let result: Output
    /// For a person, such as `Deleted 3 transactions`.
    package let summary: String

    package init(_ result: Output, summary: String) {
        self.result = result
        self.summary = summary
    }
}

extension Written where Output: Encodable {
    func encoded() throws -> Written<EncodedJSON> {
        Written<EncodedJSON>(try EncodedJSON(encoding: result), summary: summary)
    }
}

extension Written where Output == Empty {
    /// The summary of an update, which may have changed a name.
    package static func summary(changing noun: String, from oldName: String, to newName: String) -> String {
        oldName == newName ? "Changed \(noun) \(newName)" : "Renamed \(noun) \(oldName) to \(newName)"
    }

    package init(summary: String) {
        self.init(Empty(), summary: summary)
    }
}
