extension HeadingWords {
    static let money: [(ColumnRole, String)] = [
        (.accountAmount, accountAmount), (.amount, amount), (.foreignAmount, foreignAmount), (.debit, debit),
        (.credit, credit), (.direction, direction), (.balance, balance), (.fee, fee), (.currency, currency),
    ]

    private static let accountAmount = """
        billing amount, amount in account currency, Abrechnungsbetrag, Betrag in Kontowährung, kwota w walucie rachunku,
        zaúčtovaná částka, summa konta valūtā, suma sąskaitos valiuta,
        сумма в валюте счета, сумма пересчитанная в валюту счета, сумма платежа, сума в валюті картки, сума у валюті рахунку,
        入账金额, 记账金额, 人民币金额, 实付金额, 新臺幣金額, 臺幣金額, 台幣金額
        """

    private static let amount = """
        amount, amount total, source amount after fees, transaction amount, net amount, net, amt, signed amount, value,
        sum, total, cost, price, netto, Betrag, Umsatz, Buchungsbetrag, Summe, montant, montant de l'opération, somme,
        importe, monto, cantidad, importo, ammontare, valor, montante, bedrag, transactiebedrag, kwota, kwota operacji,
        kwota transakcji, částka, objem, összeg, tranzakció összege,
        belopp, transaktionsbelopp, insättning/uttag, beløb, beløp, määrä, summa, upphæð, fjárhæð, suma,
        tutar, İşlem Tutarı, miktar, сумма, сумма операции, сума, сума операції,
        金额, 交易金额, 发生额, 金額, 交易金額, 消費金額, 利用金額, ご利用金額, 利用額, 取引金額, 入出金,
        거래금액, 금액, 이용금액, 승인금액, 결제금액, 사용금액
        """

    private static let foreignAmount = """
        target amount after fees, maksājuma summa, valutabeløp, utl. belopp, erlend upphæð, döviz tutarı,
        сумма в валюте операции, сума в валюті операції, сума в валюті транзакції, 交易地金额, 현지금액
        """

    private static let debit = """
        debit, amount debit, debits, debit amount, withdrawal, withdrawals, withdrawal amount, withdrawal amt, paid out,
        money out, out, outflow, outgoing, spent, expense, expenses, charge, charges, dr, Soll, Belastung, Ausgang,
        Ausgabe, Ausgaben, Lastschrift, Abbuchung, Auszahlung, montant débit, débit euros, dépense, dépenses, sortie,
        retrait, cargo, cargos, debe, débito, gasto, gastos, addebiti, addebito, uscite, dare, saída, af, debet, uit,
        obciążenia, obciążenie, wydatki,
        uttag, ut, ut fra konto, ut av konto, beløp ut, uttak, hævet, haevet, udbetaling, otto, veloitus, úttekt, deebet,
        väljaminek, debets, izdevumi, debetas, išlaidos, borç, borç tutarı, çıkış, çekilen,
        расход, разход, списание, списания, дебет, витрати, списання,
        支出, 支出金额, 记账金额(支出), 交易金额(支出), 借方发生额, 借方金额, 支出金額, 提出, 提款, 提款金額, 支取,
        出金, 出金額, 出金金額, お支払金額, お支払い金額, 支払い金額, お引出し, お引出金額, 引出額, 払出金額,
        출금, 출금액, 출금금액, 찾으신금액, 지급금액, 지급액, 지출
        """

    private static let credit = """
        credit, amount credit, credits, credit amount, deposit, deposits, deposit amount, deposit amt, paid in, money in,
        in, inflow, incoming, received, income, cr, Haben, Gutschrift, Eingang, Einnahme, Einnahmen, Einzahlung,
        montant crédit, crédit euros, recette, recettes, entrée, dépôt, abono, abonos, haber, crédito, ingreso, ingresos,
        accrediti, accredito, entrate, avere, entrada, bij, kredit, uznania, uznanie, wpływy,
        insättning, insättningar, inn, inn på konto, beløp inn, innskudd, indsat, indbetaling, pano, hyvitys, innborgun,
        kreedit, sissetulek, kredīts, ienākumi, kreditas, pajamos, alacak, alacak tutarı, giriş, yatan,
        приход, поступление, поступления, зачисление, кредит, надходження, зарахування,
        收入, 存入, 收入金额, 存入金额, 记账金额(收入), 交易金额(收入), 贷方发生额, 贷方金额, 存入金額, 存款, 存款金額,
        入金, 入金額, 入金金額, お預り金額, お預かり金額, 預かり金額, お預入れ, 預入額, 預入金額, 受入金額,
        입금, 입금액, 입금금액, 맡기신금액, 수입
        """

    private static let direction = """
        direction, debit/credit, credit/debit, debit or credit, credit or debit, credit debit indicator,
        debit credit indicator, indicator, DR/CR, CR/DR, D/C, C/D, in/out, sign, income/expense, Soll/Haben,
        Soll/Haben-Kennzeichen, S/H, Richtung, sens, af bij, debet/credit, credit/debet, signo, segno, bevétel/kiadás,
        D/K, debet/kredit, deebet/kreedit, debets/kredīts, debetas/kreditas, borç/alacak, B/A, İşlem Yönü, дебет/кредит,
        收/支, 收支类型, 借贷, 借贷标志, 借貸, 入払区分, 入出金区分, 収支, 입출금, 입출금구분
        """

    private static let balance = """
        balance, running balance, running bal, closing balance, available balance, account balance, Saldo, Kontostand,
        Saldo nach Buchung, Guthaben, solde, disponible, saldo na mutatie, saldo na trn, saldo po operacji, zůstatek,
        egyenleg, bokfört saldo, jääk, atlikums, likutis, bakiye, güncel bakiye,
        остаток, баланс, остаток после операции, залишок, залишок після операції, залишок на кінець періоду,
        余额, 账户余额, 本次余额, 联机余额, 餘額, 即時餘額, 帳面餘額, 結餘, 残高, 差引残高, 取引後残高, 잔액, 거래 후 잔액, 잔고, 계좌잔액
        """

    private static let fee = """
        fee, fees, amount fee, fee amount, source fee amount, transaction fee, commission, Gebühr, Gebühren, frais,
        comisión, commissione, opłata, prowizja, avgift, gebyr, palvelumaksu, þóknun, teenustasu, komisija,
        komisijas maksa, komisinis mokestis, masraf, komisyon, комиссия, комісія, 手续费, 手續費, 手数料, 수수료
        """

    private static let currency = """
        currency, ccy, curr, currency code, billing currency, account currency, source currency, Währung, Waehrung,
        devise, monnaie, moneda, divisa, moeda, munt, waluta, waluta rachunku, měna, měna účtu, devizanem,
        valuutta, mynt, gjaldmiðill, valuuta, valiuta, sąskaitos valiuta, döviz, döviz cinsi, para birimi,
        валюта, валюта счета, валюта платежа, валюта картки, 币种, 币别, 货币, 记账币种, 入账货币, 幣別, 通貨, 통화, 통화코드
        """
}
