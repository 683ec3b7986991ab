import BankFiles
import Basics
import Methods

/// Brings a file into the books: `plan` reads and judges it without the write lock, and `run` saves it.
package struct ImportService<Repository: ImportReader> {
    private static var largestFile: Int { 1 << 30 }

    private let repository: Repository

    package init(_ repository: Repository) {
        self.repository = repository
    }

    package func plan(_ params: ImportParams, activity: Activity) throws -> ImportPlan {
        let catalog = try repository.catalog()
        var problems = Problems()
        let upload = try problems.gather { try params.file.open(limit: ImportService.largestFile, noun: "an import") }
        let givenAccount = try catalog.account(params.account, &problems)
        params.checkCombination(&problems)
        let keptApart = try problems.read("keepApart") { try params.keepApart?.limitedAsList().map(\.reference) }
        _ = try problems.gather { try params.options?.check() }
        guard let upload, problems.isEmpty else { throw problems.failure }

        let progress = ReadingProgress(activity)
        let source = progress.watching(upload)
        let options = params.options ?? ImportOptions()
        let detector = AccountDetector(origins: try repository.origins(), catalog: catalog)
        var plan: ImportPlan
        if params.allAccounts == true {
            let usual = givenAccount ?? catalog.defaultAccount
            let file = try BankFile(source, options: options, currency: usual.currency, kind: usual.kind) { _ in nil }
            let unused = try repository.isUnused(catalog.defaultAccount) ? catalog.defaultAccount.id : nil
            var router = AccountRouter(catalog, usual: usual, names: params.accountMap ?? [:], unusedDefault: unused)
            let statement = try file.statement { try router.route($0).currency }
            plan = ImportPlan(params, statement, router, progress)
            for warning in detector.warnings(aboutMoving: statement, into: router.destinations) {
                plan.remarks.warn(warning)
            }
        } else {
            let isDetecting = givenAccount == nil && params.detectAccount == true
            let account =
                try isDetecting
                ? detector.account(for: source, options: options) : givenAccount ?? catalog.defaultAccount
            let file = try BankFile(source, options: options, currency: account.currency, kind: account.kind) {
                try repository.rememberedOptions(for: $0, in: account.id)
            }
            let statement = try file.statement()
            plan = ImportPlan(
                params, statement, AccountRouter(sending: statement.accounts, to: account, catalog), progress)
            if let warning = detector.warning(aboutImporting: statement, into: account) { plan.remarks.warn(warning) }
        }
        plan.keptApart = Set(keptApart ?? [])
        progress.stage = 10..<25
        try plan.survey(catalog, fileSize: source.size)
        progress.stage = 25..<99
        return plan
    }
}

extension ImportService where Repository: ImportRepository {
    package func run(_ plan: ImportPlan) throws -> Written<ImportResult> {
        var save = ImportSave(plan, in: repository)
        let result = try save.run()
        let names = result.accounts.map(\.accountName)
        let target = names.count == 1 ? names[0] : names.count.counting("account")
        let onlyCorrects = result.added == 0 && result.corrected > 0
        let summary =
            onlyCorrects
            ? "Corrected \(result.corrected.counting("transaction")) in"
            : "Imported \(result.added.counting("row")) into"
        let matched = result.matched > 0 ? ", and matched \(result.matched)" : ""
        return Written(result, summary: "\(summary) \(target)\(matched)")
    }
}
