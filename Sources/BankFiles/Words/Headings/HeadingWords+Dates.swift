extension HeadingWords {
    static let dates: [(ColumnRole, String)] = [
        (.purchaseDate, purchaseDate), (.date, date), (.createdDate, createdDate), (.bookingDate, bookingDate),
        (.valueDate, valueDate),
    ]

    private static let purchaseDate = """
        transaction date, trans date, txn date, tran date, purchase date, date of transaction, started date,
        operation date, Datum des Beginns, Umsatztag, Transaktionsdatum, Belegdatum, Kaufdatum, Einkaufsdatum, Umsatz vom, Umsatzdatum,
        Abschlussdatum, date op, date opération, date d'opération, date de l'opération, date opé, date de transaction,
        date transaction, date d'achat, date de début, fecha operación, fecha de operación, fecha de la operación,
        f. operación, fecha de transacción, fecha de inicio, data operazione, data transazione, data di inizio, data operação,
        data da operação, data da transação, transactiedatum, datum verrichting, data operacji, data transakcji,
        data rozpoczęcia, datum provedení, datum transakce, tranzakció dátuma,
        transaktionsdag, köpdatum, transaksjonsdato, kjøpsdato, utført dato, transaktionsdato, ostopäivä, tapahtumapäivä,
        hreyfingardagur, tehingu kuupäev, darījuma datums, operacijos data, İşlem Tarihi,
        дата операции, дата совершения операции, дата транзакции, дата операції, дата i час операції, дата і час операції,
        交易日期, 交易时间, 交易時間, 交易日, 消費日, 消費日期, 取引日, お取引日, 取引日時, 取扱日, 利用日, ご利用日, 利用年月日,
        ご利用年月日, 利用日/キャンセル日, 거래일시, 거래일자, 거래일, 거래날짜, 승인일자, 승인일시, 이용일자, 이용일, 사용일자
        """

    private static let date = """
        date, day, date time, date and time, timestamp, run date, Datum, Tag, fecha, data, dato, päivämäärä, päivä, pvm,
        dagsetning, dags, kuupäev, datums, data ir laikas, tarih, tarih/saat, дата, дата и час, 日期, 日付, 年月日, 일자, 날짜
        """

    private static let createdDate = "created, created at, created on, 交易创建时间"

    private static let bookingDate = """
        booking date, posted date, post date, posting date, date posted, book date, entry date, completed date,
        finished on, clearing date, settlement date, process date, processed date, Datum des Abschlusses, Buchungstag,
        Buchungsdatum, Buchung, gebucht, date comptable, date de comptabilisation, date comptabilisation, date de fin,
        fecha contable, f. contable, fecha de finalización, data contabile, data registrazione, data di completamento,
        data lançamento, data mov, data movimento, boekdatum, boekingsdatum, datum verrekening, uitvoeringsdatum,
        data księgowania, data zrealizowania, datum zaúčtování, könyvelés dátuma,
        bokföringsdag, bokföringsdatum, bokfört, bokført dato, bokføringsdato, bogført, bogføringsdato, posteringsdato,
        kirjauspäivä, bókunardagur, grāmatošanas datums,
        дата платежа, дата обработки, дата обработки операции, дата проводки, дата списания,
        记账日期, 记账日, 入账日期, 银行记账日, 帳務日期, 入帳日, 入帳日期, 入帳起息日, 勘定日, データ処理日, 매입일자
        """

    private static let valueDate = """
        value date, value dt, effective date, Wertstellung, Wertstellungstag, Wertstellungsdatum, Valuta, Valutadatum,
        date val, date valeur, date de valeur, fecha valor, f. valor, data valuta, data valor, rentedatum, data waluty,
        értéknap, valutadag, rentedato, valørdato, valuteringsdato, arvopäivä, vaxtadagur, vaxtadagsetning, väärtuspäev,
        valutēšanas datums, valör tarihi, дата валютування, 起息日, 起算日
        """
}
