import Basics
import SQLite

extension SQL {
    package static func folded(_ text: SQL, _ folding: Folding) -> SQL {
        "fold(\(text), \(literal: folding.rawValue))"
    }
}

extension Connection {
    /// The functions that the graph's own statements may call.
    func defineModelFunctions(patternBudget: Pattern.Budget) throws {
        try define("fold", argumentCount: 2) { arguments in
            arguments[0].optional.map { Folding(rawValue: arguments[1].int).apply(to: $0.text) }.sqlValue
        }
        try define("lowercase", argumentCount: 1) { ($0[0].optional?.text.lowercased()).sqlValue }
        try define("uppercase", argumentCount: 1) { ($0[0].optional?.text.uppercased()).sqlValue }
        try TextTest.define(in: self, budget: patternBudget)
        try DecimalFunctions.define(in: self)
    }
}
