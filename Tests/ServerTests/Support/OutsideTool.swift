import Foundation
import Testing

/// A program that some tests need and that a contributor may not have.
struct OutsideTool: Sendable {
    let command: String
    fileprivate let advice: String
    private let probe: [String]?

    init(command: String, debianPackage: String) {
        self.init(command: command, advice: "\(command) is not on PATH; install the package \(debianPackage)")
    }

    /// With a `probe`, the tool counts as missing unless it succeeds on those arguments.
    init(command: String, probe: [String]? = nil, advice: String) {
        self.command = command
        self.probe = probe
        self.advice = advice
    }

    /// CI sets `OUTLAY_REQUIRE_TOOLS`, so that a tool that failed to install cannot pass as a skipped test. In
    /// `OUTLAY_OPTIONAL_TOOLS` it names the commands that it had no way to install.
    fileprivate var isRequired: Bool {
        let environment = ProcessInfo.processInfo.environment
        let exceptions = environment["OUTLAY_OPTIONAL_TOOLS", default: ""].components(separatedBy: " ")
        return environment["OUTLAY_REQUIRE_TOOLS"] == "1" && !exceptions.contains(command)
    }

    fileprivate var isInstalled: Bool {
        guard let probe else { return path != nil }
        return (try? run(probe))?.status == 0
    }

    private var path: String? { ChildProcess.find(command) }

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
            if tool.isInstalled { return true }
            if tool.isRequired { throw Failure(tool.advice) }
            return false
        }
    }
}
