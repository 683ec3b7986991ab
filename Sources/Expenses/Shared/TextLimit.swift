import Basics
import Methods

/// The longest texts, in Unicode scalars.
package enum TextLimit {
    /// Titles and every kind of name.
    package static let title = 1000
    package static let notes = 100_000
}

extension String {
    /// A title or a name.
    func asLabel() throws -> String {
        try asLabel(limit: TextLimit.title)
    }
}

extension Array {
    /// A list of ids or names to match. Throws `Malformed` if it is longer than a page can be.
    func limitedAsList() throws -> [Element] {
        guard count <= PageSize.largest else {
            throw Malformed("may list at most \(PageSize.largest)", code: .tooMany, isPastLimit: true)
        }
        return self
    }
}
