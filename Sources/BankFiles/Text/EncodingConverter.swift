import Basics
import Foundation

/// Converts a stream to UTF-8 with the C library's iconv. Foundation decodes only whole strings, in fewer encodings.
final class EncodingConverter {
    private let handle: iconv_t
    /// The start of a character whose end is in the next chunk.
    private var unfinished: [UInt8] = []

    /// Nil for an unknown encoding.
    init?(from encoding: String) {
        guard !encoding.isEmpty, encoding.utf8.allSatisfy({ $0.isLetter || $0.isDigit || "-_".utf8.contains($0) }),
            let handle = iconv_open("UTF-8", encoding), Int(bitPattern: handle) != -1
        else { return nil }
        self.handle = handle
    }

    deinit {
        iconv_close(handle)
    }

    /// Takes no bytes to mean the end. Nil for bytes that are not valid, unless those are to become U+FFFD.
    func convert(_ bytes: [UInt8], replacesInvalid: Bool) -> [UInt8]? {
        guard !bytes.isEmpty else { return unfinished.isEmpty ? [] : nil }
        var input = unfinished + bytes
        var output = [UInt8](repeating: 0, count: input.count * 4 + 16)
        var (inputLeft, outputLeft) = (input.count, output.count)
        while inputLeft > 0 {
            let (read, written) = (input.count - inputLeft, output.count - outputLeft)
            let status = input.withUnsafeMutableBytes { input in
                output.withUnsafeMutableBytes { output in
                    var from = input.baseAddress?.advanced(by: read).assumingMemoryBound(to: CChar.self)
                    var to = output.baseAddress?.advanced(by: written).assumingMemoryBound(to: CChar.self)
                    return iconv(handle, &from, &inputLeft, &to, &outputLeft) == -1 ? errno : 0
                }
            }
            guard status != 0, status != EINVAL else { break }
            guard status == EILSEQ, replacesInvalid else { return nil }
            let place = output.count - outputLeft
            output.replaceSubrange(place..<place + 3, with: "\u{FFFD}".utf8)
            inputLeft -= 1
            outputLeft -= 3
        }
        unfinished = Array(input.suffix(inputLeft))
        output.removeLast(outputLeft)
        return output
    }
}
