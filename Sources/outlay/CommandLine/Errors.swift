/// A mistake on the command line.
struct UsageError: Error {
    let message: String

    init(_ message: String) {
        self.message = message
    }
}

/// A command that could not be done, in the shell's own words.
struct CommandError: Error {
    let message: String
    /// Lines to show below the message. They are safe already, as a table's are.
    let details: [String]

    init(_ message: String, details: [String] = []) {
        self.message = message
        self.details = details
    }
}
