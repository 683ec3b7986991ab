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
    /// Puts a text in the form that the expression was written for.
    private let prepare: (String) -> String

    /// Throws `Malformed`.
    package init(_ source: String, matchesWhole: Bool, ignoring folding: Folding = []) throws {
        var options = NSRegularExpression.Options.dotMatchesLineSeparators
        if folding.contains(.letterCase) { options.insert(.caseInsensitive) }
        func compile(_ text: String) throws -> NSRegularExpression {
            // Tried bare first, or an unbalanced one could close the group that is put around it.
            guard text.isEmpty || (try? NSRegularExpression(pattern: text)) != nil,
                let expression = try? NSRegularExpression(
                    pattern: matchesWhole ? "\\A(?:\(text))\\z" : "(?:\(text))", options: options)
            else { throw Malformed("must be a valid regular expression, not \(source.quoted)") }
            return expression
        }
        self.source = source
        guard folding.contains(.accents) else {
            expression = try compile(source)
            prepare = { $0 }
            return
        }
        let composed = source.precomposedStringWithCanonicalMapping
        if let unaccented = Pattern.withoutAccents(composed) {
            expression = try compile(unaccented)
            prepare = Folding.accents.apply
        } else {
            expression = try compile(composed)
            prepare = \.precomposedStringWithCanonicalMapping
        }
    }

    /// This thread's processor time, so that a busy machine does not make a quick match look slow.
    private static var timeWorked: Duration {
        var time = timespec()
        clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time)
        return .seconds(time.tv_sec) + .nanoseconds(time.tv_nsec)
    }

    package func matches(_ original: String, within budget: Budget) throws -> Bool {
        let text = prepare(original)
        let start = Pattern.timeWorked
        var isFound = false
        var isStopped = false
        let whole = NSRange(location: 0, length: text.utf16.count)
        expression.enumerateMatches(in: text, options: [.reportProgress, .reportCompletion], range: whole) {
            match, flags, stop in
            isFound = isFound || match != nil
            isStopped =
                isStopped || flags.contains(.internalError)
                || (flags.contains(.progress) && Pattern.timeWorked - start > budget.left)
            if isFound || isStopped { stop.pointee = true }
        }
        let taken = Pattern.timeWorked - start
        if taken > .milliseconds(1) { budget.left -= taken }
        guard isFound || !isStopped, budget.left > .zero else {
            throw Failure(.limit, "the pattern \(source.quoted) takes too long to match, and was stopped")
        }
        return isFound
    }
}
