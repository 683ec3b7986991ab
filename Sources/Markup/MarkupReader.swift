import Basics

/// Reads the tags and text of XML, and of the SGML in which OFX 1 is written, as a stream.
///
/// Foundation's `XMLParser` cannot read SGML, and on Linux needs libxml2, so this is written here.
///
/// Only the five standard entities and character references are resolved. A document type is refused if it declares
/// anything, so nothing can be fetched or expanded.
package struct MarkupReader {
    package enum Token: Equatable {
        /// Names come without their namespace prefix.
        case open(String, attributes: [String: String])
        case close(String)
        case text(String)
    }

    private var stream: ByteStream
    private var pending: [Token] = []

    package init(_ stream: ByteStream) {
        self.stream = stream
    }

    package var line: Int { stream.line }

    package func fault(_ reason: String) -> Failure {
        Failure(problems: [Problem(line: line, reason: reason)])
    }

    package var cutShort: Failure { fault("the file is cut short; it may be an unfinished download") }

    /// Nil at the end. Text that is only white space is passed over.
    package mutating func next() throws -> Token? {
        var text: [UInt8] = []
        while pending.isEmpty {
            var run: [UInt8] = []
            try stream.append(to: &run) { $0 != UInt8(ascii: "<") }
            if !text.isEmpty || !run.allSatisfy(\.isSpace) { text += MarkupReader.resolvingEntities(in: run) }
            guard text.count < 1 << 20 else { throw fault("has a value of more than 1 MiB") }
            guard try stream.take("<") else { break }
            if try stream.take("?") {
                _ = try content(until: ">")
            } else if try stream.take("!") {
                text += try declaration()
            } else if try stream.peek().map(MarkupReader.startsTag) ?? true {
                try tag()
            } else {
                text.append(UInt8(ascii: "<"))
            }
        }
        if !text.allSatisfy(\.isSpace) { return .text(String(decoding: text, as: UTF8.self)) }
        return pending.popLast()
    }

    private static func startsTag(_ byte: UInt8) -> Bool {
        byte.isLetter || byte == UInt8(ascii: "/") || byte == UInt8(ascii: "_")
    }

    private mutating func content(until end: String) throws -> [UInt8] {
        var bytes: [UInt8] = []
        repeat {
            try stream.append(to: &bytes) { $0 != UInt8(ascii: ">") }
            guard let last = try stream.next(), bytes.count < 1 << 20 else { throw cutShort }
            bytes.append(last)
        } while !bytes.suffix(end.utf8.count).elementsEqual(end.utf8)
        return bytes.dropLast(end.utf8.count)
    }

    /// After `<!`. Returns the text of a CDATA section.
    private mutating func declaration() throws -> [UInt8] {
        if try stream.take("[") { return Array(try content(until: "]]>").dropFirst("CDATA[".utf8.count)) }
        if try stream.take("-") {
            _ = try content(until: "-->")
        } else if try content(until: ">").contains(UInt8(ascii: "[")) {
            throw fault("declares XML entities of its own, which are never expanded")
        }
        return []
    }

    private mutating func name() throws -> String {
        var bytes: [UInt8] = []
        try stream.append(to: &bytes) { !$0.isSpace && !(0x3C...0x3E).contains($0) && $0 != UInt8(ascii: "/") }
        while try stream.peek()?.isSpace == true { try stream.next() }
        let start = bytes.lastIndex(of: UInt8(ascii: ":")).map { $0 + 1 } ?? 0
        return String(decoding: bytes[start...], as: UTF8.self)
    }

    private mutating func tag() throws {
        let isClosing = try stream.take("/")
        let tag = try name()
        var attributes: [String: String] = [:]
        var isEmpty = false
        while try !stream.take(">") {
            guard let byte = try stream.peek() else { throw cutShort }
            guard byte != UInt8(ascii: "<"), attributes.count < 256 else {
                throw fault("the tag \(tag.quoted) is not closed")
            }
            isEmpty = try stream.take("/")
            let key = try name()
            if try stream.take("=") { attributes[key] = try attributeValue() }
        }
        pending = isClosing ? [.close(tag)] : (isEmpty ? [.close(tag)] : []) + [.open(tag, attributes: attributes)]
    }

    private mutating func attributeValue() throws -> String {
        while try stream.peek()?.isSpace == true { try stream.next() }
        guard let quote = try stream.peek(), "\"'".utf8.contains(quote) else { return try name() }
        try stream.next()
        var value: [UInt8] = []
        try stream.append(to: &value) { $0 != quote }
        try stream.next()
        return String(decoding: MarkupReader.resolvingEntities(in: value), as: UTF8.self)
    }

    /// Banks write bare ampersands, so whatever is no known entity stays as it is.
    private static func resolvingEntities(in bytes: [UInt8]) -> [UInt8] {
        var result: [UInt8] = []
        var rest = bytes[...]
        while let start = rest.firstIndex(of: UInt8(ascii: "&")) {
            result += rest[..<start]
            rest = rest[(start + 1)...]
            if let end = rest.prefix(10).firstIndex(of: UInt8(ascii: ";")),
                let scalar = entity(String(decoding: rest[..<end], as: UTF8.self))
            {
                result += scalar.utf8
                rest = rest[(end + 1)...]
            } else {
                result.append(UInt8(ascii: "&"))
            }
        }
        return result + rest
    }

    private static func entity(_ name: String) -> Unicode.Scalar? {
        guard name.hasPrefix("#") else {
            return ["amp": "&", "lt": "<", "gt": ">", "quot": "\"", "apos": "'", "nbsp": " "][name.lowercased()]
        }
        let isHex = name.lowercased().hasPrefix("#x")
        return UInt32(name.dropFirst(isHex ? 2 : 1), radix: isHex ? 16 : 10).flatMap {
            $0 == 0 ? nil : Unicode.Scalar($0)
        }
    }
}
