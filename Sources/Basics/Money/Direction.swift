/// Which way money went.
package enum Direction: String, Choice {
    case out
    case `in`

    package init(ofSigned amount: Int64) {
        self = amount < 0 ? .out : .in
    }

    package func signed(_ magnitude: Int64) -> Int64 {
        self == .out ? -magnitude : magnitude
    }
}
