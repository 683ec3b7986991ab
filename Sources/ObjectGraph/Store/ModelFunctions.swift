import Basics
import SQLite

extension Connection {
    /// The functions that the graph's own statements may call.
    func defineModelFunctions() throws {
        try define("fold_case", argumentCount: 1) {
            $0[0].optional.map { Folding.letterCase.apply(to: $0.text) }.sqlValue
        }
    }
}
