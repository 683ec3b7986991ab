import Basics

/// The words in a statement's cells that say which way money went, and whether it did.
enum Vocabulary {

    // MARK: Directions

    private static let debitWords = WordSet(
        """
        D, DR, DB, DBIT, debit, out, outflow, outgoing, expense, withdrawal, S, Soll, Belastung, Ausgabe, Ausgang, dépense,
        débito, cargo, gasto, uscita, dare, addebito, saída, af, uit, debet, uttag, deebet, debets, debetas, borç,
        списание, расход, дебет, списання, 支出, 支, 借, 借Dr, 出金, 출금, 지출
        """)

    private static let creditWords = WordSet(
        """
        C, K, CR, CRDT, credit, in, inflow, incoming, income, deposit, H, Haben, Gutschrift, Einnahme, Eingang, recette,
        crédito, abono, ingreso, entrata, avere, accredito, entrada, bij, kredit, insättning, kreedit, kredīts, kreditas,
        alacak, пополнение, зачисление, приход, кредит, зарахування, 收入, 收, 贷, 貸, 贷Cr, 存入, 入金, 収入, 입금, 수입
        """)

    /// Chinese payment apps write these for money that moves between a person's own pockets.
    private static let neutralWords = WordSet("不计收支, 中性交易")

    private static let spendingWords = WordSet(
        "purchase, sale, charge, fee, interest, cash advance, POS, ATM, card, Einkauf, Kauf, achat, compra, köp, kjøp")

    /// The side that a cell such as "DR", "Haben" or "+" names. Nil if it names neither.
    static func side(namedBy cell: String) -> Side? {
        if cell == "+" { return .credit }
        if cell == "-" { return .debit }
        if debitWords.contains(cell) { return .debit }
        return creditWords.contains(cell) ? .credit : nil
    }

    /// Whether a direction says that the money went neither out nor in.
    static func isNeutral(_ cell: String) -> Bool {
        cell == "/" || neutralWords.contains(cell)
    }

    /// Whether a type of transaction is always money out.
    static func isSpending(_ cell: String) -> Bool {
        spendingWords.contains(cell)
    }

    /// Whether a title is that of paying off a card, which on the card's own statement is money in.
    static func isCardPayment(_ cell: String) -> Bool {
        let key = WordSet.key(cell)
        return key.contains("payment") && (key.contains("thankyou") || key.contains("received"))
    }

    /// Whether a title may be that of paying off a card, seen from either account.
    static func isRepayment(_ cell: String) -> Bool {
        repaymentStems.occurs(in: cell)
    }

    private static let repaymentStems = WordSet(
        "autopay, repayment, Ihre Zahlung, Zahlungseingang, paiement reçu, su pago, pago recibido, pagamento recebido, 还款, 繳款"
    )

    // MARK: Statuses

    private static let pendingWords = WordSet(
        """
        pending, processing, authorised, authorized, authorisation, authorization, reserved, scheduled, memo, hold,
        vorgemerkt, Umsatz vorgemerkt, offen, ausstehend, en attente, en cours, pendiente, pendente, in attesa, in sospeso,
        non contabilizzato, in behandeling, gereserveerd, blokada, oczekujące, reserverat, preliminär, prel, reservert,
        reserveret, venter, afventer, varaus, katevaraus, odottaa, í bið, ootel, broneeritud, rezervēts, rezervuota,
        beklemede, bekleyen, provizyonda, в обработке, ожидает, в обробці, 处理中, 等待付款, 未入账, 處理中, 未入帳, 未確定,
        処理中, 保留, 대기, 처리중
        """)

    private static let cancelledWords = WordSet(
        """
        cancelled, canceled, declined, denied, failed, reverted, rejected, refused, void, voided, expired, storniert,
        abgelehnt, abgebrochen, fehlgeschlagen, annulé, annulée, refusé, refusée, rejeté, échoué, cancelado, cancelada,
        rechazado, rechazada, anulado, revertido, annullato, rifiutato, recusado, geannuleerd, geweigerd, mislukt,
        anulowana, odrzucona, cofnięto, zrušeno, zamítnuto, makulerad, avbruten, nekad, avvisad, kansellert, annullert,
        avvist, slettet, annulleret, afvist, peruttu, peruutettu, hylätty, hafnað, tühistatud, tagasi lükatud, atcelts,
        noraidīts, atšaukta, atmesta, İptal, İptal Edildi, reddedildi, başarısız, отменена, отменено, отклонена, отклонено,
        отказ, ошибка, скасовано, відхилено, 交易关闭, 已撤销, 已取消, 交易失败, 支付失败, 提现失败, 交易關閉, 交易失敗, 失敗, 取消,
        キャンセル, 취소, 거절, 승인거절, 실패
        """)

    private static let refundedWords = WordSet("refunded, reversed")

    private static let doneWords = WordSet(
        """
        completed, complete, posted, booked, cleared, reconciled, settled, paid, sent, success, successful, approved, done,
        OK, gebucht, abgeschlossen, terminé, completado, completato, voltooid, utförd, udført, исполнено, 交易成功, 支付成功
        """)

    /// Whether a status says that its row went through.
    static func isDone(_ cell: String) -> Bool {
        doneWords.contains(cell)
    }

    /// What a status, or a word in place of a date, says of its row. Nil for any word that casts no doubt.
    static func doubt(in cell: String) -> RecordKind? {
        if pendingWords.contains(cell) { return .pending }
        if cancelledWords.contains(cell) { return .cancelled }
        return refundedWords.contains(cell) ? .refunded : nil
    }

    static func isBalance(_ cell: String) -> Bool {
        SummaryWords.label(ofDatedRow: cell).map { $0 != .total } ?? false
    }
}
