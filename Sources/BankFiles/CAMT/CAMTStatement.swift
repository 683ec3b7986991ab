import Basics

/// Reads ISO 20022 CAMT.053 in any version, and the reports and notifications of 052 and 054, which have the same
/// entries. An entry looks like this:
///
///     <Ntry>
///       <Amt Ccy="EUR">4.50</Amt><CdtDbtInd>DBIT</CdtDbtInd><BookgDt><Dt>2026-03-14</Dt></BookgDt>
///     </Ntry>
struct CAMTStatement: FormatReader {
    private static let entriesSearchedForHolder = 1000

    private let text: TextSource
    private let survey: StatementSurvey
    /// By the account's index.
    private let holderNames: [Int: Set<String>]
    private(set) var options = ImportOptions()
    let accounts: [SourceAccount]
    let optionsToRemember = ImportOptions()
    let hasPersonalCategories = false

    init(_ text: TextSource, _ request: ReadingRequest, _ questions: inout Questions) throws {
        self.text = text
        var survey = StatementSurvey()
        var holderNames: [Int: Set<String>] = [:]
        var entryCount = 0
        try CAMTScanner.scan(text) { part in
            switch part {
            case .start(let head):
                try survey.startStatement(of: head.key, kind: head.kind)
            case .entry(let entry):
                survey.noteRow(on: entry.bookingDayText ?? "")
                entryCount += 1
                guard entryCount <= Self.entriesSearchedForHolder,
                    let name = entry.payments.first?.holderName, PartyName.canReplaceTitle(name)
                else { return }
                holderNames[survey.account, default: []].insert(name)
            case .end: break
            }
        }
        self.survey = survey
        self.holderNames = holderNames
        accounts = survey.accounts.all
        guard !accounts.isEmpty else { throw Failure.notAStatement("CAMT, but holds no statement") }
        options.format = Unchecked(.camt)
    }

    func read(_ routes: Routes, _ body: (StatementEntry) throws -> Void) throws -> Evidence {
        var cursor = StatementCursor(survey, routes)
        var check = TotalsCheck()
        var holder = CAMTHolder()
        var identity: String?
        try CAMTScanner.scan(text) { part in
            if case .start(let head) = part { cursor.startStatement(of: head.key) }
            guard let account = cursor.account else { return }
            switch part {
            case .start(let head):
                identity = head.identity
                holder = CAMTHolder(
                    accountNumber: head.key.number, owner: head.owner, otherNames: holderNames[account.index] ?? [])
            case .entry(let booking):
                let entry = try StatementEntry.reading(line: booking.line) {
                    if let reason = booking.reasonToSkip { return .skipped(line: booking.line, reason) }
                    var row = try booking.row(in: account.currency, holder: holder)
                    row.account = account.name
                    return .row(row)
                }
                check.add(entry)
                try body(cursor.unlessRepeated(entry, on: booking.bookingDayText ?? "", identity: identity))
            case .end(let head):
                let (opening, closing) = head.balances(in: account.currency)
                try check.finishStatement(of: account, opening: opening, closing: closing).forEach(body)
            }
        }
        return check.evidence
    }
}
