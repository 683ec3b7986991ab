import Basics

extension ByteStream {
    /// The next line that is not empty, and its number. The marks with which a transmission or a DOS file starts and
    /// ends are dropped, as are all control characters but the tab.
    mutating func nextLine() throws -> (text: String, number: Int)? {
        while try peek()?.isLineBreak == true { try next() }
        guard try peek() != nil else { return nil }
        let number = line
        if let text = plainText(before: ASCII.lineFeed, where: { _ in true }) { return (text, number) }
        var bytes: [UInt8] = []
        try append(to: &bytes) { !$0.isLineBreak }
        return (String(decoding: bytes.filter { $0 >= ASCII.space || $0.isSpace }, as: UTF8.self), number)
    }
}
