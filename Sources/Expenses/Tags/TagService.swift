import Basics
import Methods

package struct Tag: QueryRow {
    package static let mostPerTransaction = 100

    package let id: RecordID
    package let name: String
    package let transactionCount: Int

    package init(id: RecordID, name: String, transactionCount: Int) {
        self.id = id
        self.name = name
        self.transactionCount = transactionCount
    }

    package var rowID: String { id.text }

    /// Checked names, less repeats in any letter case.
    static func names(_ given: [String]) throws -> [String] {
        var seen = Set<String>()
        let names = try given.map { try $0.asLabel() }.filter { seen.insert(Folding.letterCase.apply(to: $0)).inserted }
        guard names.count <= mostPerTransaction else {
            throw Malformed("may hold at most \(mostPerTransaction) tags", isPastLimit: true)
        }
        return names
    }
}

/// Tags are named in any letter case.
package protocol TagReader {
    func tags() throws -> [Tag]
}

package protocol TagRepository: TagReader {
    /// Merges the two if the new name is another tag's.
    func rename(tag: String, to name: String) throws
    func delete(tag: String) throws
}

package struct TagService<Repository: TagReader> {
    package struct Renaming: Decodable {
        var name: String
        var newName: String
    }

    package struct Name: Decodable {
        var name: String
    }

    private let repository: Repository

    package init(_ repository: Repository) {
        self.repository = repository
    }

    package func list(_ params: Empty) throws -> QueryResult<Tag, CountSummary> {
        let keyed = try repository.tags().map { (key: Folding.all.apply(to: $0.name), tag: $0) }
        return QueryResult(rows: keyed.sorted { ($0.key, $0.tag.name) < ($1.key, $1.tag.name) }.map(\.tag))
    }

}

extension TagService where Repository: TagRepository {
    package func rename(_ params: Renaming) throws -> Empty {
        try repository.rename(tag: params.name.trimmed, to: Problems.check("newName", params.newName.asLabel))
        return Empty()
    }

    package func delete(_ params: Name) throws -> Empty {
        try repository.delete(tag: params.name.trimmed)
        return Empty()
    }
}
