import Foundation
import Testing

/// Runs the commands of docs/first-month.md, and holds their output to what the page shows.
@Suite struct FirstMonthTests {
    @Test func thePageIsTrue() throws {
        let user = try ShellUser()
        let page = try String(contentsOfFile: Repository.path("docs/first-month.md"), encoding: .utf8)
        for file in page.matches(of: /```csv (\S+)\n([^`]*)```/) {
            try user.file.folder.write(String(file.1), file.2.utf8)
        }
        let steps = page.matches(of: /```console\n([^`]*)```/).flatMap { ("\n" + $0.1).split(separator: "\n$ ") }
        #expect(steps.count > 10)

        // Ids differ from run to run, so each that the page shows stands for the one printed in its place.
        let shortID = /\b[0-9a-f]{7}\b/
        var actualIDs: [Substring: Substring] = [:]
        for step in steps {
            let command = step.prefix { $0 != "\n" }
            let shown = step.dropFirst(command.count).trimmingCharacters(in: .newlines)
            let outcome = try user.runScript(command.replacing(shortID) { actualIDs[$0.0] ?? $0.0 } + " 2>&1")
            let printed = outcome.text.trimmingCharacters(in: .newlines)
            for (old, new) in zip(shown.matches(of: shortID), printed.matches(of: shortID)) { actualIDs[old.0] = new.0 }
            try #require(printed == shown.replacing(shortID) { actualIDs[$0.0] ?? $0.0 }, "\(command)")
            #expect(outcome.status == 0)
        }
    }
}
