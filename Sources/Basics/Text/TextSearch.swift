import Foundation

/// Finds one literal text in many others, ignoring case and accents.
///
/// A search runs once per row of a scan, so it folds into a reused buffer and remembers each character's folding.
package final class TextSearch {
    private var needle: [UInt8] = []
    private var buffer: [UInt8] = []
    private var foldedScalars: [Unicode.Scalar: [UInt8]] = [:]

    package init(for text: String) {
        var text = text
        let count = text.withUTF8 { fold($0) }
        needle = Array(buffer[..<count])
    }

    package func isFound(in text: String) -> Bool {
        var text = text
        return text.withUTF8 { isFound(in: $0) }
    }

    package func isFound(in utf8: UnsafeBufferPointer<UInt8>) -> Bool {
        let count = fold(utf8)
        return needle.withUnsafeBufferPointer { needle in
            buffer.withUnsafeBufferPointer { UnsafeBufferPointer(rebasing: $0[..<count]).offset(of: needle) != nil }
        }
    }

    /// Leaves the folded text at the start of `buffer`, and returns its length.
    private func fold(_ utf8: UnsafeBufferPointer<UInt8>) -> Int {
        if buffer.count < utf8.count { buffer = Array(repeating: 0, count: utf8.count * 2) }
        let highBits = buffer.withUnsafeMutableBufferPointer { folded in
            var seen: UInt8 = 0
            for index in utf8.indices {
                seen |= utf8[index]
                folded[index] = utf8[index].lowercased
            }
            return seen & 0x80
        }
        if highBits == 0 { return utf8.count }
        buffer.removeAll(keepingCapacity: true)
        for scalar in String(decoding: utf8, as: UTF8.self).unicodeScalars {
            if scalar.isASCII {
                buffer.append(UInt8(ascii: scalar).lowercased)
            } else {
                buffer.append(contentsOf: folded(scalar))
            }
        }
        return buffer.count
    }

    private func folded(_ scalar: Unicode.Scalar) -> [UInt8] {
        if let known = foldedScalars[scalar] { return known }
        // Decomposed, so that a character matches however it was typed.
        let bytes = Array(Folding.all.apply(to: String(scalar)).decomposedStringWithCanonicalMapping.utf8)
        foldedScalars[scalar] = bytes
        return bytes
    }
}

extension UnsafeBufferPointer<UInt8> {
    /// Where `needle` first occurs.
    package func offset(of needle: UnsafeBufferPointer<UInt8>) -> Int? {
        guard let wanted = needle.baseAddress, let first = needle.first else { return 0 }
        guard let base = baseAddress else { return nil }
        var start = 0
        while start + needle.count <= count {
            guard let hit = memchr(base + start, Int32(first), count - needle.count - start + 1) else { return nil }
            let offset = UnsafeRawPointer(hit) - UnsafeRawPointer(base)
            if memcmp(hit, wanted, needle.count) == 0 { return offset }
            start = offset + 1
        }
        return nil
    }
}
