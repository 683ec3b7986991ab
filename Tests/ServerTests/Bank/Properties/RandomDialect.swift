import Foundation

/// One bank's way of writing a statement.
struct RandomDialect {
    private enum Format { case csv, ofx, qif, camt }
    private enum Signs: CaseIterable { case minus, plusAndMinus, trailing, brackets, suffix, twoColumns, word, none }

    /// The headings, and then the words for out and in.
    private static let languages = [
        ["Date", "Description", "Amount", "Debit", "Credit", "Debit/Credit", "Debit", "Credit"],
        ["Transaction Date", "Payee", "Amount (USD)", "Money out", "Money in", "Type", "DR", "CR"],
        ["Buchungstag", "Empfänger", "Betrag", "Soll", "Haben", "Soll/Haben", "S", "H"],
        ["Date opération", "Libellé", "Montant", "Débit", "Crédit", "Sens", "D", "C"],
        ["Fecha", "Concepto", "Importe", "Cargo", "Abono", "Tipo", "Cargo", "Abono"],
        ["Datum", "Omschrijving", "Bedrag", "Af", "Bij", "Af Bij", "Af", "Bij"],
        ["Data", "Descrizione", "Importo", "Uscite", "Entrate", "Segno", "-", "+"],
    ]
    private static let dateSpellings = [
        ("2026-MM-DD", "ymd"), ("2026/MM/DD", "ymd"), ("2026MMDD", "ymd"), ("2026-MM-DDT23:30:00-08:00", "ymd"),
        ("DD/MM/2026", "dmy"), ("%d/%m/26", "dmy"), ("DD-MM-2026", "dmy"), ("DD.MM.2026", "dmy"), ("%d.%m.26", "dmy"),
        ("%d %b 2026", "dmy"), ("DD-%b-26", "dmy"), ("MM/DD/2026", "mdy"), ("%m/%d/26", "mdy"),
        ("%m/%d/2026 1:05 PM", "mdy"), ("%b %d, 2026", "mdy"),
    ]
    private static let numberSpellings = [
        (".", ""), (".", ","), (".", "'"), (".", " "), (",", ""), (",", "."), (",", " "), (",", "\u{A0}"),
    ]

    private let format: Format
    private let encoding: BankEncoding
    private let lineEnd: String
    private let separator: String
    private let quotesAll: Bool
    private let titleRows: [String]
    private let words: [String]
    private let hasHeader: Bool
    private let isShouting: Bool
    private let signs: Signs
    private let dates: (pattern: String, order: String)
    private let numbers: (mark: String, grouping: String)
    private let dropsZeroCents: Bool
    private let symbol: String
    private let roles: [String]

    init(using random: inout SeededRandom) {
        format = random.oneIn(4) ? random.pick([.ofx, .qif, .camt]) : .csv
        encoding = random.pick(format == .camt || format == .ofx ? [.utf8, .utf8WithMark] : BankEncoding.allCases)
        lineEnd = random.pick(["\n", "\r\n", "\r"])
        separator = random.pick([",", ";", "\t", "|"])
        quotesAll = random.oneIn(3)
        words = random.pick(Self.languages)
        hasHeader = !random.oneIn(5)
        isShouting = random.oneIn(4)
        let titles = [
            ["Harbour Bank"], ["Account\(separator)7001", "", "Printed on 30/12/2026"], ["sep=\(separator)"],
        ]
        titleRows = random.oneIn(2) ? random.pick(titles) : []
        // Nothing in a file without a header says which of two columns is money out.
        let possibleSigns = hasHeader ? Signs.allCases : Signs.allCases.filter { $0 != .twoColumns && $0 != .word }
        signs = format == .csv ? random.pick(possibleSigns) : .minus
        dates = random.pick(Self.dateSpellings)
        numbers = random.pick(Self.numberSpellings)
        dropsZeroCents = random.oneIn(3)
        symbol = format == .csv && random.oneIn(4) ? "$" : ""
        let money = signs == .twoColumns ? ["debit", "credit"] : signs == .word ? ["amount", "direction"] : ["amount"]
        roles = (["date", "title"] + money).shuffled(using: &random)
    }

    /// Money in would be negative there, which no reader could tell from the usual convention.
    var holdsOnlyOutflows: Bool { signs == .none }

    /// The value of each option, as someone who knows the bank would give it.
    var truth: JSON {
        let places = roles.enumerated().map { ($1, JSON.integer($0)) }
        return [
            "dateOrder": .string(dates.order), "decimalMark": .string(numbers.mark),
            "outflowSign": signs == .none ? "positive" : "negative",
            "columns": .object(Dictionary(uniqueKeysWithValues: places)),
        ]
    }

    func bytes(of text: String) -> [UInt8] {
        encoding.bytes(of: text.replacingOccurrences(of: "\n", with: lineEnd))
    }

    func text(of lines: [StatementLine]) -> String {
        switch format {
        case .csv:
            let header = hasHeader ? [record(roles.map(heading))] : []
            let rows = lines.map { line in record(roles.map { cell($0, of: line) }) }
            return (titleRows + header + rows).joined(separator: "\n") + "\n"
        case .qif:
            return "!Type:Bank\n"
                + lines.map { "D\($0.date(dates.pattern))\nT\(amount($0))\nP\($0.title)\n^\n" }.joined()
        case .ofx:
            let entries = lines.enumerated().map { id, line in
                BankSample.ofxEntry(line.date("2026MMDD"), line.plainAmount, escaped(line.title), id: "\(id)")
            }
            return BankSample.ofx(entries.joined())
        case .camt:
            let entries = lines.map { BankSample.camtEntry($0.isoDate, $0.plainAmount, escaped($0.title)) }
            return BankSample.camt(entries.joined())
        }
    }

    private func heading(_ role: String) -> String {
        let word = words[["date", "title", "amount", "debit", "credit", "direction"].firstIndex(of: role) ?? 0]
        return isShouting ? word.uppercased() : word
    }

    private func cell(_ role: String, of line: StatementLine) -> String {
        switch role {
        case "date": line.date(dates.pattern)
        case "title": line.title
        case "direction": words[line.isOut ? 6 : 7]
        case "debit": line.isOut ? amount(line) : ""
        case "credit": line.isOut ? "" : amount(line)
        default: amount(line)
        }
    }

    private func amount(_ line: StatementLine) -> String {
        let size = symbol + line.digits(mark: numbers.mark, grouping: numbers.grouping, dropsZeroCents: dropsZeroCents)
        switch signs {
        case .minus: return line.isOut ? "-\(size)" : size
        case .plusAndMinus: return line.isOut ? "-\(size)" : "+\(size)"
        case .trailing: return line.isOut ? "\(size)-" : size
        case .brackets: return line.isOut ? "(\(size))" : size
        case .suffix: return line.isOut ? "\(size) DR" : "\(size) CR"
        case .twoColumns, .word, .none: return size
        }
    }

    private func record(_ cells: [String]) -> String {
        let written = cells.map { cell in
            guard quotesAll || cell.contains(separator) || cell.contains("\"") else { return cell }
            return "\"\(cell.replacingOccurrences(of: "\"", with: "\"\""))\""
        }
        return written.joined(separator: separator)
    }

    private func escaped(_ text: String) -> String {
        text.replacingOccurrences(of: "&", with: "&amp;").replacingOccurrences(of: "<", with: "&lt;")
    }
}
