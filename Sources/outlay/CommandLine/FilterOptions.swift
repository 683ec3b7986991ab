import Basics
import Expenses

/// The members of a transaction filter, as flags.
enum FilterOptions {
    static let options: [Option] = [
        Option("start-date", "DATE", alias: "from", help: "On or after this day, as YYYY-MM-DD."),
        Option("end-date", "DATE", alias: "to", help: "On or before this day."),
        Option("category", "NAME", help: "In this category or below it."),
        Option("account", "NAME", help: "In this account."),
        Option(
            "text", "TEXT", alias: "search", help: "With this in the title or notes, whatever its case and accents."),
        Option("direction", "out|in", help: "Only money out, or only money in."),
        Option("min-amount", "AMOUNT", alias: "min", help: "Of at least this much."),
        Option("max-amount", "AMOUNT", alias: "max", help: "Of at most this much."),
        Option("tag", "NAME", help: "With this tag."),
        Option("month", "YYYY-MM", help: "In this month."),
        Option("uncategorised", help: "In no category."),
    ]

    static func filter(_ arguments: Arguments) throws -> Filter {
        var filter = Filter()
        filter.startDate = arguments.unchecked("start-date")
        filter.endDate = arguments.unchecked("end-date")
        filter.category = CategoryReference(name: arguments["category"])
        filter.account = AccountReference(name: arguments["account"])
        filter.text = arguments["text"]
        filter.direction = arguments.unchecked("direction")
        filter.minAmount = arguments.unchecked("min-amount")
        filter.maxAmount = arguments.unchecked("max-amount")
        filter.tag = arguments["tag"]
        if let text = arguments["month"] {
            guard filter.startDate == nil, filter.endDate == nil else {
                throw UsageError("--month takes the place of the two dates")
            }
            let month = try Problems.check("--month") { try Month(parsing: text) }
            filter.startDate = Unchecked(month.firstDay)
            filter.endDate = Unchecked(month.lastDay)
        }
        if arguments.has("uncategorised") {
            guard !arguments.has("category") else { throw UsageError("--uncategorised cannot go with --category") }
            filter.category.categoryId = .clear
        }
        return filter
    }
}
