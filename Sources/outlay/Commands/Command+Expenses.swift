import Basics
import Expenses
import Methods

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
            do {
                let reply = try shell.call("transaction/create", creation(shell.arguments), for: TransactionResult.self)
                try shell.show(reply) { Rendering.transactions([$0.transaction]) }
            } catch var failure as Failure {
                if failure.problems.contains(where: { $0.field == "categoryName" && $0.code == .notFound }) {
                    failure.message += #"; to make the category, run: outlay call category/create '{"name":"…"}'"#
                }
                throw failure
            }
        }
    }

    private static func creation(_ arguments: Arguments) -> TransactionCreation {
        var params = TransactionCreation(
            title: arguments.positional[0], amount: Unchecked(parsing: arguments.positional[1]))
        params.fields.category = CategoryReference(name: arguments["category"])
        params.fields.account = AccountReference(name: arguments["account"])
        params.fields.date = Patch(arguments.unchecked("date"))
        params.fields.notes = Patch(arguments["notes"])
        params.fields.direction = .set(Unchecked(arguments.has("in") ? .in : .out))
        params.fields.tags = .set(arguments.all("tag"))
        return params
    }

    static let listOptions: [Option] =
        FilterOptions.options + [
            Option("sort", "date|amount|title", help: "Default: date."),
            Option("ascending", help: "Smallest or oldest first."),
            Option("limit", "N", help: "How many rows. Default: 100."),
            Option("offset", "N", help: "How many rows to pass over."),
        ]

    static func listParams(_ arguments: Arguments) throws -> TransactionListParams {
        var params = TransactionListParams()
        params.filter = try FilterOptions.filter(arguments)
        params.sort = arguments.unchecked("sort")
        params.ascending = arguments.has("ascending")
        params.paging.limit = try arguments.integer("limit")
        params.paging.offset = try arguments.integer("offset")
        return params
    }

    static var list: Command {
        shell("list", summary: "List transactions, newest first, with their totals.", options: listOptions) { shell in
            let reply = try shell.call("transaction/list", listParams(shell.arguments), for: TransactionList.self)
            try shell.show(reply, Rendering.list)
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
            let lists = arguments.has("group-by") ? arguments.all("group-by") : ["category"]
            let keys = lists.flatMap { $0.split(separator: ",") }.map { Unchecked<Grouping.Key>(parsing: $0.trimmed) }
            let params = try ReportParams(
                groupBy: keys, filter: FilterOptions.filter(arguments),
                monthStartDay: arguments.integer("month-start-day"))
            let reply = try shell.call("report/spending", params, for: Report.self)
            // The method has refused any key that is not one.
            let checkedKeys = try keys.map { try $0.value() }
            try shell.show(reply) { Rendering.report($0, keys: checkedKeys) }
        }
    }
}
