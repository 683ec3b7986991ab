import Basics
import Foundation
import SQLite

/// Exact decimals in SQL. They are stored as text, which SQLite would otherwise turn into doubles.
enum DecimalFunctions {
    static func define(in connection: Connection) throws {
        try connection.define("decimal_key", argumentCount: 1) { number($0[0]).map { .blob($0.sortKey) } ?? .null }
        try connection.define("decimal_apply", argumentCount: 3) { arguments in
            guard let left = number(arguments[0]), let right = number(arguments[2]) else { return .null }
            return try apply(left, arguments[1].text, right)?.plain.sqlValue ?? .null
        }
        try connection.define("decimal_aggregate", argumentCount: 2) { arguments in
            let numbers = arguments[1].text.split(separator: ",").compactMap { DecimalText(String($0)) }
            return try aggregate(.init(rawValue: arguments[0].text), of: numbers)?.plain.sqlValue ?? .null
        }
    }

    private static func number(_ field: Field) -> DecimalText? {
        if case .real(let value) = field.value { DecimalText(value.description) } else { DecimalText(field.text) }
    }

    private static func aggregate(_ aggregate: Term.Aggregate?, of numbers: [DecimalText]) throws -> DecimalText? {
        func isOrdered(_ left: DecimalText, _ right: DecimalText) -> Bool {
            left.sortKey.lexicographicallyPrecedes(right.sortKey)
        }
        if aggregate == .min { return numbers.min(by: isOrdered) }
        if aggregate == .max { return numbers.max(by: isOrdered) }
        let sum = try numbers.reduce(DecimalText("0")) { sum, number in try sum.flatMap { try apply($0, "+", number) } }
        guard aggregate == .avg, let sum, let count = DecimalText(String(numbers.count)) else { return sum }
        return try apply(sum, "/", count)
    }

    /// Nil for a division by zero. A quotient is rounded; any other result is exact or an error.
    private static func apply(_ left: DecimalText, _ symbol: String, _ right: DecimalText) throws -> DecimalText? {
        let tooLong = Failure(.limit, "a decimal result needs more than 38 digits")
        guard symbol == "/" else {
            guard let result = exact(left, symbol, right) else { throw tooLong }
            return result
        }
        guard !right.digits.isEmpty else { return nil }
        guard let dividend = Decimal(string: left.plain), let divisor = Decimal(string: right.plain),
            let quotient = DecimalText((dividend / divisor).description)
        else { throw tooLong }
        return quotient
    }

    /// In whole numbers, because `Decimal` rounds a long result without saying so.
    private static func exact(_ left: DecimalText, _ symbol: String, _ right: DecimalText) -> DecimalText? {
        let least = min(left.exponent, right.exponent)
        let places = symbol == "*" ? (-left.exponent, -right.exponent) : (-least, -least)
        guard let first = left.scaled(by: places.0), let second = right.scaled(by: places.1) else { return nil }
        let (value, overflow) =
            symbol == "*"
            ? first.multipliedReportingOverflow(by: second)
            : first.addingReportingOverflow(symbol == "-" ? -second : second)
        return overflow ? nil : DecimalText("\(value)e\(symbol == "*" ? left.exponent + right.exponent : least)")
    }
}

extension DecimalText {
    /// Bytes that sort as the numbers do: the sign, the magnitude's place, and then the digits.
    package var sortKey: [UInt8] {
        guard !digits.isEmpty else { return [1] }
        let place = UInt16(clamping: digits.count + exponent + 0x8000)
        let magnitude = [UInt8(place >> 8), UInt8(place & 0xFF)] + digits.map { $0 + 1 } + [0]
        return isNegative ? [0] + magnitude.map(~) : [2] + magnitude
    }
}
