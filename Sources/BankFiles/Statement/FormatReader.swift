import Basics

/// Reads one file format, in two steps. Its initializer scans the file to find the accounts and to settle the options.
/// `read` then yields the entries, as often as it is called, and holds no more than a few of them at a time.
protocol FormatReader {
    /// Does not throw for an ambiguous file, but adds to `questions`. `read` is then never called.
    init(_ text: TextSource, _ request: ReadingRequest, _ questions: inout Questions) throws

    /// In the file's order, and never empty. A file that names no account has one with an empty name.
    var accounts: [SourceAccount] { get }
    /// Those in use, given or detected. `Statement` adds the encoding and the source account.
    var options: ImportOptions { get }
    /// Those to reuse for the next file of this layout. `Statement` adds the encoding and the source account.
    var optionsToRemember: ImportOptions { get }
    /// Whether a person, not a bank, chose the file's categories.
    var hasPersonalCategories: Bool { get }

    /// Passes on the entries of the accounts that `routes` has. Whatever in them holds money must become an entry.
    func read(_ routes: Routes, _ body: (StatementEntry) throws -> Void) throws -> Evidence
}

/// What a format reader needs besides the file.
struct ReadingRequest {
    let given: ImportOptions
    /// What earlier files of this layout settled for the account. It counts only where the file itself does not say.
    let remembered: ImportOptions
    /// Of the account that the rows are for. Where each goes to its own, it is that of the default account.
    let currency: Currency
    let kind: AccountKind
}

/// Which of a file's accounts are read, and the currency of the account that each one's rows go to.
struct Routes {
    let currencies: [String: Currency]

    /// Nil for an account that is not read.
    func currency(of account: String) -> Currency? {
        currencies[account]
    }
}

/// What a file's own balances say of the rows that were read from it.
package struct Evidence: Equatable, Sendable {
    package enum Proof: String, Choice {
        /// Each row leads from the balance before it to the one beside it.
        case runningBalance
        /// The rows together lead from the opening balance to the closing one.
        case totals
    }

    package struct Balance: Equatable, Sendable {
        package let date: Day
        /// In signed minor units: negative is money owed.
        package let amount: Int64
    }

    package var proof: Proof?
    /// The latest balance that the file states. Nil if several accounts were read.
    package var closingBalance: Balance?

    package init(proof: Proof? = nil, closingBalance: Balance? = nil) {
        self.proof = proof
        self.closingBalance = closingBalance
    }
}
