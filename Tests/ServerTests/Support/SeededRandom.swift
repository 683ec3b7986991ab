import Foundation

/// SplitMix64, so that a failing random test can be run again from its seed.
struct SeededRandom: RandomNumberGenerator {
    /// `OUTLAY_SEEDS=200` makes a longer run.
    static func seeds(_ count: UInt64) -> ClosedRange<UInt64> {
        1...(ProcessInfo.processInfo.environment["OUTLAY_SEEDS"].flatMap(UInt64.init) ?? count)
    }

    private var state: UInt64

    init(seed: UInt64) {
        state = seed
    }

    mutating func next() -> UInt64 {
        state &+= 0x9E37_79B9_7F4A_7C15
        var mixed = state
        mixed = (mixed ^ (mixed >> 30)) &* 0xBF58_476D_1CE4_E5B9
        mixed = (mixed ^ (mixed >> 27)) &* 0x94D0_49BB_1331_11EB
        return mixed ^ (mixed >> 31)
    }

    mutating func number(in range: ClosedRange<Int>) -> Int {
        Int.random(in: range, using: &self)
    }

    mutating func oneIn(_ count: Int) -> Bool {
        number(in: 1...count) == 1
    }

    mutating func pick<Value>(_ values: [Value]) -> Value {
        values[number(in: 0...(values.count - 1))]
    }
}
