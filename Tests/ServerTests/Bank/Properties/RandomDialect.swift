import Foundation

/// One bank's way of writing a statement.
struct RandomDialect {
    private enum Format { case csv, ofx, qif, camt }
    private enum Signs: CaseIterable {
        case minus, plusAndMinus, trailing, brackets, suffix, twoColumns, word
        /// Purchases have no sign, and nothing else occurs.
        case none
        /// Purchases have no sign, and refunds have a minus.
        case card
    }

    private static let headedRoles = ["date", "title", "amount", "debit", "credit", "direction", "fee", "balance"]
    /// The headings, and then the words for out and in.
    private static let languages = [
        ["Date", "Description", "Amount", "Debit", "Credit", "Debit/Credit", "Fee", "Balance", "Debit", "Credit"],
        ["Transaction Date", "Payee", "Amount (USD)", "Money out", "Money in", "Type", "Fees", "Balance", "DR", "CR"],
        ["Buchungstag", "Empfänger", "Betrag", "Soll", "Haben", "Soll/Haben", "Gebühr", "Saldo", "S", "H"],
        ["Date opération", "Libellé", "Montant", "Débit", "Crédit", "Sens", "Frais", "Solde", "D", "C"],
        ["Fecha", "Concepto", "Importe", "Cargo", "Abono", "Tipo", "Comisión", "Saldo", "Cargo", "Abono"],
        ["Datum", "Omschrijving", "Bedrag", "Af", "Bij", "Af Bij", "Fee", "Saldo", "Af", "Bij"],
        ["Data", "Descrizione", "Importo", "Uscite", "Entrate", "Segno", "Commissione", "Saldo", "-", "+"],
    ]
    /// Windows-1252 cannot hold these.
    private static let unicodeLanguages = [
        ["交易日期", "交易对方", "金额", "支出", "收入", "收/支", "手续费", "余额", "支出", "收入"],
        ["日付", "摘要", "金額", "出金", "入金", "入出金区分", "手数料", "残高", "出金", "入金"],
        ["거래일자", "거래처", "금액", "출금액", "입금액", "구분", "수수료", "잔액", "출금", "입금"],
        ["Дата", "Описание", "Сумма", "Расход", "Приход", "Тип", "Комиссия", "Остаток", "Списание", "Зачисление"],
        ["Tarih", "Açıklama", "Tutar", "Borç", "Alacak", "B/A", "Masraf", "Bakiye", "Borç", "Alacak"],
        ["Datums", "Saņēmējs", "Summa", "Debets", "Kredīts", "D/K", "Komisija", "Atlikums", "D", "K"],
    ]
    private static let nonsense = ["Zim", "Olu", "Pra", "Kex", "Vot", "Mab", "Ruk", "Yel", "qa", "zu"]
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
    private let isNewestFirst: Bool

    init(using random: inout SeededRandom) {
        format = random.oneIn(4) ? random.pick([.ofx, .qif, .camt]) : .csv
        encoding = random.pick(format == .camt || format == .ofx ? [.utf8, .utf8WithMark] : BankEncoding.allCases)
        lineEnd = random.pick(["\n", "\r\n", "\r"])
        separator = random.pick([",", ";", "\t", "|"])
        quotesAll = random.oneIn(3)
        let languages = Self.languages + (encoding == .windows1252 ? [] : Self.unicodeLanguages)
        words = random.oneIn(3) ? Self.nonsense.shuffled(using: &random) : random.pick(languages)
        hasHeader = !random.oneIn(5)
        isShouting = random.oneIn(4)
        let titles = [
            ["Harbour Bank"], ["Account\(separator)7001", "", "Printed on 30/12/2026"], ["sep=\(separator)"],
        ]
        titleRows = random.oneIn(2) ? random.pick(titles) : []
        signs = format == .csv ? random.pick(Signs.allCases) : .minus
        dates = random.pick(Self.dateSpellings)
        numbers = random.pick(Self.numberSpellings)
        let hasFees = format == .csv && random.oneIn(4)
        // Beside fees with cents, whole amounts would pass for cheque numbers.
        dropsZeroCents = !hasFees && random.oneIn(3)
        symbol = format == .csv && random.oneIn(4) ? "$" : ""
        let money = signs == .twoColumns ? ["debit", "credit"] : signs == .word ? ["amount", "direction"] : ["amount"]
        let extras = (hasFees ? ["fee"] : []) + (format == .csv && random.oneIn(2) ? ["balance"] : [])
        roles = (["date", "title"] + money + extras).shuffled(using: &random)
        isNewestFirst = random.oneIn(2)
    }

    var hasFees: Bool { roles.contains("fee") }
    var hasBalance: Bool { roles.contains("balance") }

    /// A card's statement with mostly money in could not be told from a bank's.
    var inflows: StatementLine.Inflows { signs == .none ? .none : signs == .card ? .few : .any }

    /// The value of each option, as someone who knows the bank and sees the file would give it.
    func truth(about lines: [StatementLine]) -> JSON {
        var places = Dictionary(uniqueKeysWithValues: roles.enumerated().map { ($1, JSON.integer($0)) })
        places["fee"] = places["fee"] ?? ""
        // A file whose rows all go one way has one column of money, and no signs.
        let isFirstOut = lines.first?.isOut == true
        places["amount"] = places["amount"] ?? places[isFirstOut ? "debit" : "credit"]
        let isOutflowPositive = signs == .twoColumns || signs == .word ? isFirstOut : signs == .none || signs == .card
        return [
            "dateOrder": .string(dates.order), "decimalMark": .string(numbers.mark),
            "outflowSign": isOutflowPositive ? "positive" : "negative", "outflowWords": [.string(words[8])],
            "columns": .object(places),
        ]
    }

    func bytes(of text: String) -> [UInt8] {
        encoding.bytes(of: text.replacingOccurrences(of: "\n", with: lineEnd))
    }

    func text(of lines: [StatementLine]) -> String {
        switch format {
        case .csv:
            let header = hasHeader ? [record(roles.map(heading))] : []
            let rows = (isNewestFirst ? lines.reversed() : lines).map { line in record(roles.map { cell($0, of: line) })
            }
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
        let word = words[Self.headedRoles.firstIndex(of: role) ?? 0]
        return isShouting ? word.uppercased() : word
    }

    private func cell(_ role: String, of line: StatementLine) -> String {
        switch role {
        case "date": line.date(dates.pattern)
        case "title": line.title
        case "direction": words[line.isOut ? 8 : 9]
        case "fee": size(line.fee)
        // A card's balance is its debt.
        case "balance": ((line.balance < 0) != (signs == .card) ? "-" : "") + size(line.balance)
        case "debit": line.isOut ? amount(line) : ""
        case "credit": line.isOut ? "" : amount(line)
        default: amount(line)
        }
    }

    private func size(_ cents: Int) -> String {
        symbol
            + StatementLine.digits(
                of: cents, mark: numbers.mark, grouping: numbers.grouping, dropsZeroCents: dropsZeroCents)
    }

    private func amount(_ line: StatementLine) -> String {
        let size = size(line.cents)
        switch signs {
        case .card: return line.isOut ? size : "-\(size)"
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
