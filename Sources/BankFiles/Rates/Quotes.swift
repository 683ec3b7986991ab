import Basics

/// A rate as a file writes it.
struct Quote {
    let line: Int
    let date: String
    var base: String
    var quote: String
    let number: AmountText
    /// Nil if the number can be read in two ways, and nothing in the file says which.
    var mark: DecimalMark?

    var isPar: Bool { number.decimal(mark: number.certainMark ?? .point)?.plain == "1" }

    /// Throws `Malformed`.
    func rate(mark: DecimalMark) throws -> ExchangeRate {
        guard base != quote else {
            throw Malformed("must be between two currencies, not \(base) and itself", code: .notAllowed)
        }
        guard let decimal = number.decimal(mark: mark) else {
            throw Malformed("\(number.original.quoted) is not a number with \(mark.text.quoted) as its decimal mark")
        }
        return try ExchangeRate(decimal)
    }
}

/// What a reader has found in a file of rates.
struct Quotes {
    /// Each of the ECB's currencies on each of its days would be well below this.
    private static let most = 500_000

    var all: [Quote] = []
    var dateOrders = DateOrderDetector()
    var problems: [Problem] = []
    var warnings: [String] = []
    var questions = Questions()

    mutating func add(_ quote: Quote) throws {
        guard all.count < Quotes.most else {
            throw Failure(.limit, "the file has more than \(Quotes.most) rates; import it in parts")
        }
        all.append(quote)
    }

    mutating func refuse(line: Int, _ reason: String) {
        if problems.count < Quotes.most { problems.append(Problem(line: line, reason: reason)) }
    }
}
