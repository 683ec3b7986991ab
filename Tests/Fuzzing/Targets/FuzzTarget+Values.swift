import Basics
import Expenses

extension FuzzTarget {
    package static let money = FuzzTarget(
        "money",
        seeds: [
            "4.50", "-0.001", ".5", "99999999999.99", "1.25e+3", "1,234.56", "(1.234,56 €)", "USD 12.00 CR", "1'000.5-",
            "$ 1 234,00 DR", "12,34,567.00",
        ]
    ) { bytes in
        let text = String(decoding: bytes, as: UTF8.self)
        if let number = DecimalText(text) {
            try require(DecimalText(number.plain) == number, "a decimal survives being written")
        }
        _ = try parsed(Money.self, from: text)
        if let amount = try parsed(Amount.self, from: text) {
            for digits in [0, 2, 3, 4] {
                let currency = Currency(code: "XTS", digits: digits)
                guard let units = try unlessMalformed({ try amount.minorUnits(in: currency) }) else { continue }
                try require(units.magnitude < Amount.limit, "an amount is below the limit")
                try require(try Amount(parsing: Money(units, in: currency).text) == amount, "nothing is rounded")
            }
        }
        try checkStatement(OneRow.file(date: "2026-03-01", amount: text))
    }

    package static let dates = FuzzTarget(
        "dates",
        seeds: [
            "2024-02-29", "2026-03", "2026-03-01T09:30:00.123456789+05:30", "9999-12-31 23:59:60z", "31/12/26",
            "3 Mar 2026", "March 3rd, 2026 4:05 PM", "20260301120000[-5:EST]", "1/ 2'05", "Mon, 01.03.2026",
            "2026年3月1日",
        ]
    ) { bytes in
        let text = String(decoding: bytes, as: UTF8.self)
        if let day = try parsed(Day.self, from: text) {
            try require(day.text == text, "a day has one spelling")
            try require(Day(daysSince1970: day.daysSince1970) == day, "a day survives being counted")
            try require(day.adding(days: 1).map { $0 > day } ?? (day == .latest), "the next day is later")
        }
        if let month = try parsed(Month.self, from: text) {
            try require(month.text == text, "a month has one spelling")
            try require(month.lastDay.adding(days: 1) == month.adding(months: 1)?.firstDay, "months adjoin")
        }
        if let instant = try parsed(Instant.self, from: text) {
            try require(try Instant(parsing: instant.sortableText) == instant, "a moment survives being stored")
        }
        try checkStatement(OneRow.file(date: text, amount: "-4.50"))
    }

    private static func parsed<Value: ParsedText>(_ type: Value.Type, from text: String) throws -> Value? {
        guard let value = try unlessMalformed({ try Value(parsing: text) }) else { return nil }
        try require(try Value(parsing: value.text) == value, "\(type) survives being written")
        return value
    }

    private static func unlessMalformed<Value>(_ body: () throws -> Value) throws -> Value? {
        do { return try body() } catch is Malformed { return nil }
    }
}

/// The readers of banks' amounts and dates can be reached only through a file.
private enum OneRow {
    static func file(date: String, amount: String) -> [UInt8] {
        Array("Date,Description,Amount\n\(date.enclosed(in: "\"")),Tea,\(amount.enclosed(in: "\""))\n".utf8)
    }
}
