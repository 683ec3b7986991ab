import Basics
import Markup

/// One booking of a CAMT statement. It becomes one row, even if it is a batch of several payments.
struct CAMTEntry: SeriesBooking {
    private static let mostPaymentsInNotes = 50
    private static let longestLineInNotes = 200
    private static let fewestDigitsInID = 4
    private static let bookedStatuses: Set<String> = ["BOOK", "BOOKED"]
    /// The standard's other codes, and parts of the words that banks have for them.
    private static let unbookedStems = WordSet("PDNG, INFO, FUTR, pend, hold, reserv, future, vormerk")

    let element: Element
    let line: Int

    init(_ element: Element, line: Int) {
        self.element = element
        self.line = line
    }

    /// Version 1 has no NtryDtls around them.
    var payments: [CAMTPayment] {
        let details = element.all("NtryDtls", "TxDtls") + element.all("TxDtls")
        // A batch may be the net of payments both ways. Otherwise the entry's own direction is the surer.
        let isNetted = details.count > 1 && Set(details.compactMap { $0.value("CdtDbtInd") }).count > 1
        return details.map { payment in
            let direction = (isNetted ? payment.value("CdtDbtInd") : nil) ?? element.value("CdtDbtInd")
            return CAMTPayment(payment, in: element, isOutflow: direction == "DBIT")
        }
    }

    var dayText: String { bookingDayText ?? "" }
    private var bookingDayText: String? { element.dayText("BookgDt") ?? element.dayText("ValDt") }

    /// From version 7, a bank may give a status of its own in place of a code.
    var unknownStatus: String? {
        guard let status = element.value("Sts", "Prtry"), !Self.bookedStatuses.contains(status.uppercased()),
            !Vocabulary.isDone(status), Vocabulary.doubt(in: status) == nil, !Self.unbookedStems.occurs(in: status)
        else { return nil }
        return status
    }

    /// Nil if it is booked, or may be.
    var reasonToSkip: String? {
        guard let status = element.value("Sts", "Cd") ?? element.value("Sts", "Prtry") ?? element.value("Sts"),
            !Self.bookedStatuses.contains(status.uppercased()), !Vocabulary.isDone(status), unknownStatus == nil
        else { return nil }
        return "is not booked: its status is \(status.quoted)"
    }

    func row(in currency: Currency, holder stated: CAMTHolder) throws -> StatementRow {
        let amount = try element.signedAmount(in: currency)
        let payments = payments
        // The details of any one payment would not describe a batch.
        let only = payments.count == 1 ? payments.first : nil
        var holder = stated
        holder.owner = stated.owner ?? only?.nameOnBothSides
        let purchase = only?.purchaseDayText
        let parties = payments.map { $0.otherParty(to: holder) }
        let texts = [only?.message, only?.bankText, element.value("AddtlNtryInf"), only?.reference].compactMap { $0 }

        var row = StatementRow(
            line: line, date: try DateParser().day(bookingDayText ?? purchase), amount: amount,
            parties: parties.compactMap { $0 }, texts: texts, holder: holder)
        if element.first("BookgDt") != nil {
            row.setPurchaseDate(purchase.flatMap { try? DateParser().day($0) })
        } else if let day = purchase.flatMap({ try? DateParser().day($0) }) {
            row.date = day
        }
        if payments.count > 1 { row.notes = notes(row.notes, withBreakdownOf: payments, parties: parties) }
        row.addChequeNumber(only?.element.value("Refs", "ChqNb"))
        row.setBankID(
            element.value("AcctSvcrRef") ?? only?.element.value("Refs", "AcctSvcrRef"),
            fewestDigits: Self.fewestDigitsInID)
        row.original =
            [only?.element, element].lazy.compactMap { $0.flatMap { Self.original(in: $0, currency) } }.first
        return row
    }

    /// Adds a line for each payment of a batch, such as "Ann 4.00 Lunch".
    private func notes(_ notes: String?, withBreakdownOf payments: [CAMTPayment], parties: [String?]) -> String? {
        var lines = zip(payments, parties).prefix(Self.mostPaymentsInNotes).map { payment, party in
            let words = [party, payment.amountText, payment.message ?? payment.bankText ?? payment.reference]
            return words.compactMap { $0 }.joined(separator: " ").cut(to: Self.longestLineInNotes)
        }
        if payments.count > lines.count { lines.append("and \(payments.count - lines.count) more") }
        return ([notes ?? ""] + lines).compactMap(\.nilIfEmpty).joined(separator: "\n").nilIfEmpty
    }

    /// The first amount in a foreign currency: what was ordered, else what was sent, else its countervalue.
    private static func original(in element: Element, _ currency: Currency) -> StatementRow.Original? {
        let details = element.first("AmtDtls")
        let amounts = ["InstdAmt", "TxAmt", "CntrValAmt"].map { details?.first($0, "Amt") } + [element.first("Amt")]
        for case let amount? in amounts where amount["Ccy"] != currency.code {
            let text = AmountText(amount.text.trimmed)
            if let original = StatementRow.Original(text, mark: .point, code: amount["Ccy"], in: currency) {
                return original
            }
        }
        return nil
    }
}

extension StatementRow {
    /// `texts` are those that could be its memo, the best first. Without another party, one of them is the title.
    fileprivate init(line: Int, date: Day, amount: Int64, parties: [String], texts: [String], holder: CAMTHolder) {
        let names = parties.uniqued()
        let others = names.filter { !holder.isOwner($0) }
        let fallback = others.isEmpty ? texts.first(where: PartyName.canReplaceTitle) : nil
        if let fallback {
            self.init(line: line, date: date, amount: amount, payee: fallback, memo: texts.first)
            return
        }
        let first = others.first ?? names.first
        let payee = names.count > 1 ? first.map { "\($0) and \(names.count - 1) more" } : first
        self.init(line: line, date: date, amount: amount, bankPayee: payee, memo: texts.first)
    }
}
