import Basics

/// An account as a file describes it.
package struct SourceAccount: Equatable, Sendable {
    /// No other account of the file has it. It is what the option `sourceAccount` takes.
    package var name: String
    /// The bank's number for it, by which a later file is recognised.
    package var number: String?
    /// A code or a symbol, if the file says.
    package var currency: String?
    package var kind: AccountKind?

    package init(name: String, number: String? = nil, currency: String? = nil, kind: AccountKind? = nil) {
        self.name = name
        self.number = number
        self.currency = currency
        self.kind = kind
    }

    /// The currency to give a new account: `usual` if the file's symbol may stand for it, else the symbol's likeliest.
    package func currencyCode(preferring usual: String) -> String {
        guard let currency, !CurrencyMarks.fits(currency, code: usual) else { return usual }
        return CurrencyMarks.likeliestCode(for: currency)
    }
}

/// The accounts that a file names, in order and without repeats.
struct AccountList {
    private static let maxCount = 1000

    private(set) var all: [SourceAccount] = []
    private var positions: [String: Int] = [:]

    /// A later mention of an account fills in what the earlier ones left out.
    mutating func add(_ account: SourceAccount) throws {
        if let position = positions[account.name] {
            all[position].number = all[position].number ?? account.number
            all[position].currency = all[position].currency ?? account.currency
            all[position].kind = all[position].kind ?? account.kind
            return
        }
        guard all.count < Self.maxCount else {
            throw Failure(.limit, "the file holds more than \(Self.maxCount) accounts")
        }
        positions[account.name] = all.count
        all.append(account)
    }

    subscript(name: String) -> SourceAccount? {
        positions[name].map { all[$0] }
    }
}

extension Currency {
    /// Fails if a code or symbol is that of another currency.
    func check(_ mark: String?) throws {
        guard let mark, !mark.isEmpty, !CurrencyMarks.fits(mark, code: code) else { return }
        throw Failure.invalid("currency", "is \(mark.quoted), but the account is in \(code)", code: .mismatch)
    }
}
