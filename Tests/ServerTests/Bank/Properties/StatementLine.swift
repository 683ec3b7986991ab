import Foundation

/// A purchase or a payment, as it really happened.
struct StatementLine {
    let month: Int
    let day: Int
    let cents: Int
    let title: String
    /// What the bank charged on top, in cents.
    var fee = 0
    /// What the account held afterwards, in cents.
    var balance = 0

    private static let titles = [
        "Corner Bakery", "Café Müller", "Smith, Jones & Co", "Tea; biscuits", "The \"Blue\" Door", "O’Neill's",
        "Kiosk 24", "Bus 12/03", "Rent | flat 2", "<Gallery>", "Crêperie 5 €", "Total Fitness", "Credit Union",
    ]

    enum Inflows { case none, few, any }

    /// Some statements keep to the first twelve days or to whole thousands, since those have two readings.
    static func statement(inflows: Inflows, hasFees: Bool, using random: inout SeededRandom) -> [StatementLine] {
        let lastDay = random.pick([12, 28, 28])
        let unit = random.pick([1, 1, 1, 100, 100_000])
        let month = random.number(in: 1...11)
        let lines = (0..<random.number(in: 1...9)).map { _ in
            let size = unit * random.number(in: 1...(unit == 1 ? random.pick([999, 99_999, 299_999_999]) : 900))
            return StatementLine(
                month: month + random.number(in: 0...1), day: random.number(in: 1...lastDay),
                cents: inflows == .none || !random.oneIn(4) ? -size : size, title: random.pick(titles),
                fee: hasFees && size > 999 && random.oneIn(2) ? random.number(in: 1...99) : 0)
        }
        let twin = random.oneIn(4) ? [lines[0]] : []
        var sorted = (lines + twin).sorted { ($0.month, $0.day) < ($1.month, $1.day) }
        if inflows == .few, sorted.count(where: \.isOut) * 2 <= sorted.count {
            return statement(inflows: inflows, hasFees: hasFees, using: &random)
        }
        var balance = unit * random.number(in: 1...9999)
        for index in sorted.indices {
            balance += sorted[index].cents - sorted[index].fee
            sorted[index].balance = balance
        }
        return sorted
    }

    var isOut: Bool { cents < 0 }
    var isoDate: String { date("2026-MM-DD") }
    var plainAmount: String { (isOut ? "-" : "") + Self.digits(of: cents, mark: ".", grouping: "") }
    var booked: [String] {
        let feeLine = "\(isoDate) -\(Self.digits(of: fee, mark: ".", grouping: "")) Fee: \(title)"
        return ["\(isoDate) \(plainAmount) \(title)"] + (fee == 0 ? [] : [feeLine])
    }

    /// In `pattern`, `MM` and `DD` are padded, `%m` and `%d` are not, and `%b` is the month's name.
    func date(_ pattern: String) -> String {
        let names = ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"]
        let parts = [
            "MM": Self.padded(month), "DD": Self.padded(day), "%m": "\(month)", "%d": "\(day)", "%b": names[month - 1],
        ]
        return parts.reduce(pattern) { $0.replacingOccurrences(of: $1.key, with: $1.value) }
    }

    static func digits(of cents: Int, mark: String, grouping: String, dropsZeroCents: Bool = false) -> String {
        var whole = ""
        for (place, digit) in String(abs(cents) / 100).reversed().enumerated() {
            whole = String(digit) + (place > 0 && place % 3 == 0 ? grouping : "") + whole
        }
        return dropsZeroCents && cents % 100 == 0 ? whole : whole + mark + Self.padded(abs(cents) % 100)
    }

    private static func padded(_ number: Int) -> String {
        number < 10 ? "0\(number)" : "\(number)"
    }
}
