import Basics

/// How a file writes its dates and numbers.
struct Conventions {
    var dates = DateParser()
    /// Nil if no amount depends on it.
    var mark: DecimalMark?
    /// False while the date order is in doubt.
    var areDaysCertain = true

    /// If the sample leaves the date order open, the first date that fits only one order is a good guess, and saves
    /// scanning a long file twice.
    func lookingAhead(in table: CSVTable, columns: Columns) throws -> Conventions {
        guard !areDaysCertain, !table.isSampleWhole else { return self }
        var guess = self
        var reader = try table.reader()
        var previous = ""
        while guess.dates.order == nil, let record = try reader.next() {
            let cell = columns.dateCell(of: record)
            guard cell != previous, let date = DateText(cell, allowsBareSixDigits: true) else { continue }
            previous = cell
            let orders = [DateOrder.dmy, .mdy].filter { date.day(in: $0) != nil }
            if orders.count == 1 { guess.dates.order = orders[0] }
        }
        return guess
    }

}

/// Collects what dates and amounts show of a file's `Conventions`.
struct ConventionDetector {
    private var dates = DateOrderDetector()
    private var amountMarks = DecimalMarkDetector()
    private var balanceMarks = DecimalMarkDetector()

    mutating func add(date: String) { dates.add(date) }
    mutating func add(amount: AmountText) { amountMarks.add(amount) }
    mutating func add(balance: AmountText) { balanceMarks.add(balance) }

    func conventions(_ request: ReadingRequest, _ questions: inout Questions) throws -> Conventions {
        let (given, remembered) = (request.given, request.remembered)
        var dateQuestions = Questions()
        let parser = dates.resolve(
            given: try given.dateOrder?.value(), remembered: try? remembered.dateOrder?.value(), &dateQuestions)
        questions.add(dateQuestions)
        let mark = amountMarks.fallingBack(to: balanceMarks).resolve(
            given: try given.decimalMark?.value(), remembered: try? remembered.decimalMark?.value(),
            currency: request.currency, &questions)
        return Conventions(dates: parser, mark: mark, areDaysCertain: dateQuestions.isEmpty)
    }
}
