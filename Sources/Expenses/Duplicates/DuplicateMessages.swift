import Basics
import JSON
import Methods

package struct DuplicateSearchParams: Codable, Documented {
    package var limit: Int?

    package init() {}

    package static var documentation: Documentation {
        Documentation(["limit": "The most pairs: 100 by default, and at most 10,000."])
    }
}

package struct DuplicateSuggestion: QueryRow, Documented {
    package let id: String
    package let keepId: RecordID
    package let dropId: RecordID
    package let accountName: String
    package let signedAmount: Money
    package let currency: String
    package let keepTitle: String
    package let keepDate: Day
    package let dropTitle: String
    package let dropDate: Day

    init(keep: Transaction, drop: Transaction, in catalog: Catalog) {
        let account = catalog.account(keep.accountID)
        id = PairID(keep.id, drop.id).text
        keepId = keep.id
        dropId = drop.id
        accountName = account.name
        signedAmount = Money(keep.amount, in: account.currency)
        currency = account.currency.code
        keepTitle = keep.title
        keepDate = keep.date
        dropTitle = drop.title
        dropDate = drop.date
    }

    package var rowID: String { id }

    package static var documentation: Documentation {
        Documentation(
            "DuplicateSuggestion", "Two transactions that look like the same money.",
            [
                "id": "Names the pair, for suggestion/dismiss.",
                "keepId": "For transaction/merge: the one that was saved first, unless the other is reconciled.",
                "dropId": "The other one.",
                "accountName": "The account of both.",
                "signedAmount": "Of each, negative for money out.",
                "currency": "Its ISO 4217 code.",
                "keepTitle": "The title of the one to keep.",
                "keepDate": "Its date.",
                "dropTitle": "The title of the one to drop.",
                "dropDate": "Its date.",
            ])
    }
}

package struct MergeParams: Codable, Documented {
    package var keepId: Unchecked<RecordID>
    package var dropId: Unchecked<RecordID>

    package init(keepId: Unchecked<RecordID>, dropId: Unchecked<RecordID>) {
        self.keepId = keepId
        self.dropId = dropId
    }

    package static var documentation: Documentation {
        Documentation([
            "keepId": "The transaction that stays, and gains what only the other had.",
            "dropId": "The one that goes, in the same account.",
        ])
    }
}
