import BankFiles
import Basics
import Methods

package protocol ImportReader: ExpenseReader {
    func rememberedOptions(for layout: String, in account: RecordID) throws -> ImportOptions?
    func fingerprints(in account: RecordID, from start: Day, to end: Day) throws -> [Fingerprint]
}

package protocol ImportRepository: ImportReader {
    var categories: any CategoryRepository { get }
    var rules: any RuleReader { get }
    var settings: any SettingsReader { get }

    func remember(_ layout: RememberedLayout, in account: RecordID) throws
    func add(_ fingerprints: [Fingerprint], to account: RecordID) throws
    /// Calls `body` with a function that inserts one transaction. The inserts are gathered and made in bulk.
    func insertMany(count: Int, _ body: (_ insert: (Transaction) throws -> Void) throws -> Void) throws
}

/// Brings a bank file into an account: `plan` judges it without the write lock, and `run` saves it.
package struct ImportService<Repository: ImportReader> {
    private static var largestFile: Int { 1 << 30 }

    private let repository: Repository

    package init(_ repository: Repository) {
        self.repository = repository
    }

    package func plan(_ params: ImportParams, activity: Activity) throws -> ImportPlan {
        let catalog = try repository.catalog()
        var problems = Problems()
        let file = try problems.gather { try params.file.open(limit: ImportService.largestFile, noun: "an import") }
        let account = try catalog.account(params.account, &problems) ?? catalog.defaultAccount
        _ = try problems.gather { try params.options?.check() }
        guard let file, problems.isEmpty else { throw problems.failure }

        let progress = ReadingProgress(activity)
        let source = progress.watching(file)
        let statement = try Statement(source, options: params.options ?? ImportOptions(), currency: account.currency) {
            try repository.rememberedOptions(for: $0, in: account.id)
        }
        var plan = ImportPlan(params, account: account, statement: statement, progress: progress)
        progress.stage = 10..<25
        try plan.survey(catalog, fileSize: source.size, skipsInvalid: params.skipInvalid == true)
        progress.stage = 25..<99
        return plan
    }

    /// Holds the file's rows against those that the account has imported before.
    private func match(_ plan: ImportPlan) throws -> RowMatcher {
        let days = plan.fingerprints.lazy.map(\.day)
        guard let first = days.min(), let last = days.max() else { return RowMatcher(rows: [], earlier: []) }
        let start = Day(daysSince1970: Int(first - RowMatcher.idWindow)) ?? .earliest
        let end = Day(daysSince1970: Int(last + RowMatcher.idWindow)) ?? .latest
        let earlier = try repository.fingerprints(in: plan.account.id, from: start, to: end)
        return RowMatcher(rows: plan.fingerprints, earlier: earlier)
    }
}

extension ImportService where Repository: ImportRepository {
    package func run(_ plan: ImportPlan) throws -> Written<ImportResult> {
        let account = plan.account
        guard
            try repository.catalog().existingAccount(Unchecked(account.id), field: "accountId").currency
                == account.currency
        else {
            throw Failure(.conflict, "the account's currency changed while the file was being read")
        }
        let matcher = try match(plan)
        if matcher.isKnown.contains(false) { try addNewRows(of: plan, isKnown: matcher.isKnown) }
        if let layout = plan.statement.layoutToRemember, !plan.fingerprints.isEmpty {
            try repository.remember(layout, in: account.id)
        }
        let result = ImportResult(plan, matcher)
        return Written(result, summary: "Imported \(result.added.counting("row")) into \(account.name)")
    }

    private func addNewRows(of plan: ImportPlan, isKnown: [Bool]) throws {
        let catalog = try repository.catalog()
        var builder = try TransactionBuilder(
            repository, account: plan.account, hasPersonalCategories: plan.statement.hasPersonalCategories)
        let requiresCategory = try repository.settings.settings().requireCategory
        try repository.insertMany(count: isKnown.count { !$0 }) { insert in
            try plan.forEachRow(catalog) { row, index in
                guard !isKnown[index] else { return }
                let transaction = try builder.transaction(for: row)
                // The save would refuse this too, but could not name the line.
                if requiresCategory, transaction.lacksCategory {
                    let problem = Problem(
                        field: "categoryId", line: row.line, reason: Settings.missingCategoryReason, code: .required)
                    throw Failure(problems: [problem])
                }
                try insert(transaction)
            }
        }
        try builder.settleKinds()
        // A first import of a million rows has no need of a second copy of them all.
        let areAllNew = !isKnown.contains(true)
        let added = areAllNew ? plan.fingerprints : zip(plan.fingerprints, isKnown).compactMap { $1 ? nil : $0 }
        try repository.add(added, to: plan.account.id)
    }
}
