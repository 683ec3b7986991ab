import Testing

/// Each editor's built-in client spawns the server, opens a list, adds an expense and applies the push. The expense has
/// accents and a fractional JSON number, because clients differ in how they count bytes and print doubles.
@Suite struct EditorTests {
    @Test(.needs(.neovim)) func neovimReceivesThePush() throws {
        let script = Repository.path("Tests/EditorClients/neovim.lua")
        try expectSession(in: .neovim, ["--clean", "--headless", "-n", "-S", script])
    }

    @Test(.needs(.emacs)) func emacsReceivesThePush() throws {
        let script = Repository.path("Tests/EditorClients/emacs.el")
        try expectSession(in: .emacs, ["--quick", "--batch", "--load", script, "--funcall", "outlay-main"])
    }

    @Test(.needs(.vim)) func vimReceivesThePush() throws {
        let script = Repository.path("Tests/EditorClients/vim.vim")
        try expectSession(in: .vim, ["--clean", "-n", "-es", "-S", script])
    }

    private func expectSession(in editor: OutsideTool, _ arguments: [String]) throws {
        let file = try StoreFile()
        let environment = ["OUTLAY_BINARY": Outlay.binary, "OUTLAY_DB": file.path, "LC_ALL": "C.UTF-8"]

        let outcome = try editor.run(arguments, environment: environment)

        let transcript = """
            opened
            pushed
              2026-03-02 Café crème 19.99 USD
            exit 0

            """
        #expect(outcome.text == transcript, "\(outcome.errorText)")
        #expect(outcome.status == 0)
        expect(try Server(file).titles(), is: ["Café crème"])
    }
}

extension OutsideTool {
    fileprivate static let neovim = OutsideTool(command: "nvim", debianPackage: "neovim")
    fileprivate static let emacs = OutsideTool(command: "emacs", debianPackage: "emacs-nox")
    fileprivate static let vim = OutsideTool(command: "vim", debianPackage: "vim")
}
