import BankFiles
import Basics
import Methods

/// What the first reading of a file finds. A large file is read once to judge it and again to save it, so that its rows
/// are never all held.
package struct ImportPlan: WritePlan {
    /// A smaller file keeps up to `mostRowsKept` rows, and so is read only once.
    private static let largestFileKept = 8 << 20
    private static let mostRowsKept = 150_000
    private static let mostProblems = 1000
    private static let mostWarnings = 100
    static let previewLength = 50

    package let subject: String?
    let account: Account
    let statement: Statement
    let progress: ReadingProgress
    /// One for each good row.
    private(set) var fingerprints: [Fingerprint] = []
    /// All the good rows of a small file, else those of the preview.
    private(set) var rows: [StatementRow] = []
    private(set) var skipped = 0
    private(set) var problems: [Problem] = []
    private(set) var warnings: [String] = []

    init(_ params: ImportParams, account: Account, statement: Statement, progress: ReadingProgress) {
        subject = params.file.fileName
        self.account = account
        self.statement = statement
        self.progress = progress
    }

    /// Reads every row. Unless `skipsInvalid`, it fails if any is bad.
    mutating func survey(_ catalog: Catalog, fileSize: Int, skipsInvalid: Bool) throws {
        let mostRows = fileSize < ImportPlan.largestFileKept ? ImportPlan.mostRowsKept : ImportPlan.previewLength
        try statement.read { entry in
            switch entry.checked(against: catalog) {
            case .row(let row):
                fingerprints.append(Fingerprint(row))
                if rows.count < mostRows { rows.append(row) }
            case .skipped:
                skipped += 1
            case .warning(let text):
                if warnings.count < ImportPlan.mostWarnings { warnings.append(text) }
            case .bad(let problem):
                skipped += 1
                if problems.count < ImportPlan.mostProblems {
                    problems.append(problem)
                } else if !skipsInvalid {
                    throw Failure(problems: problems)
                }
            }
        }
        guard problems.isEmpty || skipsInvalid else { throw Failure(problems: problems) }
    }

    /// Gives each good row again, with its place among them: from memory if all were kept, or else from the file.
    func forEachRow(_ catalog: Catalog, _ body: (StatementRow, _ index: Int) throws -> Void) throws {
        guard rows.count < fingerprints.count else {
            for (index, row) in rows.enumerated() {
                if index % 1000 == 0 { try progress.advance(to: index, of: rows.count) }
                try body(row, index)
            }
            return
        }
        let changed = Failure(.conflict, "the file changed while it was being read; try again")
        var index = 0
        try statement.read { entry in
            guard case .row(let row) = entry.checked(against: catalog) else { return }
            guard index < fingerprints.count, Fingerprint(row) == fingerprints[index] else { throw changed }
            try body(row, index)
            index += 1
        }
        guard index == fingerprints.count else { throw changed }
    }
}
