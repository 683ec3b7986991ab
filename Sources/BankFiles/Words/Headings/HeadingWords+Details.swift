extension HeadingWords {
    static let details: [(ColumnRole, String)] = [
        (.category, category), (.id, id), (.status, status), (.ownAccount, ownAccount), (.account, account),
        (.product, product), (.other, other),
    ]

    private static let category = """
        category, category name, Kategorie, catégorie, categoría, kategori, kategoria, kategorie transakce, luokka,
        flokkur, kategooria, kategorija, категория, категорія, 交易分类, 分类, 分類, カテゴリ, 분류, 카테고리
        """

    private static let id = """
        transaction id, FITID, bank id, txn id, id, unique id, Transaktions-ID, id transakce, transactie-id,
        id transaction, id transacción, Transaktionscode, arkistointitunnus, arhiveerimistunnus, 交易单号, 交易订单号,
        交易号, 交易流水号
        """

    private static let status = """
        balance impact, status, state, transaction status, info, statut, état, estado, stato, contabilizzazione, tila,
        staatus, statuss, būsena, durum, статус, стан, 交易状态, 当前状态, 狀態, 交易狀態, 状態, ステータス, 상태, 승인구분
        """

    private static let ownAccount = """
        own account, my account, Auftragskonto, IBAN Auftragskonto, Auftraggeberkonto, IBAN/BBAN, kliendi konto,
        klienta konts, sąskaitos nr, 保有金融機関
        """

    private static let account = """
        account name, account, account number, account no, Konto, Kontoname, Kontonummer, IBAN, compte, numéro de compte,
        cuenta, conto, conta, rekening, rekeningnummer, rachunek, číslo účtu, tili, hesap, счет, имя счёта, номер счета,
        рахунок, 账户, 账号, 帳號, 口座, 口座番号, 계좌, 계좌번호
        """

    private static let product = "product, Produkt, produit, producto, prodotto"

    private static let other = """
        time, Uhrzeit, heure, hora, BIC, BLZ, card, card no, card number, check number, check or slip, payment method,
        method, quantity, qty, rate, exchange rate, Wechselkurs, koers, gross, brutto, amount tip, total fees, no, nr,
        number, radnummer, 序号, кэшбэк, сумма операции с округлением
        """
}
