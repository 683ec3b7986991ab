import Foundation

enum Framing: CaseIterable, Sendable {
    case lines
    case lsp

    func frame(_ body: [UInt8]) -> [UInt8] {
        switch self {
        case .lines: body + [0x0A]
        case .lsp: Array("Content-Length: \(body.count)\r\n\r\n".utf8) + body
        }
    }

    /// Removes the first message from `buffer`, if all of it has arrived.
    func takeMessage(from buffer: inout [UInt8]) throws -> JSON? {
        guard let newline = Self.firstNewline(in: buffer) else { return nil }
        var body = 0..<newline
        var end = newline + 1
        if self == .lsp {
            guard buffer.count >= newline + 3 else { return nil }
            let header = String(decoding: buffer[..<(newline + 3)], as: UTF8.self)
            guard let length = Int(header.filter(\.isNumber)), header == "Content-Length: \(length)\r\n\r\n" else {
                throw Failure("Not the exact LSP header: \(header.debugDescription)")
            }
            end = newline + 3 + length
            guard buffer.count >= end else { return nil }
            body = (newline + 3)..<end
        }
        let message = try JSON(parsing: Array(buffer[body]))
        buffer.removeFirst(end)
        return message
    }

    /// `firstIndex(of:)` takes seconds over a large reply in a debug build.
    private static func firstNewline(in buffer: [UInt8]) -> Int? {
        buffer.withUnsafeBytes { bytes in
            guard let start = bytes.baseAddress, let found = memchr(start, 0x0A, bytes.count) else { return nil }
            return UnsafeRawPointer(found) - start
        }
    }
}

extension JSON {
    /// A request, or a notification if it has no `id`.
    static func request(_ method: String, _ params: JSON = .absent, id: JSON = .absent) -> JSON {
        ["jsonrpc": "2.0", "id": id, "method": .string(method), "params": params]
    }
}
