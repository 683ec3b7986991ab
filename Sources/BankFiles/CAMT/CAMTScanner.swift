import Basics
import Markup

/// Finds the statements of a CAMT file and their entries, holding one entry in memory at a time.
struct CAMTScanner: SeriesScanner {
    typealias Head = CAMTHead
    typealias Booking = CAMTEntry
    typealias Part = SeriesPart<CAMTHead, CAMTEntry>

    private static let statementTags: Set<String> = ["Stmt", "Rpt", "Ntfctn"]
    private static let maxDepth = 128

    private var reader: MarkupReader
    /// The page number of the message, which its statements share.
    private var page: String?

    static func scan(_ text: TextSource, _ body: (Part) throws -> Void) throws {
        var scanner = CAMTScanner(reader: MarkupReader(text.stream()))
        try scanner.readDocument(body)
    }

    private mutating func readDocument(_ body: (Part) throws -> Void) throws {
        var openTags: [String] = []
        while let token = try reader.next() {
            switch token {
            case .open("GrpHdr", _):
                page = try reader.element("GrpHdr").value("MsgPgntn", "PgNb")
            case .open(let name, _) where Self.statementTags.contains(name):
                try readStatement(name, body)
            case .open(let name, _):
                guard openTags.count < Self.maxDepth else {
                    throw Failure(.limit, "line \(reader.line): elements nest more than \(Self.maxDepth) deep")
                }
                openTags.append(name)
            case .close(let name):
                guard name == openTags.popLast() else { throw strayEnd(name) }
            case .text: break
            }
        }
        guard openTags.isEmpty else { throw reader.cutShort }
    }

    private mutating func readStatement(_ tag: String, _ body: (Part) throws -> Void) throws {
        var head = CAMTHead(page: page)
        var hasEntries = false
        while let token = try reader.next() {
            let line = reader.line
            switch token {
            case .open("Ntry", _):
                let entry = CAMTEntry(try reader.element("Ntry"), line: line)
                if !hasEntries {
                    head.firstEntryCurrency = entry.element.first("Amt")?["Ccy"]
                    try body(.start(head))
                }
                hasEntries = true
                try body(.booking(entry))
            case .open(let name, _):
                head.add(try reader.element(name), line: line)
            case .close(let name):
                guard name == tag else { throw strayEnd(name) }
                guard hasEntries || head.hasAccount else { return }
                if !hasEntries { try body(.start(head)) }
                return try body(.end(head))
            case .text: break
            }
        }
        throw reader.cutShort
    }

    private func strayEnd(_ name: String) -> Failure {
        reader.fault("has an end tag \(name.quoted) that matches no start")
    }
}
