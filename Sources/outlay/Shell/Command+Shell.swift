extension Command {
    /// What a command does where there is no store yet.
    enum MissingStore {
        case create
        /// For the first release's reading commands. They have always made one, and scripts may count on that.
        case warnAndCreate
        case refuse
    }

    /// A command that calls methods, and succeeds unless it throws. An option of its own hides a store's of that name.
    static func shell(
        _ name: String, _ operands: [String] = [], summary: String, options: [Option] = [],
        missingStore: MissingStore = .refuse, run: @escaping (Shell) throws -> Void
    ) -> Command {
        let all = options + Shell.options.filter { shared in !options.contains { $0.name == shared.name } }
        return Command(name: name, operands: operands, summary: summary, options: all) { arguments in
            let backend = try Backend(arguments.without(options), missingStore: missingStore)
            let shell = Shell(arguments, backend: backend, wording: Wording(options: all))
            try run(shell)
            shell.session.repliesWereSent()
            return 0
        }
    }
}
