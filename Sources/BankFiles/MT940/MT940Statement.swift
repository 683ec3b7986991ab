import Basics

/// Reads SWIFT MT940, and the interim reports of MT942, which have the same entries. A statement looks like this:
///
///     :20:STARTUMS
///     :25:10020030/1234567
///     :60F:C260301EUR100,00
///     :61:2603140314D4,50NMSCNONREF
///     :86:Tea
///     :62F:C260331EUR95,50
struct MT940Statement: FormatReader {
    private let text: TextSource
    private let survey: StatementSurvey
    private(set) var options = ImportOptions()
    let accounts: [SourceAccount]
    let optionsToRemember = ImportOptions()
    let hasPersonalCategories = false

    init(_ text: TextSource, _ request: ReadingRequest, _ questions: inout Questions) throws {
        self.text = text
        var survey = StatementSurvey()
        try MT940Scanner.scan(text) { part in
            switch part {
            case .start(let head): try survey.startStatement(of: head.key, kind: nil)
            case .entry(let entry): survey.noteRow(on: entry.dayText)
            case .end: break
            }
        }
        self.survey = survey
        accounts = survey.accounts.all
        guard !accounts.isEmpty else { throw Failure.notAStatement("a SWIFT message, but holds no MT940 statement") }
        options.format = Unchecked(.mt940)
    }

    func read(_ routes: Routes, _ body: (StatementEntry) throws -> Void) throws -> Evidence {
        var cursor = StatementCursor(survey, routes)
        var check = TotalsCheck()
        var identity: String?
        try MT940Scanner.scan(text) { part in
            if case .start(let head) = part { cursor.startStatement(of: head.key) }
            guard let account = cursor.account else { return }
            switch part {
            case .start(let head):
                identity = head.identity
            case .entry(let booking):
                let entry = try StatementEntry.reading(line: booking.line) { try booking.entry(in: account) }
                check.add(entry)
                try body(cursor.unlessRepeated(entry, on: booking.dayText, identity: identity))
            case .end(let opening, let closing):
                try Self.doubts(opening: opening, closing: closing, in: account.currency).forEach(body)
                let (first, last) = (opening?.value(in: account.currency), closing?.value(in: account.currency))
                try check.finishStatement(of: account, opening: first, closing: last).forEach(body)
            }
        }
        return check.evidence
    }

    /// Warns of balances that cannot be checked.
    private static func doubts(opening: MT940Balance?, closing: MT940Balance?, in currency: Currency)
        -> [StatementEntry]
    {
        if let opening, closing == nil {
            return [.warning("line \(opening.line): the statement has no closing balance; the file may be cut short")]
        }
        return [opening, closing].compactMap { $0 }.filter { $0.value(in: currency) == nil }.map {
            .warning(
                "line \($0.line): \($0.text.quoted) is no balance in \(currency.code), so the rows are not checked")
        }
    }
}
