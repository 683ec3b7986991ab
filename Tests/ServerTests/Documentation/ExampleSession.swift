import Foundation
import Testing

/// The examples in a Markdown page that share one server and store.
///
/// A fence marked `jsonrpc outlay [OPTIONS]` starts a session, and plain `jsonrpc` and `sql` fences continue it. In a
/// `jsonrpc` fence `-->` starts a message to send, `<--` the next one to arrive, and an indented line continues either.
/// The path after `--model` is relative to the repository.
struct ExampleSession: Sendable, CustomTestStringConvertible {
    struct Step: Sendable {
        enum Action { case send, receive, runSQL }

        let action: Action
        var text: String
        let location: SourceLocation
    }

    let heading: String
    let options: [String]
    var steps: [Step] = []

    var testDescription: String { heading }

    static func all(in page: String) throws -> [ExampleSession] {
        let path = Repository.path(page)
        let lines = try String(contentsOfFile: path, encoding: .utf8).components(separatedBy: "\n")
        var reader = ExampleReader()
        for (number, line) in zip(1..., lines) {
            try reader.read(line, at: SourceLocation(fileID: "Outlay/\(page)", filePath: path, line: number, column: 1))
        }
        return reader.sessions
    }
}

private struct ExampleReader {
    private(set) var sessions: [ExampleSession] = []
    private var heading = ""
    /// The language of the open fence, if there is one.
    private var language: String?

    mutating func read(_ line: String, at location: SourceLocation) throws {
        if line.hasPrefix("```") {
            try readFence(line.dropFirst(3).split(separator: " ").map(String.init), at: location)
        } else if language == nil, line.hasPrefix("#") {
            heading = String(line.drop { $0 == "#" || $0 == " " })
        } else if language == "jsonrpc", line.hasPrefix("-->") || line.hasPrefix("<--") {
            let action: ExampleSession.Step.Action = line.hasPrefix("-->") ? .send : .receive
            try add(.init(action: action, text: "\(line.dropFirst(3))", location: location))
        } else if language == "jsonrpc", line.hasPrefix(" ") {
            try extendLastStep(with: line, at: location)
        } else if language == "sql" {
            try extendLastStep(with: line + "\n", at: location)
        } else if line.hasPrefix("-->") || (language == "jsonrpc" && !line.isEmpty) {
            throw Failure("\(location): this line would not be run")
        }
    }

    private mutating func readFence(_ words: [String], at location: SourceLocation) throws {
        language = language == nil ? words.first ?? "" : nil
        if words.starts(with: ["jsonrpc", "outlay"]) {
            let options = zip(words.dropFirst(), words.dropFirst(2)).map { previous, word in
                previous == "--model" ? Repository.path(word) : word
            }
            sessions.append(ExampleSession(heading: heading, options: options))
        } else if language == "sql" {
            try add(.init(action: .runSQL, text: "", location: location))
        }
    }

    private mutating func add(_ step: ExampleSession.Step) throws {
        guard !sessions.isEmpty else { throw Failure("\(step.location): no `jsonrpc outlay` fence comes before this") }
        sessions[sessions.count - 1].steps.append(step)
    }

    private mutating func extendLastStep(with text: String, at location: SourceLocation) throws {
        guard let step = sessions.last?.steps.indices.last else { throw Failure("\(location): nothing to continue") }
        sessions[sessions.count - 1].steps[step].text += text
    }
}
