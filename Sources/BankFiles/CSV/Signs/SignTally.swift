/// Counts the signs that a file's amounts are written with, on each side.
struct SignTally {
    struct Count {
        fileprivate(set) var negative = 0
        fileprivate(set) var notNegative = 0

        var total: Int { negative + notNegative }
        var isEmpty: Bool { total == 0 }
        var isMostlyNegative: Bool { negative > notNegative }
        var isTied: Bool { !isEmpty && negative == notNegative }
        var isAlwaysNegative: Bool { !isEmpty && notNegative == 0 }
        var isNeverNegative: Bool { !isEmpty && negative == 0 }

        fileprivate mutating func add(isNegative: Bool) {
            if isNegative { negative += 1 } else { notNegative += 1 }
        }
    }

    private(set) var debits = Count()
    private(set) var credits = Count()
    private(set) var withoutSide = Count()
    private var fees = Count()
    private var doubtfulNegativeCount = 0
    private var signs = Set<AmountText.Sign>()
    private let sides: SignConvention

    /// `sidesByWord` and `sidesByLine` are as in `SignConvention`.
    init(_ movements: [Movement], sidesByWord: [Side?] = [], sidesByLine: [Int: Side] = [:]) {
        sides = SignConvention(usesSides: true, sidesByWord: sidesByWord, sidesByLine: sidesByLine)
        var lastSign: AmountText.Sign?
        for movement in movements {
            guard movement.isRow else {
                // A purchase that is pending or was refused still shows how purchases are written.
                if movement.isDoubtful, movement.amount?.sign == .minus {
                    doubtfulNegativeCount += 1
                    signs.insert(.minus)
                }
                continue
            }
            if movement.fee != 0 { fees.add(isNegative: movement.fee < 0) }
            guard let amount = movement.amount, amount.magnitude != 0 else { continue }
            if amount.sign != lastSign { signs.insert(amount.sign) }
            lastSign = amount.sign
            switch sides.side(of: movement) {
            case .debit: debits.add(isNegative: amount.sign == .minus)
            case .credit: credits.add(isNegative: amount.sign == .minus)
            case nil: withoutSide.add(isNegative: amount.sign == .minus)
            }
        }
    }

    func has(_ sign: AmountText.Sign) -> Bool { signs.contains(sign) }

    var hasSides: Bool { !debits.isEmpty || !credits.isEmpty }
    var isUnsigned: Bool { signs == [.none] }
    var negativeCount: Int { debits.negative + credits.negative + withoutSide.negative + doubtfulNegativeCount }
    var positiveCount: Int { debits.notNegative + credits.notNegative + withoutSide.notNegative }

    /// A side's usual sign is the one that most of its amounts have.
    var conventionUsingSides: SignConvention {
        var convention = sides
        convention.debitsAreNegative = debits.isMostlyNegative
        convention.creditsAreNegative = credits.isMostlyNegative
        convention.feesAreNegative = fees.isMostlyNegative
        return convention
    }

    func conventionUsingSigns(_ outflowSign: OutflowSign?) -> SignConvention {
        SignConvention(outflowSign: outflowSign, feesAreNegative: fees.isMostlyNegative)
    }
}
