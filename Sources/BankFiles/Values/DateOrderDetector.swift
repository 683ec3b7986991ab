import Basics

/// How one file's dates are read.
struct DateParser {
    var order: DateOrder?
    var isGiven = false
    /// Whether the file also has dates with dots, which are day first whatever the others are.
    var hasDots = false

    /// The order as an option. Nil where giving it back would read the dotted dates differently.
    var option: Unchecked<DateOrder>? { hasDots && order == .mdy ? nil : order.map(Unchecked.init) }

    func day(_ text: String?) throws -> Day {
        guard let text, !text.isEmpty else { throw Failure.invalid("date", "is missing") }
        guard let day = DateText(text, allowsBareSixDigits: true)?.day(in: order, isGiven: isGiven) else {
            if text.utf8.count == 5, text.utf8.allSatisfy(\.isDigit) {
                throw Failure.invalid(
                    "date", "\(text.quoted) is a spreadsheet's day number; format the column as dates and save again")
            }
            throw Failure.invalid(
                "date", "\(text.quoted) is not a real day\(order.map { " in the order \($0.text)" } ?? "")")
        }
        return day
    }
}

/// What a file's dates say about the order of day and month.
struct DateOrderDetector {
    private var votes: [DateOrder: Int] = [:]
    private var doubtful: String?
    private var implied: DateOrder?
    /// Rows come in runs of one date, which need reading only once.
    private var last: (text: String, vote: DateOrder?)?

    mutating func add(_ text: String) {
        if text != last?.text { last = (text, vote(text)) }
        if let vote = last?.vote { votes[vote, default: 0] += 1 }
    }

    private mutating func vote(_ text: String) -> DateOrder? {
        guard let date = DateText(text, allowsBareSixDigits: true) else { return nil }
        guard date.needsOrder else {
            implied = implied ?? date.impliedOrder
            return nil
        }
        switch (date.day(in: .dmy), date.day(in: .mdy)) {
        case (_?, nil): return .dmy
        case (nil, _?): return .mdy
        case (let first, let second):
            if first != second { doubtful = doubtful ?? text }
            return nil
        }
    }

    /// The order that the dates themselves prove. Those against it are then bad rows.
    var proven: DateOrder? {
        let (dayFirst, monthFirst) = (votes[.dmy] ?? 0, votes[.mdy] ?? 0)
        return dayFirst == monthFirst ? nil : dayFirst > monthFirst ? .dmy : .mdy
    }

    func resolve(given: DateOrder?, remembered: DateOrder?, _ questions: inout Questions) -> DateParser {
        if let given { return DateParser(order: given, isGiven: true) }
        // No file proves that a two-digit year leads, so only memory can say so.
        if remembered == .ymd, !votes.isEmpty || doubtful != nil || implied != nil {
            return DateParser(order: .ymd, isGiven: true)
        }
        if let proven, doubtful == nil || votes.count == 1 {
            return DateParser(order: proven, hasDots: implied != nil)
        }
        guard !votes.isEmpty || doubtful != nil else { return DateParser(order: implied) }
        if votes.isEmpty, let remembered { return DateParser(order: remembered, hasDots: implied != nil) }
        let reason =
            votes.isEmpty
            ? "the date \(doubtful?.quoted ?? "") has two readings" : "some dates have the day first and some the month"
        questions.ask("dateOrder", [DateOrder.dmy.text, DateOrder.mdy.text], reason)
        return DateParser()
    }
}
