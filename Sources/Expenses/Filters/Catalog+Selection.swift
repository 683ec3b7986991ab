import Basics
import Methods

extension Catalog {
    /// Checks a filter's values and resolves its names. If that notes a problem, the result must not be used.
    func selection(for filter: Filter?, _ problems: inout Problems) throws -> Selection {
        guard let filter else { return Selection() }
        var selection = Selection(
            categories: try categories(in: filter, &problems), accountIDs: try accountIDs(in: filter, &problems))
        selection.ids = try problems.read("filter.ids") { try filter.ids?.limitedAsList().map(\.reference) }
        selection.startDate = try problems.read("filter.startDate", filter.startDate)
        selection.endDate = try problems.read("filter.endDate", filter.endDate)
        let title = try problems.read("filter.title") { try filter.title?.limited(to: TextLimit.title) }
        selection.title = title.map(ExactTitle.init)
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

    /// A list for `text` and one for `texts`. Every transaction holds the empty text, so a list with that is left out.
    private func textLists(in filter: Filter, _ problems: inout Problems) throws -> [[String]] {
        let one = try problems.read("filter.text") { try filter.text.map { [try $0.limited(to: TextLimit.notes)] } }
        let listed = try problems.read("filter.texts") {
            try filter.texts?.limitedAsList(to: Filter.mostTexts).map { try $0.limited(to: TextLimit.notes) }
        }
        return [one, listed].compactMap { $0 }.filter { !$0.contains("") }
    }

    /// What both the single category and the list of them allow. Nil if neither is given.
    private func categories(in filter: Filter, _ problems: inout Problems) throws -> Selection.Categories? {
        let one = try category(filter.category, at: "filter", &problems)
        let listed = try categories(filter.categories, at: "filter", &problems)
            .map { Selection.Categories.families(of: $0, in: self) }
        guard one.isPresent else { return listed }
        let family = Selection.Categories.families(of: [one.value], in: self)
        return listed?.intersection(family) ?? family
    }

    /// What both the single account and the list of them allow. Nil if neither is given.
    private func accountIDs(in filter: Filter, _ problems: inout Problems) throws -> [RecordID]? {
        let one = try account(filter.account, at: "filter", &problems)
        let listed = try accounts(filter.accounts, at: "filter", &problems)?.map(\.id)
        guard let one else { return listed }
        return listed?.filter { $0 == one.id } ?? [one.id]
    }
}
