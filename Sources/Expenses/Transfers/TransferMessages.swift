import Basics
import JSON
import Methods

package struct TransferCreation: Codable, Documented {
    var amount: Unchecked<Amount>
    var fromAccountId: Unchecked<RecordID>?
    var fromAccountName: String?
    var toAccountId: Unchecked<RecordID>?
    var toAccountName: String?
    package var receivedAmount: Unchecked<Amount>?
    package var date: Unchecked<Day>?
    package var title: String?
    var id: Unchecked<RecordID>?

    package init(amount: Unchecked<Amount>, from: String, to: String) {
        self.amount = amount
        fromAccountName = from
        toAccountName = to
    }

    package static var documentation: Documentation {
        Documentation([
            "amount": "What leaves, in the currency of the account that it leaves.",
            "fromAccountId": "The account that the money leaves. This or fromAccountName is required.",
            "fromAccountName": "That account's name, in any case.",
            "toAccountId": "The account that it goes to. This or toAccountName is required.",
            "toAccountName": "That account's name, in any case.",
            "receivedAmount": "What arrives. Required between two currencies.",
            "date": "Today by default.",
            "title": "Of both legs. By default each names the other account.",
            "id": "An id of your choosing for the out leg, which makes the call safe to repeat.",
        ])
    }
}

package struct TransferCompletion: Codable, Documented {
    var id: Unchecked<RecordID>
    @Inline var account: AccountReference
    package var amount: Unchecked<Amount>?

    package init(id: RecordID, account: AccountReference) {
        self.id = Unchecked(id)
        self.account = account
    }

    package static var documentation: Documentation {
        Documentation([
            "id": "The transaction that is to be one leg.", "accountId": "The account of the other leg.",
            "amount": "That of the other leg. It is required between two currencies.",
        ])
    }
}

package struct TransferResult: Codable, Documented {
    package let transactions: [TransactionView]

    package static var documentation: Documentation {
        Documentation(["transactions": "The two legs, the out leg first."])
    }
}

package struct TransferSearchParams: Codable, Documented {
    package var limit: Int?

    package init() {}

    package static var documentation: Documentation { Documentation(["limit": "The most pairs; 10,000 by default."]) }
}

package struct TransferSuggestion: QueryRow, Documented {
    package let id: String
    package let outId: RecordID
    package let inId: RecordID
    package let amount: Money
    package let currency: String
    package let receivedAmount: Money
    package let receivedCurrency: String
    package let outTitle: String
    package let outDate: Day
    package let outAccountName: String
    package let inTitle: String
    package let inDate: Day
    package let inAccountName: String

    init(sent: Transaction, received: Transaction, in catalog: Catalog) {
        let account = catalog.account(sent.accountID)
        let inAccount = catalog.account(received.accountID)
        id = PairID(sent.id, received.id).text
        outId = sent.id
        inId = received.id
        amount = Money(sent.amount.magnitude, in: account.currency)
        currency = account.currency.code
        receivedAmount = Money(received.amount, in: inAccount.currency)
        receivedCurrency = inAccount.currency.code
        outTitle = sent.title
        outDate = sent.date
        outAccountName = account.name
        inTitle = received.title
        inDate = received.date
        inAccountName = inAccount.name
    }

    package var rowID: String { id }

    package static var documentation: Documentation {
        Documentation(
            "TransferSuggestion", "Two transactions that look like the legs of a transfer.",
            [
                "id": "Names the pair, for suggestion/dismiss.", "outId": "The money out, for transfer/link.",
                "inId": "The money in, for transfer/link.", "amount": "Of the money out.",
                "currency": "Its ISO 4217 code.",
                "receivedAmount": "Of the money in. It differs only between two currencies.",
                "receivedCurrency": "Its ISO 4217 code.",
                "outTitle": "The title of the money out.", "outDate": "Its date.", "outAccountName": "Its account.",
                "inTitle": "The title of the money in.", "inDate": "Its date.", "inAccountName": "Its account.",
            ])
    }
}
