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
