import Basics

/// The longest texts, in Unicode scalars.
package enum TextLimit {
    /// Titles and every kind of name.
    package static let title = 1000
    package static let notes = 100_000
}

extension String {
    func limited(to limit: Int) throws -> String {
        guard utf8.count <= limit || unicodeScalars.count <= limit else {
            throw Malformed("must be at most \(limit) characters long", isPastLimit: true)
        }
        return self
    }

    /// A title or a name.
    func asLabel() throws -> String {
        guard let label = trimmed.nilIfEmpty else { throw Malformed("must not be empty") }
        return try label.limited(to: TextLimit.title)
    }
}

extension Failure {
    /// A create was given the id of a record with other content.
    static func idTaken(_ noun: String, _ id: RecordID) -> Failure {
        Failure(.conflict, "a \(noun) with the id \(id) exists already, with other content")
    }
}

func checkVersion(_ version: Int64, of noun: String, against expected: Int64?) throws {
    if let expected, expected != version {
        throw Failure(.conflict, "the \(noun) has changed: its version is \(version), not \(expected)")
    }
}

/// Params that name one record.
package struct RecordParams: Decodable {
    package var id: Unchecked<RecordID>
}

/// Params that name several records.
package struct RecordsParams: Decodable {
    package var ids: [Unchecked<RecordID>]
}

package struct UpdatedCount: Codable, Equatable {
    package let updated: Int
}
