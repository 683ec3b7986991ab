import Basics

/// Avoids parsing repeated cells again: consecutive rows often share a date, and a file has few categories.
final class CellCache {
    private static let maxCategories = 1000
    private static let maxCategoryBytes = 1000

    private var lastDate: (text: String, day: Day?) = ("", nil)
    private var categories: [String: StatementRow.CategoryName?] = [:]

    func day(_ text: String, using parser: DateParser) -> Day? {
        if text != lastDate.text { lastDate = (text, try? parser.day(text)) }
        return lastDate.day
    }

    func category(named text: String, isLiteral: Bool) -> StatementRow.CategoryName? {
        if let known = categories[text] { return known }
        let name = StatementRow.CategoryName(text, isLiteral: isLiteral)
        if categories.count < Self.maxCategories, text.utf8.count < Self.maxCategoryBytes { categories[text] = name }
        return name
    }
}
