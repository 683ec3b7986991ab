import Basics

/// Refuses SWIFT MT940, which is not read yet.
struct MT940Statement: FormatReader {
    let accounts: [SourceAccount] = []
    let options = ImportOptions()
    let optionsToRemember = ImportOptions()
    let hasPersonalCategories = false

    init(_ text: TextSource, _ request: ReadingRequest, _ questions: inout Questions) throws {
        throw Failure.notAStatement("an MT940 statement; download the statement as CSV, OFX, QIF or CAMT.053")
    }

    func read(_ routes: Routes, _ body: (StatementEntry) throws -> Void) throws -> Evidence {
        Evidence()
    }
}
