extension HeadingWords {
    static let texts: [(ColumnRole, String)] = [
        (.payee, payee), (.payer, payer), (.holder, holder), (.description, description), (.memo, memo), (.kind, kind),
    ]

    private static let payee = """
        title, payee, payee name, merchant, merchant name, vendor, counterparty, counterparty name, partner name,
        beneficiary, recipient, name, Empfänger, Empfaenger, Zahlungsempfänger, Zahlungsempfänger*in,
        Auftraggeber/Empfänger, Empfänger/Auftraggeber, Auftraggeber/Begünstigter, Begünstigter/Zahlungspflichtiger,
        Beguenstigter/Zahlungspflichtiger, Begünstigter/Auftraggeber, Name Zahlungsbeteiligter, Begünstigter, Händler,
        Empfänger/Zahlungspflichtiger, Name des Partners, Empfänger/Auftraggeber Name, tegenrekeninghouder,
        Titel, bénéficiaire, tiers, commerçant, beneficiario, comercio, esercente, commerciante, naam/omschrijving, naam,
        naam tegenpartij, tegenpartij, begunstigde, handelaar, kontrahent, odbiorca, nadawca/odbiorca, název protiúčtu,
        partner neve,
        namn, navn, nimi, motpart, inköpsställe, mottagare, modtager, mottaker, mottakernavn, mottakarnamn, saaja,
        saaja/maksaja, saajan nimi, maksunsaaja, nafn viðtakanda eða greiðanda, mótaðili, saaja/maksja, saaja/maksja nimi,
        saaja nimi, saņēmējs/maksātājs, partnera nosaukums, saņēmējs, gavėjas/mokėtojas,
        mokėtojo arba gavėjo pavadinimas, gavėjas, karşı taraf, İşyeri, alıcı,
        получатель/плательщик, контрагент, наименование контрагента, получатель, отримувач, одержувач,
        交易对方, 对方户名, 对方账户名, 对方名称, 对手信息, 商户名称, 收款人, 收款方, 交易對方, 對方戶名, 商店名稱,
        利用店名・商品名, 利用店名, ご利用店名, ご利用先, 取引先, 相手先, 支払先, 受取人,
        보낸분/받는분, 받는분/보낸분, 의뢰인/수취인, 거래처, 가맹점명, 가맹점, 사용처, 이용하신곳, 받는분, 수취인,
        target name, operazione, store, shop
        """

    private static let payer = """
        payer, payer name, sender, source name, Zahlungspflichtiger, Auftraggeber, nadawca, avsändare, avsender, afsender,
        maksaja, greiðandi, maksja, maksātājs, mokėtojas, gönderen, плательщик, отправитель, платник,
        付款人, 付款方, 匯款人, 振込依頼人, 依頼人, 입금자, 입금인, 보낸분, 의뢰인
        """

    private static let holder = """
        card member, cardholder, cardholder name, card holder name, member name, purchased by, account holder,
        account holder name, account owner, Kontoinhaber, Karteninhaber, Konto-/Karteninhaber, titulaire, titular, kaarthouder, rekeninghouder,
        kortinnehavare, kontohavare, владелец счета, 户名, 戶名, 利用者, 예금주
        """

    private static let description = """
        description, transaction description, transaction details, narrative, narration, particulars, desc, item,
        transaction, text, details, Beschreibung, Verwendungszweck, Umsatztext, Vorgang/Verwendungszweck, Buchungstext, libellé, libellé opération,
        libellé simplifié, intitulé, désignation, texte de notification, concepto, descripción, movimiento, descrizione, descrizione operazione,
        causale, descrição, descritivo, histórico, omschrijving, opis, opis operacji, opis transakcji, tytuł, popis,
        beskrivning, specifikation, beskrivelse, skildring, tekst, posteringstekst, rubrik, tittel, forklaring, otsikko,
        selitys, skýring, lýsing, texti, selgitus, kirjeldus, apraksts, informācija saņēmējam, maksājuma mērķis,
        paaiškinimai, mokėjimo paskirtis, paskirtis, açıklama, İşlem Açıklaması, label,
        описание, описание операции, назначение платежа, назначение, основание, деталі операції, опис операції, опис,
        призначення платежу,
        交易描述, 交易场所, 商品说明, 商品, 订单标题, 交易摘要, 交易说明, 說明, 交易說明, 消費明細, 帳單說明, 摘要内容, 内容, 取引内容,
        お取引内容, お取り扱い内容, ご利用内容, 入出金内容, 入出金先内容, 摘要, 기재내용, 거래내용, 내용, 거래기록사항, 적요
        """

    private static let memo = """
        notes, note, memo, comment, comments, remarks, message, reference, payment reference, additional description, VWZ,
        Notiz, Notizen, Bemerkung, Kommentar, commentaire, remarque, communication, notas, nota, observaciones,
        observações, mededelingen, mededeling, opmerking, toelichting, poznámka, zpráva, közlemény,
        meddelande, referens, melding, besked, viesti, tilvísun, комментарий, примечание, сообщение, коментар,
        备注, 附言, 交易附言, 備註, 附註, メモ, 備考, 메모, 거래메모, 비고
        """

    private static let kind = """
        type, transaction type, trans type, Typ, Art, Umsatzart, Umsatztyp, Transaktionstyp, Buchungsart, tipo,
        type opération, type de transaction, mutatiesoort, soort, betalingstype, tapahtumalaji, laji, tegund, tehingu tüüp, maksājuma veids,
        transakcijos tipas, İşlem Tipi, İşlem Türü, тип, тип операции, тип операції, 交易类型, 交易類型, 取引区分, 거래유형,
        거래구분, 구분
        """
}
