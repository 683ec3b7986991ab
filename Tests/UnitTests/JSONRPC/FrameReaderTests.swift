import JSONRPC
import Testing

@Suite struct FrameReaderTests {
    private func frames(_ text: String, chunk: Int, limit: Int = 100) -> [Frame] {
        var rest = Array(text.utf8)[...]
        var reader = FrameReader(sizeLimit: limit) {
            defer { rest = rest.dropFirst(chunk) }
            return Array(rest.prefix(chunk))
        }
        return Array(AnyIterator { reader.next() })
    }

    private func messages(_ texts: String...) -> [Frame] {
        texts.map { .message(Array($0.utf8)) }
    }

    @Test(arguments: [1, 2, 3, 7, 1000])
    func howInputIsCutIntoReadsMakesNoDifference(chunk: Int) {
        #expect(
            frames("\u{FEFF}{}\r\n\r\n{\n  \"a\": {\n  }\n}\n[1]", chunk: chunk)
                == messages("{}", "{\n  \"a\": {\n  }\n}", "[1]"))
        #expect(
            frames("content-LENGTH: 2\r\nX: y\r\n\r\n{}Content-Length:3\r\n\r\n[1]", chunk: chunk)
                == messages("{}", "[1]"))
    }

    @Test func aMessageAtTheLimitPassesAndALongerOneIsSkipped() {
        let oversize = [Frame.oversize(start: Array("12345".utf8))]
        #expect(frames("1234\r\n12345\n1", chunk: 2, limit: 4) == messages("1234") + oversize + messages("1"))
        #expect(
            frames("Content-Length: 5\r\n\r\n12345Content-Length: 1\r\n\r\n1", chunk: 2, limit: 4) == oversize
                + messages("1"))
    }
}
