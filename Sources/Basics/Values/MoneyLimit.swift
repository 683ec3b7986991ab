package enum MoneyLimit {
    /// Every single amount is below this many minor units.
    package static let minorUnits: Int64 = 10_000_000_000_000
}
