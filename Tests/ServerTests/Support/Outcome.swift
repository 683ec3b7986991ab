/// How a process ended.
struct Outcome {
    /// The exit status, or minus the signal that ended it.
    let status: Int32
    let output: [UInt8]
    let errorText: String

    var text: String { String(decoding: output, as: UTF8.self) }

    var errorLines: [Substring] { errorText.split(separator: "\n") }

    /// The whole output as an array of messages. Any byte outside a frame is a failure.
    func messages(_ framing: Framing = .lines) throws -> JSON {
        var rest = output
        var messages: [JSON] = []
        while let message = try framing.takeMessage(from: &rest) { messages.append(message) }
        guard rest.isEmpty else { throw Failure("Stray output: \(String(decoding: rest, as: UTF8.self))") }
        return .array(messages)
    }
}
