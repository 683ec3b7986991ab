extension StringProtocol {
    /// Without white space at either end.
    package var trimmed: String {
        let scalars = unicodeScalars
        func isText(_ scalar: Unicode.Scalar) -> Bool {
            (0x21...0x7E).contains(scalar.value) || !(scalar.properties.isWhitespace || scalar == "\u{FEFF}")
        }
        guard let first = scalars.firstIndex(where: isText), let last = scalars.lastIndex(where: isText) else {
            return ""
        }
        return String(self[first..<scalars.index(after: last)])
    }

    /// At most this many Unicode scalars, which is how SQLite measures length.
    package func cut(to length: Int) -> String {
        utf8.count <= length ? String(self) : String(String.UnicodeScalarView(unicodeScalars.prefix(length)))
    }

    /// In quotation marks and cut short, for a message.
    package var quoted: String {
        let start = cut(to: 80)
        return "\"\(start)\(start.utf8.count < utf8.count ? "…" : "")\""
    }

    /// With every control character as a space, so that a terminal or a line-based format shows it as text.
    package var withoutControlCharacters: String {
        guard unicodeScalars.contains(where: \.isControl) else { return String(self) }
        return String(String.UnicodeScalarView(unicodeScalars.map { $0.isControl ? " " : $0 }))
    }
}

extension String {
    package var nilIfEmpty: String? { isEmpty ? nil : self }

    /// Between two of these ASCII marks, with each one inside doubled, as SQL and CSV quote.
    package func enclosed(in mark: Unicode.Scalar) -> String {
        let markByte = UInt8(ascii: mark)
        var bytes: [UInt8] = []
        bytes.reserveCapacity(utf8.count + 2)
        bytes.append(markByte)
        for byte in utf8 {
            if byte == markByte { bytes.append(markByte) }
            bytes.append(byte)
        }
        bytes.append(markByte)
        return String(decoding: bytes, as: UTF8.self)
    }

    /// Throws `Malformed` if it has more Unicode scalars than this.
    package func limited(to limit: Int) throws -> String {
        guard utf8.count <= limit || unicodeScalars.count <= limit else {
            throw Malformed("must be at most \(limit) characters long", code: .tooLong, isPastLimit: true)
        }
        return self
    }

    /// A title or a name: trimmed, and not empty. Throws `Malformed`.
    package func asLabel(limit: Int) throws -> String {
        guard let label = trimmed.nilIfEmpty else { throw Malformed("must not be empty", code: .required) }
        return try label.limited(to: limit)
    }

    /// ` (did you mean "title"?)` if one candidate is a slip of the fingers away, else nothing.
    package func suggestion(among candidates: some Sequence<String>) -> String {
        guard utf8.count < 64 else { return "" }
        let typed = Array(lowercased().utf8)
        let near = candidates.filter { abs($0.utf8.count - typed.count) <= (typed.count + 2) / 3 }
        let scored = near.map { (editDistance(typed, Array($0.lowercased().utf8)), $0) }
        guard let (distance, best) = scored.min(by: <), distance <= Swift.max(1, (typed.count + 2) / 3) else {
            return ""
        }
        return " (did you mean \(best.quoted)?)"
    }
}

private func editDistance(_ left: [UInt8], _ right: [UInt8]) -> Int {
    var row = Array(0...right.count)
    for (line, byte) in left.enumerated() {
        var next = [line + 1]
        for (column, other) in right.enumerated() {
            next.append(min(row[column] + (byte == other ? 0 : 1), row[column + 1] + 1, next[column] + 1))
        }
        row = next
    }
    return row[right.count]
}

extension Unicode.Scalar {
    /// Whether it can move a cursor, break a line or turn text around.
    package var isControl: Bool {
        switch value {
        case ..<0x20, 0x7F...0x9F, 0x2028...0x202E, 0x2066...0x2069: true
        default: false
        }
    }
}

extension Int {
    /// `1 row`, `3 rows`.
    package func counting(_ noun: String) -> String {
        "\(self) \(noun)\(self == 1 ? "" : "s")"
    }

    package func padded(to width: Int) -> String {
        let digits = String(self)
        guard digits.utf8.count < width else { return digits }
        return String(repeating: "0", count: width - digits.utf8.count) + digits
    }
}

extension UInt8 {
    @inlinable package var isDigit: Bool { self &- 0x30 < 10 }
    @inlinable package var isHexDigit: Bool { isDigit || (self | 0x20) &- 0x61 < 6 }
    @inlinable package var isLetter: Bool { (self | 0x20) &- 0x61 < 26 }
    @inlinable package var isSpace: Bool { self == 0x20 || self == 0x09 || self == 0x0A || self == 0x0D }
    /// Whether it is part of a UTF-8 character of several bytes.
    @inlinable package var isNonASCII: Bool { self > 0x7F }
    @inlinable package var lowercased: UInt8 { self &- 0x41 < 26 ? self | 0x20 : self }

    package init(hexDigit value: UInt8) {
        self = value < 10 ? 0x30 + value : 0x57 + value
    }
}
