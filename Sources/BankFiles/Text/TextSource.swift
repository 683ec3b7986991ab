import Basics
import Foundation

/// A file's bytes as UTF-8, whatever they were written in.
struct TextSource {
    private static let chunkSize = 1 << 16
    private static let marks: [(bytes: [UInt8], encoding: String)] = [
        ([0xFF, 0xFE, 0, 0], "utf-32le"), ([0, 0, 0xFE, 0xFF], "utf-32be"), ([0xEF, 0xBB, 0xBF], "utf-8"),
        ([0xFF, 0xFE], "utf-16le"), ([0xFE, 0xFF], "utf-16be"),
    ]
    /// Files labelled with these use the wider Windows set in practice, as browsers also assume.
    private static let aliases: [String: String] = [
        "utf8": "utf-8", "utf-8-sig": "utf-8", "latin1": fallback, "latin-1": fallback, "iso-8859-1": fallback,
        "cp1252": fallback,
        "1252": fallback, "ansi": fallback, "ascii": fallback, "us-ascii": fallback, "macroman": "macintosh",
        "mac-roman": "macintosh",
    ]
    static let fallback = "windows-1252"

    private let source: ByteSource
    private let start: Int
    let encoding: String
    /// Whether nothing in the file or the options says which single-byte set it uses.
    private(set) var isEncodingGuessed = false
    private var isCheckedUTF8 = false

    init(_ source: ByteSource, encoding given: String?) throws {
        self.source = source
        let head = try source.read(0, 4096)
        try FileKind.refuseBinary(head)
        let mark = TextSource.marks.first { head.starts(with: $0.bytes) }
        let wide = mark?.encoding ?? TextSource.unmarkedUTF16(head)
        start = mark?.bytes.count ?? 0
        if let name = given.map(TextSource.canonical) {
            encoding = wide.flatMap { $0.hasPrefix(name) ? $0 : nil } ?? name
            guard EncodingConverter(from: encoding) != nil else {
                throw Failure.invalid(
                    "options.encoding", "must be an encoding that iconv knows, such as windows-1250, not \(name.quoted)"
                )
            }
        } else if let wide {
            encoding = wide
        } else if try TextSource.isUTF8(source) {
            encoding = "utf-8"
            isCheckedUTF8 = true
        } else {
            let declared = TextSource.declaredEncoding(in: head).flatMap {
                $0.hasPrefix("utf") || EncodingConverter(from: $0) == nil ? nil : $0
            }
            encoding = declared ?? TextSource.fallback
            isEncodingGuessed = declared == nil
        }
    }

    func decoded(as name: String) throws -> TextSource {
        try TextSource(source, encoding: name)
    }

    private static func canonical(_ name: String) -> String {
        let lowered = name.trimmed.lowercased()
        return aliases[lowered]
            ?? (lowered.utf8.count == 4 && lowered.hasPrefix("125") ? "windows-\(lowered)" : lowered)
    }

    /// Statements are mostly ASCII, which in UTF-16 makes every other byte zero.
    private static func unmarkedUTF16(_ head: [UInt8]) -> String? {
        let zeros = [0, 1].map { parity in head.indices.count { $0 % 2 == parity && head[$0] == 0 } }
        if zeros[1] > head.count / 8, zeros[0] * 8 < zeros[1] { return "utf-16le" }
        return zeros[0] > head.count / 8 && zeros[1] * 8 < zeros[0] ? "utf-16be" : nil
    }

    private static func declaredEncoding(in head: [UInt8]) -> String? {
        let text = String(decoding: head.prefix(400), as: UTF8.self).lowercased()
        guard let label = text.range(of: "charset:") ?? text.range(of: "encoding=") else { return nil }
        let value = text[label.upperBound...].drop { "\"' ".contains($0) }.prefix {
            $0.isLetter || $0.isNumber || "-_".contains($0)
        }
        return value.isEmpty ? nil : canonical(String(value))
    }

    private static func isUTF8(_ source: ByteSource) throws -> Bool {
        var offset = 0
        while case let bytes = try source.read(offset, chunkSize), !bytes.isEmpty {
            // A character may straddle the chunk's end, so the last one is left for the next chunk.
            let end =
                bytes.count < chunkSize ? bytes.count : bytes.suffix(4).lastIndex { $0 & 0xC0 != 0x80 } ?? bytes.count
            guard String(validating: bytes[..<end], as: UTF8.self) != nil else { return false }
            offset += end
        }
        return true
    }

    func stream() -> ByteStream {
        var offset = start
        if isCheckedUTF8 {
            return ByteStream { [source] in
                let bytes = try source.read(offset, TextSource.chunkSize)
                offset += bytes.count
                return bytes
            }
        }
        let converter = EncodingConverter(from: encoding)
        return ByteStream { [source, encoding] in
            while true {
                let bytes = try source.read(offset, TextSource.chunkSize)
                offset += bytes.count
                guard let converted = converter?.convert(bytes, replacesInvalid: encoding == TextSource.fallback) else {
                    let reason =
                        bytes.isEmpty
                        ? "is cut short in the middle of a character"
                        : "is not all valid \(encoding); set the option encoding"
                    throw Failure(.validation, "the file \(reason)")
                }
                if bytes.isEmpty || !converted.isEmpty { return converted }
            }
        }
    }

    /// The start of the text, enough to tell its format by.
    func head() throws -> String {
        var stream = stream()
        var bytes: [UInt8] = []
        while try stream.peek()?.isSpace == true { try stream.next() }
        while bytes.count < 8192, let byte = try stream.next() { bytes.append(byte) }
        return String(decoding: bytes, as: UTF8.self)
    }
}
