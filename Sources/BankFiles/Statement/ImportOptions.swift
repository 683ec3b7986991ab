import Basics
import JSON

/// How to read a file. Each option that is nil is detected.
package struct ImportOptions: Codable, Equatable, Sendable {
    package var format: Unchecked<StatementFormat>?
    package var encoding: String?
    package var delimiter: String?
    /// The lines above the header, or above the first row if there is no header.
    package var skipRows: Int?
    package var decimalMark: Unchecked<DecimalMark>?
    package var dateOrder: Unchecked<DateOrder>?
    package var outflowSign: Unchecked<OutflowSign>?
    package var sourceAccount: String?
    package var columns: ColumnChoices?

    package init() {}

    /// Throws one error that lists every bad value.
    package func check() throws {
        var problems = Problems()
        _ = try problems.read("options.format", format)
        _ = try problems.read("options.decimalMark", decimalMark)
        _ = try problems.read("options.dateOrder", dateOrder)
        _ = try problems.read("options.outflowSign", outflowSign)
        if let delimiter, !ImportOptions.isValidDelimiter(delimiter) {
            problems.add("options.delimiter", "must be one ASCII character, and no quote or line break")
        }
        if let skipRows, skipRows < 0 { problems.add("options.skipRows", "must not be negative", code: .tooSmall) }
        if let columns, columns.amount != nil, columns.debit != nil || columns.credit != nil {
            problems.add("options.columns", "must give amount, or debit and credit, but not both", code: .conflicting)
        }
        try problems.throwIfAny()
    }

    private static func isValidDelimiter(_ text: String) -> Bool {
        guard text.utf8.count == 1, let byte = text.utf8.first else { return false }
        return byte != ASCII.quote && !byte.isLineBreak
    }
}

package enum StatementFormat: String, Choice {
    case csv, tsv, ofx, qfx, qif, camt
}

package enum DecimalMark: String, Choice {
    case point = "."
    case comma = ","
}

package enum DateOrder: String, Choice {
    case dmy, mdy, ymd
}

/// The sign that money going out has in a file with a single amount column.
package enum OutflowSign: String, Choice {
    case negative, positive
}

/// Which column of a CSV file holds each field.
package struct ColumnChoices: Codable, Equatable, Sendable {
    package var date: ColumnName?
    package var title: ColumnName?
    package var amount: ColumnName?
    package var debit: ColumnName?
    package var credit: ColumnName?
    package var direction: ColumnName?
    package var notes: ColumnName?
    package var category: ColumnName?
    package var id: ColumnName?
}

/// A column by its header, or by its index from 0.
package enum ColumnName: Codable, Equatable, Sendable, SchemaProviding {
    case header(String)
    case index(Int)

    package static let schema = Schema.anyOf([.string(nil), .integer])
    package static let sample = ColumnName.index(0)

    package init(from decoder: any Decoder) throws {
        if let index = try? Int(from: decoder) {
            self = .index(index)
        } else {
            self = .header(try String(from: decoder))
        }
    }

    package func encode(to encoder: any Encoder) throws {
        switch self {
        case .header(let name): try name.encode(to: encoder)
        case .index(let index): try index.encode(to: encoder)
        }
    }

    var text: String {
        switch self {
        case .header(let name): name
        case .index(let index): String(index)
        }
    }
}

extension ImportOptions: Documented {
    package static var documentation: Documentation {
        Documentation(
            "ImportOptions", inputName: "ImportOptionsInput", "How to read a bank file. Whatever is null is detected.",
            [
                "format": "The kind of file.",
                "encoding": "A name that iconv knows, such as windows-1250.",
                "delimiter": "One ASCII character.",
                "skipRows": "The lines above the header, or above the first row if there is no header.",
                "decimalMark": "What comes before the cents.",
                "dateOrder": "The order of day, month and year.",
                "outflowSign": "The sign that money going out has in the file.",
                "sourceAccount": "Which account to read, in a file with several.",
                "columns": "Which column of a CSV file holds what.",
            ])
    }
}

extension ColumnChoices: Documented {
    package static var documentation: Documentation {
        Documentation(
            "Columns", inputName: "ColumnsInput", "Columns of a CSV file, each by its heading or by its index from 0.",
            [
                "date": "The day of each row.",
                "title": "Who was paid, or what for.",
                "amount": "One column for money both out and in.",
                "debit": "Money out, in place of amount.",
                "credit": "Money in, in place of amount.",
                "direction": "Words that say which way amount went.",
                "notes": "Further text.",
                "category": "The name or path of a category.",
                "id": "The bank's own id for the row.",
            ])
    }
}
