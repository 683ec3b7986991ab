import Basics
import JSON

/// The members of a transaction filter, as flags.
enum FilterOptions {
    private static let members: [(option: Option, member: String)] = [
        (Option("start-date", "DATE", alias: "from", help: "On or after this day, as YYYY-MM-DD."), "startDate"),
        (Option("end-date", "DATE", alias: "to", help: "On or before this day."), "endDate"),
        (Option("category", "NAME", help: "In this category or below it."), "categoryName"),
        (Option("account", "NAME", help: "In this account."), "accountName"),
        (
            Option(
                "text", "TEXT", alias: "search", help: "With this in the title or notes, whatever its case and accents."
            ), "text"
        ),
        (Option("direction", "out|in", help: "Only money out, or only money in."), "direction"),
        (Option("min-amount", "AMOUNT", alias: "min", help: "Of at least this much."), "minAmount"),
        (Option("max-amount", "AMOUNT", alias: "max", help: "Of at most this much."), "maxAmount"),
        (Option("tag", "NAME", help: "With this tag."), "tag"),
    ]

    static let options: [Option] =
        members.map(\.option) + [
            Option("month", "YYYY-MM", help: "In this month."), Option("uncategorised", help: "In no category."),
        ]

    static func filter(_ arguments: Arguments) throws -> JSON {
        var filter = arguments.json(members.map { ($0.option.name, $0.member) })
        if let text = arguments["month"] {
            guard filter["startDate"] ?? filter["endDate"] == nil else {
                throw UsageError("--month takes the place of the two dates")
            }
            let month = try Problems.check("--month") { try Month(parsing: text) }
            filter = filter.merging(["startDate": .string(month.firstDay.text), "endDate": .string(month.lastDay.text)])
        }
        guard arguments.has("uncategorised") else { return filter }
        guard !arguments.has("category") else { throw UsageError("--uncategorised cannot go with --category") }
        return filter.merging(["categoryId": .null])
    }
}
