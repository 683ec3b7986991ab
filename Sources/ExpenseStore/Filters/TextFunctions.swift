import Basics
import SQLite

extension Connection {
    /// Defines the SQL functions that look for their first argument in the others:
    ///
    /// - `has_text(text, title, notes)`, for a filter's `text`
    /// - `has_word(word, title, bank_title, notes)`, for its `search`
    /// - `has_prefix(prefix, title)`, which folds as a search does
    func defineTextFunctions() throws {
        try defineSearch("has_text", columnCount: 2, folding: .all) { $0.isFound(in: $1) }
        try defineSearch("has_word", columnCount: 3, folding: .search) { $0.isFound(in: $1) }
        try defineSearch("has_prefix", columnCount: 1, folding: .search) { $0.starts($1) }
    }

    private func defineSearch(
        _ name: String, columnCount: Int, folding: Folding,
        test: @escaping (TextSearch, UnsafeBufferPointer<UInt8>) -> Bool
    ) throws {
        try define(name, argumentCount: 1 + columnCount) { arguments in
            let search = arguments.cached(at: 0) { TextSearch(for: $0.text, folding: folding) }
            return (1...columnCount).contains { !arguments[$0].isNull && test(search, arguments[$0].utf8) }.sqlValue
        }
    }
}
