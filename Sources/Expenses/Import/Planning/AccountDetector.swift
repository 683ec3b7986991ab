import BankFiles
import Basics

/// Recognises which account a file is for, by the files that each has imported before.
struct AccountDetector {
    let origins: [FileOrigin]
    let catalog: Catalog

    /// Asks, unless just one account has had such a file.
    func account(for source: ByteSource, options: ImportOptions) throws -> Account {
        let usual = catalog.defaultAccount
        let file = try BankFile(source, options: options, currency: usual.currency, kind: usual.kind) { _ in nil }
        guard let sources = try file.chosenAccounts() else { throw file.askingForAccount() }
        let candidates = accounts(thatImported: sources.identity, layout: file.layout)
        if candidates.count == 1 { return candidates[0] }

        let reason = candidates.isEmpty ? "No account has" : "Several accounts have"
        let text = "\(reason) imported such a file before. Which account is it for?"
        let choices = (candidates.map(\.id) + catalog.accounts.map(\.id)).uniqued().map(catalog.account)
        let question = Question(
            option: "accountId", text: text, choices: choices.map(\.id.text), labels: choices.map(\.name))
        var failure = Failure(questions: [question], text)
        failure.table = file.table
        throw failure
    }

    /// Nil unless such a file has gone only to other accounts before.
    func warning(aboutImporting statement: Statement, into account: Account) -> String? {
        let earlier = accounts(thatImported: statement.accounts.identity, layout: statement.layoutToRemember.layout)
        guard let other = earlier.first, !earlier.contains(account) else { return nil }
        return
            "such a file went to the account \(other.name.quoted) before, but this one goes to \(account.name.quoted)"
    }

    /// One for each of the file's accounts that went to another account before, which may have been renamed since.
    func warnings(aboutMoving statement: Statement, into destinations: [Destination]) -> [String] {
        let ofLayout = origins.filter { $0.layout == statement.layoutToRemember.layout }
        return destinations.compactMap { destination in
            guard let name = destination.sources.identity else { return nil }
            let earlier = ofLayout.filter { $0.sourceAccount == name }.map(\.account)
            guard let other = earlier.first, !earlier.contains(destination.account.id) else { return nil }
            return """
                \(name.quoted) went to the account \(catalog.account(other).name.quoted) before, but now goes to \
                \(destination.account.name.quoted); if that is wrong, undo and give accountMap
                """
        }
    }

    /// Those that have imported this number, or else this layout. One that got the layout under another number is not
    /// among them: that is another account at the same bank.
    private func accounts(thatImported identity: String?, layout: String) -> [Account] {
        var matches = origins.filter { $0.layout == layout }
        if let identity {
            let byNumber = origins.filter { $0.sourceAccount == identity }
            let numbered = Set(matches.filter { $0.sourceAccount != nil }.map(\.account))
            matches = byNumber.isEmpty ? matches.filter { !numbered.contains($0.account) } : byNumber
        }
        return matches.map(\.account).uniqued().map(catalog.account)
    }
}

extension [SourceAccount] {
    /// What a later file of the same account will call it. Nil for several accounts, or an unnamed one.
    var identity: String? {
        guard count == 1, let only = first else { return nil }
        // One number may stand for several accounts, which their names then tell apart.
        return only.name.nilIfEmpty ?? only.number
    }
}
