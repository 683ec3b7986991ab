import Basics

/// Spares reading again the cells that repeat: rows come in runs of one date, and a file has few categories.
final class CellCache {
    private var lastDate: (text: String, day: Day?) = ("", nil)
    private var categories: [String: StatementRow.CategoryName?] = [:]

    func day(_ text: String, as reading: DateParser) -> Day? {
        if text != lastDate.text { lastDate = (text, try? reading.day(text)) }
        return lastDate.day
    }

    func category(named text: String, isLiteral: Bool) -> StatementRow.CategoryName? {
        if let known = categories[text] { return known }
        let name = StatementRow.CategoryName(text, isLiteral: isLiteral)
        if categories.count < 1000, text.utf8.count < 1000 { categories[text] = name }
        return name
    }
}
