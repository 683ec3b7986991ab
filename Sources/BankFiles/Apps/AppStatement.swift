import Basics

/// Reads the CSV that another app exports. So far it recognizes none.
struct AppStatement: FormatReader {
    let accounts: [SourceAccount] = []
    let options = ImportOptions()
    let optionsToRemember = ImportOptions()
    let hasPersonalCategories = true

    static func recognizes(_ table: CSVTable, given: ImportOptions) -> Bool {
        false
    }

    init(_ text: TextSource, _ request: ReadingRequest, _ questions: inout Questions) throws {
        throw Failure.notAStatement("not another app's export")
    }

    func read(_ routes: Routes, _ body: (StatementEntry) throws -> Void) throws -> Evidence {
        Evidence()
    }
}
