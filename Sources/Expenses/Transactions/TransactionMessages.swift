import Basics
import JSON
import Methods

package struct TransactionCreation: Codable, Documented {
    var title: String
    package var amount: Unchecked<Amount>
    var id: Unchecked<RecordID>?
    @Inline package var fields = TransactionFields()

    package init(title: String, amount: Unchecked<Amount>) {
        self.title = title
        self.amount = amount
    }

    package static var documentation: Documentation { Documentation(["id": Documentation.newID]) }
}

package struct TransactionUpdate: Codable, Documented {
    package var id: Unchecked<RecordID>
    package var ifVersion: Int64?
    package var title = Patch<String>.absent
    package var amount = Patch<Unchecked<Amount>>.absent
    @Inline package var fields = TransactionFields()

    package init(id: Unchecked<RecordID>) {
        self.id = id
    }

    package static var documentation: Documentation { Documentation(["id": "The transaction to change."]) }
}

/// The members that creating and updating a transaction share.
package struct TransactionFields: Codable, Documented {
    package var direction = Patch<Unchecked<Direction>>.absent
    package var date = Patch<Unchecked<Day>>.absent
    package var notes = Patch<String>.absent
    @Inline package var category = CategoryReference()
    @Inline package var account = AccountReference()
    package var status = Patch<Unchecked<Transaction.Status>>.absent
    package var postedDate = Patch<Unchecked<Day>>.absent
    package var originalAmount = Patch<Unchecked<Amount>>.absent
    package var originalCurrency = Patch<String>.absent
    package var tags = Patch<[String]>.absent
    package var splits = Patch<[SplitFields]>.absent

    package init() {}

    package static var documentation: Documentation {
        Documentation([
            "title": "Who was paid, or what for. White space around it is removed.",
            "amount": "More than zero, in the account's currency.",
            "direction": "Which way the money went; out for a new transaction.",
            "date": "The day of the purchase; today for a new transaction.",
            "notes": "Any text.",
            "accountId": "The default account for a new transaction. A move to another currency needs a new amount.",
            "status": "Cleared for a new transaction.",
            "postedDate": "The day the bank booked it.",
            "originalAmount": "The price in a foreign currency, given with originalCurrency.",
            "originalCurrency": "The ISO 4217 code of originalAmount.",
            "tags": "Names, which replace those it has. A tag is made at its first use.",
            "splits": "Parts in categories of their own, which must add up to it and replace those it has.",
        ])
    }
}

/// A split as a client writes it.
package struct SplitFields: Codable, Documented {
    package var amount: Unchecked<Amount>?
    package var rest: Bool?
    package var direction: Unchecked<Direction>?
    @Inline package var category: CategoryReference
    package var notes: String?

    package init(amount: Unchecked<Amount>?, category: CategoryReference) {
        self.amount = amount
        self.category = category
    }

    package static var documentation: Documentation {
        Documentation(
            "SplitInput", "A part of a transaction, to be saved.",
            [
                "amount": "More than zero. It is required, but for the rest.",
                "rest": "Gives this part what the others leave over, in place of an amount and a direction.",
                "direction": "The transaction's by default.", "notes": "Any text.",
            ])
    }
}

package struct CategoryAssignment: Decodable {
    @Inline var transactions: TransactionIDs
    @Inline var category: CategoryReference
}

package struct TransactionResult: Codable, Documented {
    package let transaction: TransactionView

    package static var documentation: Documentation { Documentation(["transaction": "The transaction as it is now."]) }
}

package struct DeletedCount: Codable, Documented {
    package let deleted: Int

    package static var documentation: Documentation { Documentation(["deleted": "How many transactions went."]) }
}
