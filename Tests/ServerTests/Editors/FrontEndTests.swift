import Foundation
import Testing

/// The front ends in Examples have tests in their own languages, which drive them against the real binary.
@Suite struct FrontEndTests {
    @Test(.needs(.emacs), .needs(.python)) func emacsMode() throws {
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

    @Test(.needs(.mcpPython)) func assistantToolsThroughTheOfficialClient() throws {
        try expectSuccess(of: .mcpPython, ["-B", Repository.path("Tests/FrontEnds/assistant/test_tools.py")])
    }

    @Test(.needs(.python), .needs(.sshd)) func shellThroughSSH() throws {
        try expectSuccess(of: .python, ["-B", Repository.path("Tests/FrontEnds/ssh/test_shell.py")])
    }

    /// A file at a time, since together they could outlast the time that one program is given.
    @Test(.needs(.webPython), .needs(.chromium), .serialized, arguments: try browserTestFiles())
    func browserInterfaceAndBridge(file: String) throws {
        let folder = Repository.path("Tests/FrontEnds/web")
        let discovery = ["discover", "--start-directory", folder, "--pattern", file]
        try expectSuccess(of: .webPython, ["-B", "-m", "unittest"] + discovery)
    }

    /// A class at a time, for the same reason.
    @Test(
        .needs(.webPython), .needs(.chromium), .needs(.codeServer), .serialized,
        arguments: ["LocalTests", "RemoteTests"])
    func vsCodeExtension(testClass: String) throws {
        try expectSuccess(of: .webPython, ["-B", Repository.path("Tests/FrontEnds/web/test_vscode.py"), testClass])
    }

    private func expectSuccess(of tool: OutsideTool, _ arguments: [String]) throws {
        let outcome = try tool.run(arguments, environment: ["OUTLAY_BINARY": Outlay.binary, "LC_ALL": "C.UTF-8"])
        #expect(outcome.status == 0, "\(outcome.text)\(outcome.errorText)")
    }
}

private func browserTestFiles() throws -> [String] {
    try FileManager.default.contentsOfDirectory(atPath: Repository.path("Tests/FrontEnds/web"))
        .filter { $0.hasPrefix("test_") && $0 != "test_vscode.py" }.sorted()
}

extension OutsideTool {
    fileprivate static let emacs = OutsideTool(command: "emacs", debianPackage: "emacs-nox")
    static let python = OutsideTool(command: "python3", debianPackage: "python3")
    fileprivate static let chromium = OutsideTool(command: "chromium", debianPackage: "chromium")
    fileprivate static let webPython = OutsideTool(
        command: "python3", probe: ["-c", "import aiohttp, playwright"],
        advice: "python3 lacks aiohttp or playwright; pip install them in a virtual environment that is on PATH")
    fileprivate static let mcpPython = OutsideTool(
        command: "python3", probe: ["-c", "from mcp import Client"],
        advice: "python3 lacks mcp 2; pip install it in a virtual environment that is on PATH")
    /// It is in a folder that is not on a user's PATH.
    fileprivate static let sshd = OutsideTool(
        command: "test", probe: ["-x", "/usr/sbin/sshd"], advice: "there is no sshd; install the package openssh-server"
    )
    fileprivate static let codeServer = OutsideTool(
        command: "code-server", advice: "code-server is not on PATH; install it from conda-forge")
}
