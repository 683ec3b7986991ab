import Foundation
import Testing

@Suite struct ProtocolPageTests {
    private static let reference = "protocol.md"
    private static let pages = [reference, "docs/models.md"]

    @Test(arguments: try pages.flatMap(ExampleSession.all))
    func examplesRunAsShown(_ session: ExampleSession) throws {
        let file = try StoreFile()
        let server = try Server(file, session.options)
        var matcher = ExampleMatcher()

        for step in session.steps {
            do {
                try perform(step, on: server, file: file, matcher: &matcher)
            } catch {
                // Later steps build on this one, so their failures would only be noise.
                Issue.record(error, sourceLocation: step.location)
                return
            }
        }

        let outcome = try server.process.finish()
        #expect(outcome.text == "", "The page leaves out these messages.")
        #expect(outcome.status == 0)
    }

    /// A test with no arguments is skipped, so an unreadable page has to fail here.
    @Test(arguments: pages)
    func pageHasExamples(_ page: String) throws {
        #expect(try !ExampleSession.all(in: page).isEmpty)
    }

    @Test(arguments: [[], ["--model", Repository.path("Examples/models/cookbook.json")]])
    func everyMethodIsNamed(options: [String]) throws {
        let text = try String(contentsOfFile: Repository.path(Self.reference), encoding: .utf8)
        let methods = try Server(nil, options).call("rpc.discover")["methods"].elements.compactMap { $0["name"].string }

        let undocumented = methods.filter { !text.contains("`\($0)`") }

        #expect(!methods.isEmpty)
        #expect(undocumented == [])
    }

    private func perform(
        _ step: ExampleSession.Step, on server: Server, file: StoreFile, matcher: inout ExampleMatcher
    ) throws {
        switch step.action {
        case .send:
            try server.write(matcher.fillingInNames(step.text))
        case .runSQL:
            try file.execute(step.text)
        case .receive:
            let shown = try JSON(parsing: step.text)
            let actual = try server.nextMessageOfAnyKind()
            let differences = matcher.differences(shown: shown, actual: actual)
            guard differences.isEmpty else { throw Failure("\(differences.joined(separator: "; ")) in \(actual)") }
        }
    }

}

extension Server {
    /// `Server` files replies and notifications apart, which will not do where their order is part of what is shown.
    func nextMessageOfAnyKind() throws -> JSON {
        let deadline = ContinuousClock.now + ChildProcess.patience
        while true {
            if let message = try framing.takeMessage(from: &process.output) { return message }
            try process.read(until: deadline)
        }
    }
}
