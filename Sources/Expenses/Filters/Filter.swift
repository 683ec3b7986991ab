import Basics
import JSON
import Methods

/// A selection as a client writes it.
package struct Filter: Codable, Documented {
    fileprivate static let mostTexts = 100

    package var startDate: Unchecked<Day>?
    package var endDate: Unchecked<Day>?
    @Inline package var category = CategoryReference()
    @Inline package var account = AccountReference()
    package var text: String?
    package var direction: Unchecked<Direction>?
    package var minAmount: Unchecked<Amount>?
    package var maxAmount: Unchecked<Amount>?
    package var tag: String?
    package var ids: [Unchecked<RecordID>]?
    @Inline package var accounts = AccountReferences()
    @Inline package var categories = CategoryReferences()
    package var tags: [String]?
    package var statuses: [Unchecked<Transaction.Status>]?
    package var transfer: Bool?
    package var search: String?
    package var texts: [String]?
    package var months: [Unchecked<Month>]?
    package var title: String?

    package init() {}

    package static var documentation: Documentation {
        Documentation(
            "Filter", "Which transactions. Every member that is given must hold, and an empty list matches nothing.",
            [
                "startDate": "On or after this day.",
                "endDate": "On or before this day.",
                "categoryId": "In this category or below it; with null, uncategorised.",
                "accountId": "In this account.",
                "text": "With this in the title or notes, whatever its case and accents.",
                "direction": "Only money out, or only money in.",
                "texts": "With any of these in the title or notes.",
                "months": "In any of these calendar months.",
                "title": "With exactly this title, as in a row of a report by title.",
                "minAmount": "Of at least this much, in whatever currency.",
                "maxAmount": "Of at most this much, in whatever currency.",
                "tag": "With this tag, in any case.",
                "ids": "With one of these ids. An unknown one matches nothing.",
                "accountIds": "In one of these accounts.",
                "tags": "With one of these tags, in any case.",
                "statuses": "With one of these statuses.",
                "transfer": "Only the legs of transfers, or with false only what is not one.",
                "search": "With each of these words in the title, bankTitle or notes, or as the amount.",
            ])
    }
}

extension Catalog {
    /// The selection is of no use once a problem is noted.
    func selection(for filter: Filter?, _ problems: inout Problems) throws -> Selection {
        guard let filter else { return Selection() }
        var selection = Selection(
            categories: try categories(in: filter, &problems), accountIDs: try accountIDs(in: filter, &problems))
        selection.ids = try problems.read("filter.ids") { try filter.ids?.limitedAsList().map(\.reference) }
        selection.startDate = try problems.read("filter.startDate", filter.startDate)
        selection.endDate = try problems.read("filter.endDate", filter.endDate)
        selection.title = try problems.read("filter.title") { try filter.title?.limited(to: TextLimit.title) }
        selection.textLists = try textLists(in: filter, &problems)
        let months = try problems.read("filter.months") { try filter.months?.limitedAsList().map { try $0.value() } }
        if let months { selection.narrow(to: months) }
        let search = try problems.read("filter.search") { try filter.search?.limited(to: TextLimit.title) }
        selection.words = SearchWord.all(in: search ?? "")
        let tags = try problems.read("filter.tags") { try filter.tags?.limitedAsList() }
        selection.tagLists = [filter.tag.map { [$0] }, tags].compactMap { $0?.map(\.trimmed) }
        selection.statuses = try filter.statuses.map { statuses in
            Set(try statuses.enumerated().compactMap { try problems.read("filter.statuses[\($0)]", $1) })
        }
        selection.isTransfer = filter.transfer
        selection.direction = try problems.read("filter.direction", filter.direction)
        selection.minAmount = try problems.read("filter.minAmount") { try filter.minAmount?.value().faceValue() }
        selection.maxAmount = try problems.read("filter.maxAmount") { try filter.maxAmount?.value().faceValue() }
        return selection
    }

    /// An empty text is in every transaction, so a list that has one keeps all.
    private func textLists(in filter: Filter, _ problems: inout Problems) throws -> [[String]] {
        let one = try problems.read("filter.text") { try filter.text.map { [try $0.limited(to: TextLimit.notes)] } }
        let listed = try problems.read("filter.texts") {
            guard (filter.texts?.count ?? 0) <= Filter.mostTexts else {
                throw Malformed("may list at most \(Filter.mostTexts)", code: .tooMany, isPastLimit: true)
            }
            return try filter.texts?.map { try $0.limited(to: TextLimit.notes) }
        }
        return [one, listed].compactMap { $0 }.filter { !$0.contains("") }
    }

    private func categories(in filter: Filter, _ problems: inout Problems) throws -> Selection.Categories? {
        let one = try category(filter.category, at: "filter", &problems)
        let listed = try categories(filter.categories, at: "filter", &problems)
            .map { Selection.Categories.families(of: $0, in: self) }
        guard one.isPresent else { return listed }
        let family = Selection.Categories.families(of: [one.value], in: self)
        return listed?.intersection(family) ?? family
    }

    private func accountIDs(in filter: Filter, _ problems: inout Problems) throws -> [RecordID]? {
        let one = try account(filter.account, at: "filter", &problems)
        let listed = try accounts(filter.accounts, at: "filter", &problems)?.map(\.id)
        guard let one else { return listed }
        return listed?.filter { $0 == one.id } ?? [one.id]
    }
}
