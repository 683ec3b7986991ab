import Foundation

/// A regular expression in ICU's syntax that cannot run for ever.
package struct Pattern {
    /// The time that slow matches may take in all. One budget serves a whole request, however many rows it tries.
    package final class Budget {
        fileprivate var left = Duration.seconds(1)

        package init() {}

        package func renew() {
            left = .seconds(1)
        }
    }

    private let source: String
    private let expression: NSRegularExpression

    /// Throws `Malformed`.
    package init(_ source: String, matchesWhole: Bool, ignoresCase: Bool = false) throws {
        self.source = source
        let options: NSRegularExpression.Options =
            ignoresCase ? [.dotMatchesLineSeparators, .caseInsensitive] : .dotMatchesLineSeparators
        // Tried bare first, or an unbalanced one could close the group that is put around it.
        guard source.isEmpty || (try? NSRegularExpression(pattern: source)) != nil,
            let expression = try? NSRegularExpression(
                pattern: matchesWhole ? "\\A(?:\(source))\\z" : "(?:\(source))", options: options)
        else { throw Malformed("must be a valid regular expression, not \(source.quoted)") }
        self.expression = expression
    }

    package func matches(_ text: String, within budget: Budget) throws -> Bool {
        let start = ContinuousClock.now
        var isFound = false
        var isStopped = false
        let whole = NSRange(location: 0, length: text.utf16.count)
        expression.enumerateMatches(in: text, options: [.reportProgress, .reportCompletion], range: whole) {
            match, flags, stop in
            isFound = isFound || match != nil
            isStopped = isStopped || flags.contains(.internalError) || start.duration(to: .now) > budget.left
            if isFound || isStopped { stop.pointee = true }
        }
        let taken = start.duration(to: .now)
        if taken > .milliseconds(1) { budget.left -= taken }
        guard isFound || !isStopped else {
            throw Failure(.limit, "the pattern \(source.quoted) takes too long to match, and was stopped")
        }
        return isFound
    }
}
