import Basics

/// An amount as a person types it. As in a list, a minus sign is money out and a plus sign is money in.
struct TypedAmount {
    static let directionOptions: [Option] = [
        Option("in", help: "Money came in. A plus sign on the amount says the same."),
        Option("out", help: "Money went out. A minus sign on the amount says the same."),
    ]

    let magnitude: Unchecked<Amount>
    /// Nil if it has no sign.
    let direction: Direction?

    init(_ text: String) {
        direction = text.hasPrefix("-") ? .out : text.hasPrefix("+") ? .in : nil
        magnitude = Unchecked(parsing: direction == nil ? text : String(text.dropFirst()))
    }

    /// As a balance, which keeps its minus sign.
    var signed: Unchecked<Amount> {
        direction == .out ? Unchecked(parsing: "-" + magnitude.text) : magnitude
    }
}

extension Arguments {
    /// What `--in`, `--out` and an amount's sign say, if any of them does.
    func direction(of amount: TypedAmount?) throws -> Direction? {
        try checkAtMostOne(of: "in", "out")
        guard let flagged: Direction = has("in") ? .in : has("out") ? .out : nil else { return amount?.direction }
        guard let signed = amount?.direction, signed != flagged else { return flagged }
        throw UsageError("the amount's sign means money \(signed.text), which cannot go with --\(flagged.text)")
    }
}
