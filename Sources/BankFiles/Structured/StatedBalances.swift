import Basics

/// What one statement says that its account held before and after its rows.
struct StatedBalances {
    struct Balance {
        let line: Int
        let date: Day?
        /// In signed minor units.
        let amount: Int64
    }

    var opening: Balance?
    var closing: Balance?
    /// Warnings of balances that are missing or cannot be read.
    var doubts: [String] = []

    /// What the rows must add up to.
    var change: Int128? {
        guard let opening, let closing else { return nil }
        return Int128(closing.amount) - Int128(opening.amount)
    }
}
