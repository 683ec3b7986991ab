import Basics
import JSONRPC

/// Puts the server's messages in the shell's words: flags for members, and a command to run next.
///
/// "filter.startDate must be a real day" becomes "--from must be a real day" in a command that has that flag, and
/// "the first day must be a real day" in any other.
struct Wording {
    /// How the shell speaks of a member of a method's params.
    private struct Term {
        /// For a command that has none of the flags.
        let words: String
        let flags: [String]

        init(_ words: String, _ flags: String...) {
            self.words = words
            self.flags = flags
        }
    }

    private static let terms: [String: Term] = [
        "accountId": Term("the account", "account"),
        "accountName": Term("the account", "account"),
        "accountNames": Term("the account", "account"),
        "accountMap": Term("the accounts' names", "account-map"),
        "addTags": Term("the tags", "tag"),
        "allAccounts": Term("all accounts", "all-accounts"),
        "categoryDepth": Term("the depth", "depth"),
        "categoryId": Term("the category", "category"),
        "categoryName": Term("the category", "category"),
        "categoryNames": Term("the category", "category"),
        "colorHex": Term("the colour", "color"),
        "dateOrder": Term("the order of dates", "date-order"),
        "decimalMark": Term("the decimal mark", "decimal-mark"),
        "detectAccount": Term("detecting", "detect-account"),
        "dropId": Term("the second transaction"),
        "endDate": Term("the last day", "until", "to"),
        "endMonth": Term("the last month", "until"),
        "fileName": Term("the file's name"),
        "fromAccountName": Term("the first account"),
        "fromCategoryId": Term("the first category"),
        "fromCategoryName": Term("the first category"),
        "groupBy": Term("the grouping", "by"),
        "homeCurrency": Term("the home currency", "home-currency"),
        "ignoreColumns": Term("ignored columns", "ignore-column"),
        "keepId": Term("the first transaction"),
        "maxAmount": Term("the largest amount", "max"),
        "minAmount": Term("the smallest amount", "min"),
        "monthStartDay": Term("the month's first day", "month-start-day"),
        "newName": Term("the new name"),
        "openingBalance": Term("the opening balance", "opening"),
        "outflowSign": Term("the sign of spending", "outflow-sign"),
        "outflowWords": Term("words for money out", "outflow-word"),
        "parentId": Term("the parent", "parent"),
        "reassignTo": Term("the other category", "into"),
        "receivedAmount": Term("the amount received", "received"),
        "requireCategory": Term("--require-category"),
        "skipInvalid": Term("skipping", "skip-invalid"),
        "skipRows": Term("the lines above the header", "skip-rows"),
        "sourceAccount": Term("the file's account", "source-account"),
        "startDate": Term("the first day", "from"),
        "startMonth": Term("the month", "month"),
        "titleContains": Term("the text"),
        "titlePattern": Term("the pattern", "pattern"),
        "toAccountId": Term("the second account", "to-account"),
        "toAccountName": Term("the second account", "to-account"),
        "toCategoryId": Term("the second category"),
        "toCategoryName": Term("the second category"),
    ]

    /// The members whose own members are flags, as `filter.tags` is `--tag`.
    private static let containers: Set = ["filter", "options", "match", "set", "groups"]

    /// For members that are ordinary words, which only their place in a sentence tells apart.
    private static let phrases: KeyValuePairs<String, String> = [
        "set overwrite": "give --overwrite", "give adjust": "give --adjust", "with match": "with --match",
        "the option encoding": "--encoding", "the option --": "--", "splits to []": "--unsplit",
        "the same call sets --": "you give --", "ids must": "the two ids must", "splits must": "the parts must",
        "splits may": "the parts may", "--account must differ": "the account must differ",
    ]

    private let options: [Option]

    init(options: [Option]) {
        // Those that choose the store, such as a new file's --currency, stand for no member.
        self.options = options.filter { !StoreChoice.options.contains($0) }
    }

    func error(for error: RPCError) -> CommandError {
        var message = error.message
        var reworded: Set<String> = []
        // Only a problem can tell a member such as `date` from the same word in a sentence.
        for problem in error.data.value?.problems.value ?? [] {
            guard let field = problem.field, let name = name(ofPlainMember: field) else { continue }
            // Many lines of a file may have the same problem, and one replacement rewords them all.
            let phrase = "\(field) \(problem.reason)"
            if reworded.insert(phrase).inserted { message.replace(phrase, with: "\(name) \(problem.reason)") }
        }
        return CommandError(text(message), details: nextStep(after: error).map { [$0] } ?? [])
    }

    /// The shell's name for a member that is an ordinary word, or nil if it needs no other.
    private func name(ofPlainMember member: String) -> String? {
        if member == "amount", hasFlag("other-amount") { return "--other-amount" }
        if hasFlag(member) { return "--\(member)" }
        switch member {
        case "id": return "the transaction"
        // Only the import command has --all-accounts.
        case "currency" where hasFlag("all-accounts"): return "the file's currency"
        case "interval": return "the number in --every"
        case "direction": return "the amount's direction"
        // In the category commands, which alone have --color, a path is a category's.
        case "path" where !hasFlag("color"): return "the file"
        default: return nil
        }
    }

    private func hasFlag(_ name: String) -> Bool {
        options.option(spelt: "--\(name)") != nil
    }

    /// What is in quotation marks is a person's own text, and stays as it is.
    func text(_ message: String) -> String {
        message.split(separator: "\"", omittingEmptySubsequences: false).enumerated().map { index, piece in
            let isQuoted = !index.isMultiple(of: 2)
            guard !isQuoted else { return String(piece) }
            let words = piece.split(separator: " ", omittingEmptySubsequences: false).map(word).joined(separator: " ")
            return Wording.phrases.reduce(words) { $0.replacing($1.key, with: $1.value) }
        }.joined(separator: "\"")
    }

    /// Rewords one word of a message, and keeps the punctuation after it.
    private func word(_ given: Substring) -> String {
        let punctuation = String(given.reversed().prefix { ",;:.".contains($0) }.reversed())
        let path = given.dropLast(punctuation.count).split { ".[]".contains($0) }.map(String.init)
        return name(ofMemberAt: path).map { $0 + punctuation } ?? String(given)
    }

    /// Takes the parts of `filter.startDate` to `--from`, and those of `splits[1].amount` to `the amount of part 2`.
    /// Nil if they name no member.
    private func name(ofMemberAt path: [String]) -> String? {
        guard let outermost = path.first, let member = path.last(where: { Int($0) == nil }) else { return nil }
        let term = Wording.terms[member]
        if outermost == "splits", path.count == 3, let index = UInt16(path[1]) {
            return "\(term?.words ?? "the \(member)") of part \(Int(index) + 1)"
        }
        let isNested = path.count > 1 && Wording.containers.contains(outermost)
        guard isNested || (outermost == member && term != nil) else { return nil }
        // The flag for a list, such as `tags` or `statuses`, is its name in the singular.
        let flags = term?.flags ?? [member, String(member.dropLast()), String(member.dropLast(2))]
        return flags.first(where: hasFlag).map { "--\($0)" } ?? term?.words ?? member
    }

    /// A problem's code is too broad to choose a command by, so this reads the words. Each phrase has a test.
    private func nextStep(after error: RPCError) -> String? {
        if let details = error.data.value, details.kind.value == .storage, let id = details.problems.value?.first?.id,
            hasFlag("id")
        {
            return "To try again without adding it twice, give --id \(id)"
        }
        let reasons = (error.data.value?.problems.value ?? []).map(\.reason)
        if reasons.contains(where: { $0.hasPrefix("matches no category") }) {
            return "To list them: outlay category. To make one: outlay category add PATH"
        }
        if reasons.contains(where: { $0.hasPrefix("matches no account") }) {
            return "To list them: outlay account. To make one: outlay account add NAME"
        }
        if reasons.contains(where: { $0.contains("but the account is in") }) {
            return "Give an --account in that currency. To make one: outlay account add NAME --currency CODE"
        }
        if error.message.contains("reopen that first") { return "To reopen it: outlay reconcile reopen ACCOUNT" }
        if error.message.hasPrefix("cannot undo the step") {
            return "To list the steps: outlay history. To undo one: outlay undo STEP"
        }
        return nil
    }
}
