import Basics
import Foundation
import JSON

extension Command {
    static var add: Command {
        let options = [
            Option("category", "NAME", help: "Its category, by name or by path."),
            Option("account", "NAME", help: "Default: the default account."),
            Option("date", "DATE", help: "As YYYY-MM-DD. Default: today."),
            Option("in", help: "Money came in, instead of going out."),
            Option("notes", "TEXT", help: "Notes to keep with it."),
            Option("tag", "NAME", help: "A tag. May be repeated."),
        ]
        return shell("add", ["TITLE", "AMOUNT"], summary: "Record money going out or coming in.", options: options) {
            shell in
            let arguments = shell.arguments
            let params = arguments.json([
                ("category", "categoryName"), ("account", "accountName"), ("date", "date"), ("notes", "notes"),
            ])
            .merging([
                "title": .string(arguments.positional[0]), "amount": .string(arguments.positional[1]),
                "direction": arguments.has("in") ? "in" : "out", "tags": .array(arguments.all("tag").map(JSON.string)),
            ])
            do {
                try shell.show(shell.call("transaction/create", params)) {
                    Rendering.transactions([$0["transaction"] ?? .null])
                }
            } catch var failure as Failure where failure.kind == .notFound && failure.message.hasPrefix("no category") {
                failure.message += #"; to make one, run: outlay call category/create '{"name":"…"}'"#
                throw failure
            }
        }
    }

    private static let listOptions =
        FilterOptions.options + [
            Option("sort", "date|amount|title", help: "Default: date."),
            Option("ascending", help: "Smallest or oldest first."),
            Option("limit", "N", help: "How many rows. Default: 100."),
            Option("offset", "N", help: "How many rows to pass over."),
        ]

    private static func listParams(_ arguments: Arguments) throws -> JSON {
        try arguments.json([("sort", "sort")]).merging([
            "filter": FilterOptions.filter(arguments), "ascending": .bool(arguments.has("ascending")),
            "limit": arguments.integer("limit"), "offset": arguments.integer("offset"),
        ])
    }

    static var list: Command {
        shell("list", summary: "List transactions, newest first, with their totals.", options: listOptions) { shell in
            try shell.show(shell.call("transaction/list", listParams(shell.arguments)), Rendering.list)
        }
    }

    static var report: Command {
        let options = [
            Option(
                "group-by", "KEY[,KEY]", alias: "by",
                help: "category (the default), month, year, account, tag or title."),
            Option("month-start-day", "N", help: "The day on which a month starts, from 1 to 28."),
        ]
        return shell("report", summary: "Show where the money went.", options: options + FilterOptions.options) {
            shell in
            let arguments = shell.arguments
            let keys = (arguments.has("group-by") ? arguments.all("group-by") : ["category"]).flatMap {
                $0.split(separator: ",").map(\.trimmed)
            }
            let params: JSON = try [
                "groupBy": .array(keys.map(JSON.string)), "filter": FilterOptions.filter(arguments),
                "monthStartDay": arguments.integer("month-start-day"),
            ]
            try shell.show(shell.call("report/spending", params)) { Rendering.report($0, keys: keys) }
        }
    }

    static var watch: Command {
        Command(
            name: "watch", summary: "Keep the list on screen, redrawn whenever anyone saves.",
            options: listOptions + Shell.options
        ) { arguments in
            var pushed: [EncodedJSON] = []
            let shell = try Shell(arguments) { pushed.append($1) }
            var params = try listParams(arguments)
            // Room for the headings, the totals and the cursor.
            if !arguments.has("limit"), let height = Terminal.size?.height {
                params = params.merging(["limit": JSON(max(1, height - 8))])
            }
            let start = Terminal.size == nil ? "" : "\u{1B}[H\u{1B}[2J"
            func draw(_ result: JSON) throws {
                if let message = result["error"]?["message"]?.string { throw Failure(.storage, message) }
                try shell.show(result) { [start] + Rendering.list($0) }
            }
            try draw(
                shell.call(
                    "view/open",
                    ["viewId": "list", "query": "transaction/list", "params": params, "updates": "snapshot"]))
            // Asking for no event waits out the time, unless the reader has gone.
            var output = pollfd(fd: STDOUT_FILENO, events: 0, revents: 0)
            while poll(&output, 1, 50) <= 0 {
                shell.session.publishChanges()
                for change in try pushed.map({ try JSON(parsing: $0.bytes) }) {
                    for view in change["views"]?.elements ?? [] {
                        try draw(view.merging(["revision": change["revision"] ?? .null]))
                    }
                }
                pushed = []
            }
            return 0
        }
    }
}
