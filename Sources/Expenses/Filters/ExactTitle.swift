import Basics
import Foundation

/// A whole title to look for.
///
/// An accented letter may be stored as one code point, or as a letter and an accent. A report by title counts both as
/// one title, so a filter looks for both.
package struct ExactTitle: Equatable, Sendable {
    /// Each spelling's UTF-8. As strings they would all be equal, but SQLite compares bytes.
    private let spellingBytes: [[UInt8]]

    init(_ title: String) {
        let forms = [title, title.precomposedStringWithCanonicalMapping, title.decomposedStringWithCanonicalMapping]
        spellingBytes = forms.map { Array($0.utf8) }.uniqued()
    }

    package var spellings: [String] { spellingBytes.map { String(decoding: $0, as: UTF8.self) } }
}
