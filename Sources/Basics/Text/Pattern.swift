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
    /// The same without accents, if those are to be ignored.
    private let unaccented: NSRegularExpression?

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
        let ignoresAccents = folding.contains(.accents)
        expression = try compile(ignoresAccents ? source.precomposedStringWithCanonicalMapping : source)
        unaccented = ignoresAccents ? try compile(Pattern.withoutAccents(source)) : nil
    }

    package func matches(_ text: String, within budget: Budget) throws -> Bool {
        guard let unaccented else { return try find(expression, in: text, within: budget) }
        let plain = Folding.accents.apply(to: text)
        if try find(unaccented, in: plain, within: budget) { return true }
        // A range such as [À-ÿ] can only find the accented letters as they are.
        return try plain != text && find(expression, in: text.precomposedStringWithCanonicalMapping, within: budget)
    }

    /// This thread's processor time, so that a busy machine does not make a quick match look slow.
    private static var timeWorked: Duration {
        var time = timespec()
        clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time)
        return .seconds(time.tv_sec) + .nanoseconds(time.tv_nsec)
    }

    private func find(_ expression: NSRegularExpression, in text: String, within budget: Budget) throws -> Bool {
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
