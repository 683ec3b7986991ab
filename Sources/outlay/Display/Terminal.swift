import Basics
import Foundation
import JSON
import System

/// Standard output and error. Nothing that a person typed or a bank sent can act on the terminal through these.
enum Terminal {
    static let usesColor =
        FileDescriptor.standardOutput.isTerminal && ProcessInfo.processInfo.environment["NO_COLOR"]?.nilIfEmpty == nil
        && ProcessInfo.processInfo.environment["TERM"] != "dumb"

    /// Whether a person is typing, and sees both streams.
    static var isInteractive: Bool {
        [FileDescriptor.standardInput, .standardOutput, .standardError].allSatisfy(\.isTerminal)
    }

    /// The columns and lines of the window, or nil if output goes elsewhere.
    static var size: (width: Int, height: Int)? {
        var window = winsize()
        guard ioctl(STDOUT_FILENO, UInt(TIOCGWINSZ), &window) == 0, window.ws_col > 0 else { return nil }
        return (Int(window.ws_col), Int(window.ws_row))
    }

    /// For lines that are safe already: a table's, or the program's own.
    static func print(_ lines: [String]) throws {
        try write(lines.map { $0 + "\n" }.joined())
    }

    /// The same, for part of a line.
    static func write(_ text: String) throws {
        try FileDescriptor.standardOutput.write(Array(text.utf8))
    }

    static func print(text: String) throws {
        try print([text.withoutControlCharacters])
    }

    /// JSON lets some control characters stand unescaped, and this does not.
    static func print(json: JSON) throws {
        var line = ""
        for scalar in EncodedJSON(json).text.unicodeScalars {
            if scalar.isControl {
                line += String(format: "\\u%04x", scalar.value)
            } else {
                line.unicodeScalars.append(scalar)
            }
        }
        try print([line])
    }

    static func complain(_ message: String) {
        status("outlay: \(message.withoutControlCharacters)\n")
    }

    static func status(_ text: String) {
        try? FileDescriptor.standardError.write(Array(text.utf8))
    }
}
