import Foundation
import Testing

/// A program that some tests need and that a contributor may not have.
struct OutsideTool: Sendable {
    let command: String
    let debianPackage: String

    /// CI sets this, so that a tool that failed to install cannot pass as a skipped test.
    fileprivate static let isRequired = ProcessInfo.processInfo.environment["OUTLAY_REQUIRE_TOOLS"] == "1"

    fileprivate var path: String? { ChildProcess.find(command) }

    fileprivate var advice: String { "\(command) is not on PATH; install the package \(debianPackage)" }

    /// Runs the tool to its end, with no input. That may be a whole suite of its own, beside the other tests.
    func run(_ arguments: [String], environment: [String: String] = [:]) throws -> Outcome {
        guard let path else { throw Failure(advice) }
        return try ChildProcess(path, arguments, environment: environment).finish(within: .seconds(600))
    }
}

extension Trait where Self == ConditionTrait {
    /// Skips the test if `tool` is missing, or fails it under `OUTLAY_REQUIRE_TOOLS=1`.
    static func needs(_ tool: OutsideTool, sourceLocation: SourceLocation = #_sourceLocation) -> Self {
        .enabled("\(tool.advice)", sourceLocation: sourceLocation) {
            if tool.path == nil, OutsideTool.isRequired { throw Failure(tool.advice) }
            return tool.path != nil
        }
    }
}
