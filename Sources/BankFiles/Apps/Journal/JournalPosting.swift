import Basics

/// One line of a journal's entry.
struct JournalPosting {
    /// What becomes of its money.
    enum Target {
        /// By the name of its `SourceAccount`.
        case account(String)
        case category(StatementRow.CategoryName?)
        case equity
        case transfer
        /// An asset or a debt that is not in a currency.
        case holding
        case conversion
        /// With the name of its `SourceAccount`, if it has one.
        case virtual(account: String?)
    }

    let line: Int
    let target: Target
    /// The code of its currency, or else its symbol.
    let commodity: String
    /// Nil if the commodity is no currency.
    let currency: Currency?
    /// In signed minor units, positive for money that goes into the target. Without a currency it is only a weight.
    let amount: Int64
    let isRounded: Bool
    /// Nil if it has no mark of its own.
    let isPending: Bool?
    let comment: JournalComment

    var accountName: String? {
        if case .account(let name) = target { name } else { nil }
    }
}

extension JournalPosting {
    /// A cost such as "3 ACME @ $1.005" gives the other posting more digits than its currency has, so this rounds.
    static func units(of text: String, mark: DecimalMark, in currency: Currency?) throws -> (Int64, isRounded: Bool) {
        let amount = try AmountText.required(text)
        let markByte = mark == .point ? ASCII.point : ASCII.comma
        let unit = currency ?? .unknown
        let fraction = text.utf8.drop { $0 != markByte }.dropFirst()
        let excess = fraction.allSatisfy(\.isDigit) ? fraction.dropFirst(unit.digits) : fraction.suffix(0)
        let kept = excess.isEmpty ? amount : try AmountText.required(String(Substring(text.utf8[..<excess.startIndex])))

        let sign: Int64 = amount.sign == .minus ? -1 : 1
        guard currency != nil else {
            let weight = (try? kept.magnitude(mark: mark, in: unit)) ?? Amount.limit
            return (amount.isZero ? 0 : sign * max(1, weight), false)
        }
        let roundsUp = excess.first ?? 0 >= UInt8(ascii: "5")
        let magnitude = try kept.magnitude(mark: mark, in: unit) + (roundsUp ? 1 : 0)
        return (sign * magnitude, excess.contains { $0 != ASCII.zero })
    }
}
