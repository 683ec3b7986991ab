import Basics
import JSON
import Methods

/// A bank's statement of an account's balance.
package struct StatementParams: Codable, Documented {
    @Inline var account: AccountReference
    var date: Unchecked<Day>
    var balance: Unchecked<Amount>

    package init(accountName: String, date: Unchecked<Day>, balance: Unchecked<Amount>) {
        account = AccountReference(name: accountName)
        self.date = date
        self.balance = balance
    }

    package static var documentation: Documentation {
        Documentation([
            "accountId": "The account. This or accountName is required.",
            "date": "The last day that the bank's statement covers.",
            "balance": "The bank's balance at the end of that day, negative for a debt.",
        ])
    }
}

package struct ReconcileStatusParams: Codable {
    @Inline package var statement: StatementParams
    @Inline package var paging = Paging()

    package init(statement: StatementParams) {
        self.statement = statement
    }
}

package struct ReconcileFinishParams: Codable, Documented {
    @Inline package var statement: StatementParams
    package var adjust: Bool?
    @Inline package var category = CategoryReference()
    package var id: Unchecked<RecordID>?

    package init(_ statement: StatementParams) {
        self.statement = statement
    }

    package static var documentation: Documentation {
        Documentation([
            "adjust": "Adds one transaction for any difference, which is otherwise an error.",
            "categoryId": "The category of that transaction; none by default.",
            "id": Documentation.newID,
        ])
    }
}

package struct ReconcileListParams: Codable, Documented {
    @Inline package var account = AccountReference()

    package init() {}

    package static var documentation: Documentation {
        Documentation(["accountId": "Only this account's."])
    }
}

package struct ReconcileSummary: Codable, Equatable, Documented {
    package let count: Int
    package let currency: String
    package let clearedBalance: Money
    package let difference: Money
    package let nextCursor: String?

    package static var documentation: Documentation {
        Documentation(
            "ReconcileSummary", "How far the books are from a bank's balance.",
            [
                "count": "How many transactions up to the day no reconciliation holds, pending ones too.",
                "currency": "The account's ISO 4217 code.",
                "clearedBalance": "The balance on that day, without what is pending or was posted later.",
                "difference": "The bank's balance less clearedBalance. At zero, reconcile/finish succeeds.",
                "nextCursor": "The next page's after; null on the last page.",
            ])
    }
}

package struct ReconciliationView: QueryRow, Documented {
    package let id: RecordID
    package let accountId: RecordID
    package let accountName: String
    package let date: Day
    package let balance: Money
    package let currency: String
    package let count: Int
    package let holds: Bool

    init(_ checked: CheckedReconciliation, in catalog: Catalog) {
        let reconciliation = checked.reconciliation
        let account = catalog.account(reconciliation.accountID)
        id = reconciliation.id
        accountId = account.id
        accountName = account.name
        date = reconciliation.date
        balance = Money(reconciliation.balance, in: account.currency)
        currency = account.currency.code
        count = reconciliation.count
        holds = checked.holds
    }

    package var rowID: String { id.text }

    package static var documentation: Documentation {
        Documentation(
            "Reconciliation", "A day on which an account's balance was found to be the bank's.",
            [
                "id": "The reconciliation's id.",
                "accountId": "Its account.",
                "accountName": "The account's name.",
                "date": "The last day that the bank's statement covered.",
                "balance": "The balance on that day, negative for a debt.",
                "currency": "The account's ISO 4217 code.",
                "count": "How many transactions it holds.",
                "holds": "False if plain SQL has since changed what made up the balance.",
            ])
    }
}

package struct ReconciliationResult: Codable, Documented {
    let reconciliation: ReconciliationView

    package static var documentation: Documentation {
        Documentation(["reconciliation": "The reconciliation."])
    }
}
