import JSON
import JSONRPC

extension FuzzTarget {
    package static let framing = FuzzTarget(
        "framing",
        seeds: [
            "{\"id\":1}\n\r\n[1,2]\r\n\u{FEFF}{}", "\u{FEFF}{\n  \"id\": 2\n}\n[\n1\n]\n",
            "Content-Length: 2\r\n\r\n{}content-type: a/b\r\nCONTENT-LENGTH:4\r\n\r\nnull",
            "Content-Length: 70\n\n" + String(repeating: "x", count: 70) + "Content-Length: 0\n\n",
            String(repeating: "y", count: 64) + "\r\n1\n",
        ]
    ) { bytes in
        let whole = try frames(in: bytes, chunkSize: bytes.count)
        for size in [1, 7] {
            try require(try frames(in: bytes, chunkSize: size) == whole, "chunks of \(size) give the same frames")
        }
        let body = Array(bytes.prefix(frameLimit))
        let framed = Array("Content-Length: \(body.count)\r\n\r\n".utf8) + body
        try require(
            try frames(in: framed + framed, chunkSize: 5) == [.message(body), .message(body)], "bodies survive")
    }

    package static let json = FuzzTarget(
        "json",
        seeds: [
            #"{"jsonrpc":"2.0","id":7,"method":"a/b","params":{"x":[true,false,null,-0.5e+10,{}]}}"#,
            #"["\u00e9\ud83d\ude00\n\t\"\\\/\b\f\r", "é", 0, 1E3, 9007199254740993]"#, #" {"a":{"id":1},"id":"b", "#,
            String(repeating: "[", count: 128) + String(repeating: "]", count: 128),
        ]
    ) { bytes in
        let salvaged = JSON.salvageMember("id", from: bytes)
        let value: JSON
        do throws(JSONSyntaxError) {
            value = try JSON(parsing: bytes)
        } catch {
            return try require((0...bytes.count).contains(error.offset), "the fault is inside the text")
        }
        let written = EncodedJSON(value)
        let reread = try JSON(parsing: written.bytes)
        try require(EncodedJSON(reread) == written, "writing is stable")
        try require(try EncodedJSON(encoding: value) == written, "Codable writes the same")
        // U+0000, which also marks a string that is not Unicode, is written as U+FFFD on purpose.
        try require(
            reread == value || written.text.unicodeScalars.contains("\u{FFFD}"), "a value survives being written")
        if let id = value.members?.first(where: { $0.name == "id" })?.value, id.string != nil || id.integer != nil {
            try require(salvaged == id, "salvage finds the id that parsing finds")
        }
    }

    /// Small, so that short inputs pass it.
    private static let frameLimit = 64

    private static func frames(in bytes: [UInt8], chunkSize: Int) throws -> [Frame] {
        var rest = bytes[...]
        var reader = FrameReader(sizeLimit: frameLimit) {
            defer { rest = rest.dropFirst(chunkSize) }
            return Array(rest.prefix(chunkSize))
        }
        var frames: [Frame] = []
        while let frame = reader.next() {
            frames.append(frame)
            try require(frames.count <= bytes.count, "each frame uses up input")
            if case .message(let body) = frame { try require(body.count <= frameLimit + 1, "the limit holds") }
            if case .lost = frame { break }
        }
        return frames
    }
}
