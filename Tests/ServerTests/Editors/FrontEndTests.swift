import Testing

/// The front ends in Examples have tests in their own languages, which drive them against the real binary.
@Suite struct FrontEndTests {
    @Test(.needs(.emacs)) func emacsMode() throws {
        try expectSuccess(
            of: .emacs,
            [
                "--quick", "--batch", "--directory", Repository.path("Examples/emacs"),
                "--load", Repository.path("Tests/FrontEnds/emacs/outlay-tests.el"),
                "--funcall", "ert-run-tests-batch-and-exit",
            ])
    }

    @Test(.needs(.python)) func pythonClientAndGuide() throws {
        try expectSuccess(of: .python, ["-B", Repository.path("Tests/FrontEnds/python/test_client.py")])
    }

    private func expectSuccess(of tool: OutsideTool, _ arguments: [String]) throws {
        let outcome = try tool.run(arguments, environment: ["OUTLAY_BINARY": Outlay.binary, "LC_ALL": "C.UTF-8"])
        #expect(outcome.status == 0, "\(outcome.text)\(outcome.errorText)")
    }
}

extension OutsideTool {
    fileprivate static let emacs = OutsideTool(command: "emacs", debianPackage: "emacs-nox")
    fileprivate static let python = OutsideTool(command: "python3", debianPackage: "python3")
}
