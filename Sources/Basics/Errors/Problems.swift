/// Gathers a request's problems, so that one error lists them all.
package struct Problems {
    private var found: [Problem] = []
    private var isPastLimit = false

    package init() {}

    package mutating func add(_ field: String, _ reason: String) {
        found.append(Problem(field: field, reason: reason))
    }

    /// The value that `parse` gives, or nil once its complaint is noted.
    package mutating func read<Value>(_ field: String, _ parse: () throws -> Value?) throws -> Value? {
        do {
            return try parse()
        } catch let error as Malformed {
            isPastLimit = isPastLimit || error.isPastLimit
            add(field, error.reason)
            return nil
        }
    }

    package mutating func read<Value>(_ field: String, _ input: Unchecked<Value>?) throws -> Value? {
        try read(field) { try input?.value() }
    }

    /// The value that `check` gives, or nil once the problems that it throws are noted.
    package mutating func gather<Value>(_ check: () throws -> Value) throws -> Value? {
        do {
            return try check()
        } catch let failure as Failure where !failure.problems.isEmpty {
            isPastLimit = isPastLimit || failure.kind == .limit
            found += failure.problems
            return nil
        }
    }

    package var isEmpty: Bool { found.isEmpty }
    package var failure: Failure { Failure(isPastLimit ? .limit : .validation, problems: found) }

    package func throwIfAny() throws {
        if !isEmpty { throw failure }
    }

    /// Reads a single value, failing at once.
    package static func check<Value>(_ field: String, line: Int? = nil, _ parse: () throws -> Value) throws -> Value {
        do {
            return try parse()
        } catch let error as Malformed {
            let problem = Problem(field: field, line: line, reason: error.reason)
            throw Failure(error.isPastLimit ? .limit : .validation, problems: [problem])
        }
    }
}
