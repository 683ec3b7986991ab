/// The encodings that need no option.
enum BankEncoding: CaseIterable, Sendable {
    case utf8, utf8WithMark, utf16Little, utf16Big, utf16WithoutMark, windows1252

    func bytes(of text: String) -> [UInt8] {
        switch self {
        case .utf8: Array(text.utf8)
        case .utf8WithMark: [0xEF, 0xBB, 0xBF] + Array(text.utf8)
        case .utf16Little: [0xFF, 0xFE] + Self.utf16WithoutMark.bytes(of: text)
        case .utf16Big: [0xFE, 0xFF] + text.utf16.flatMap { [UInt8($0 >> 8), UInt8($0 & 0xFF)] }
        case .utf16WithoutMark: text.utf16.flatMap { [UInt8($0 & 0xFF), UInt8($0 >> 8)] }
        case .windows1252: text.unicodeScalars.map { Self.beyondLatin1[$0] ?? UInt8($0.value) }
        }
    }

    private static let beyondLatin1: [Unicode.Scalar: UInt8] = ["€": 0x80, "’": 0x92]
}
