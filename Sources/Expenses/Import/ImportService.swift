import BankFiles
import Basics

package protocol ImportRepository: CategoryRepository, RuleRepository, SettingsRepository, PathGuard, Transacting {
    func rememberedOptions(for layout: String, in account: RecordID) throws -> ImportOptions?
    func remember(_ lesson: Lesson, in account: RecordID) throws
    func fingerprints(in account: RecordID, from start: Day, to end: Day) throws -> [Fingerprint]
    func add(_ fingerprints: [Fingerprint], to account: RecordID) throws
    /// Calls `body` with a function that inserts one transaction. The inserts are gathered and made in bulk.
    func insertMany(count: Int, _ body: (_ insert: (Transaction) throws -> Void) throws -> Void) throws
}

/// Brings a bank file into an account. A large file is read once to judge it and again to save it, so that its
/// rows are never all held.
package struct ImportService {
    package static let largestFile = 1 << 30

    package struct Params: Decodable, NamesAccount {
        var accountId: Unchecked<RecordID>?
        var accountName: String?
        var dryRun: Bool?
        var skipInvalid: Bool?
        var options: ImportOptions?
    }

    package struct PreviewRow: Codable {
        package let line: Int
        package let date: Day
        package let postedDate: Day?
        package let title: String
        package let amount: Money
        package let direction: Direction
        package let signedAmount: Money
        package let notes: String?
        package let categoryPath: String?
        package let known: Bool
    }

    package struct Reply: Codable {
        package let added: Int
        package let known: Int
        package let skipped: Int
        package let problems: [Problem]
        package let warnings: [String]
        package let options: ImportOptions
        package let preview: [PreviewRow]
    }

    /// What the first reading finds.
    private struct Survey {
        var fingerprints: [Fingerprint] = []
        /// All of them for a small file, else those of the preview.
        var rows: [StatementRow] = []
        var skipped = 0
        var problems: [Problem] = []
        var warnings: [String] = []
    }

    private let repository: any ImportRepository

    package init(_ repository: any ImportRepository) {
        self.repository = repository
    }

    package func run(_ params: Params, _ upload: Upload, activity: Activity) throws -> Reply {
        let progress = ReadingProgress(activity)
        let source = progress.watching(try upload.open(limit: ImportService.largestFile, noun: "an import", repository))
        // Judging the file needs no lock.
        let (account, statement, survey): (Account, Statement, Survey) = try repository.read {
            let catalog = try repository.catalog()
            let account = try catalog.account(in: params) ?? catalog.defaultAccount
            let statement = try Statement(
                source, options: params.options ?? ImportOptions(), currency: account.currency
            ) {
                try repository.rememberedOptions(for: $0, in: account.id)
            }
            progress.stage = 10..<25
            return (
                account, statement,
                try self.survey(
                    statement, catalog, skipsInvalid: params.skipInvalid == true,
                    keeping: source.size < 8 << 20 ? 150_000 : 50)
            )
        }
        progress.stage = 25..<99
        guard params.dryRun != true else {
            return try repository.read { reply(statement, survey, try match(survey, in: account), account) }
        }
        return try repository.save("import/run" + (upload.fileName.map { " \($0.quoted)" } ?? "")) {
            guard try repository.catalog().existingAccount(Unchecked(account.id)).currency == account.currency else {
                throw Failure(.conflict, "the account's currency changed while the file was being read")
            }
            let matcher = try match(survey, in: account)
            if matcher.isKnown.contains(false) {
                try save(statement, survey, isKnown: matcher.isKnown, in: account, progress)
            }
            if let lesson = statement.lesson, !survey.fingerprints.isEmpty {
                try repository.remember(lesson, in: account.id)
            }
            return reply(statement, survey, matcher, account)
        }
    }

    private func survey(_ statement: Statement, _ catalog: Catalog, skipsInvalid: Bool, keeping mostRows: Int) throws
        -> Survey
    {
        var survey = Survey()
        try statement.read { entry in
            switch entry.checked(against: catalog) {
            case .row(let row):
                survey.fingerprints.append(Fingerprint(row))
                if survey.rows.count < mostRows { survey.rows.append(row) }
            case .skipped: survey.skipped += 1
            case .warning(let text): if survey.warnings.count < 100 { survey.warnings.append(text) }
            case .bad(let problem):
                survey.skipped += 1
                if survey.problems.count < 1000 {
                    survey.problems.append(problem)
                } else if !skipsInvalid {
                    throw Failure(problems: survey.problems)
                }
            }
        }
        guard survey.problems.isEmpty || skipsInvalid else { throw Failure(problems: survey.problems) }
        return survey
    }

    private func match(_ survey: Survey, in account: Account) throws -> (isKnown: [Bool], lookalikeCount: Int) {
        let days = survey.fingerprints.lazy.map(\.day)
        guard let first = days.min(), let last = days.max() else { return ([], 0) }
        let earlier = try repository.fingerprints(
            in: account.id, from: Day(daysSince1970: Int(first - RowMatcher.idWindow)) ?? .earliest,
            to: Day(daysSince1970: Int(last + RowMatcher.idWindow)) ?? .latest)
        let matcher = RowMatcher(rows: survey.fingerprints, earlier: earlier)
        return (matcher.isKnown, matcher.lookalikeCount)
    }

    private func save(
        _ statement: Statement, _ survey: Survey, isKnown: [Bool], in account: Account, _ progress: ReadingProgress
    ) throws {
        let fingerprints = survey.fingerprints
        let catalog = try repository.catalog()
        var builder = try TransactionBuilder(
            repository, account: account, hasPersonalCategories: statement.hasPersonalCategories)
        let changed = Failure(.conflict, "the file changed while it was being read; try again")
        let requiresCategory = try repository.settings().requireCategory
        var index = 0
        try repository.insertMany(count: isKnown.count { !$0 }) { insert in
            func take(_ row: StatementRow) throws {
                defer { index += 1 }
                guard !isKnown[index] else { return }
                let transaction = try builder.transaction(for: row)
                guard !requiresCategory || !transaction.lacksCategory else {
                    throw Failure(problems: [
                        Problem(field: "categoryId", line: row.line, reason: Settings.missingCategoryReason)
                    ])
                }
                try insert(transaction)
            }
            guard survey.rows.count < fingerprints.count else {
                for row in survey.rows {
                    if index % 1000 == 0 { try progress.advance(to: index, of: fingerprints.count) }
                    try take(row)
                }
                return
            }
            try statement.read { entry in
                guard case .row(let row) = entry.checked(against: catalog) else { return }
                guard index < fingerprints.count, Fingerprint(row) == fingerprints[index] else { throw changed }
                try take(row)
            }
        }
        guard index == fingerprints.count else { throw changed }
        try builder.settleKinds()
        try repository.add(
            isKnown.contains(true) ? zip(fingerprints, isKnown).compactMap { $1 ? nil : $0 } : fingerprints,
            to: account.id)
    }

    private func reply(
        _ statement: Statement, _ survey: Survey, _ match: (isKnown: [Bool], lookalikeCount: Int), _ account: Account
    ) -> Reply {
        let known = match.isKnown.count { $0 }
        var warnings = survey.warnings
        if match.lookalikeCount > 0 {
            warnings.append(
                "\(match.lookalikeCount) of the new rows differ from rows imported before only in the bank's id; they may be duplicates"
            )
        }
        let preview = zip(survey.rows.prefix(50), match.isKnown).map { row, isKnown in
            PreviewRow(
                line: row.line, date: row.date, postedDate: row.postedDate, title: row.title,
                amount: Money(row.amount.magnitude, in: account.currency), direction: Direction(ofSigned: row.amount),
                signedAmount: Money(row.amount, in: account.currency), notes: row.notes,
                categoryPath: row.category?.path.joined(separator: ":"), known: isKnown)
        }
        return Reply(
            added: match.isKnown.count - known, known: known, skipped: survey.skipped, problems: survey.problems,
            warnings: warnings,
            options: statement.options, preview: preview)
    }
}
