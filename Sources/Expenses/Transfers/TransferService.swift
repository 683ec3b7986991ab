import Basics
import Methods

package protocol TransferReader: ExpenseReader {
    /// Unlinked, unsplit transactions of opposite and equal amounts in two accounts of one currency, newest first.
    func transferCandidates(withinDays days: Int, limit: Int) throws -> [(out: Transaction, in: Transaction)]
}

/// The store holds linked legs to the rules of a transfer at each save, whichever write changed them.
package protocol TransferRepository: TransferReader {
    var transactions: any TransactionRepository { get }

    func link(_ leg: RecordID, to other: RecordID?) throws
}

/// Money moved between a person's own accounts, which is neither spent nor earned.
package struct TransferService<Repository: TransferReader> {
    package struct Creation: Decodable {
        var amount: Unchecked<Amount>
        var fromAccountId: Unchecked<RecordID>?
        var fromAccountName: String?
        var toAccountId: Unchecked<RecordID>?
        var toAccountName: String?
        var receivedAmount: Unchecked<Amount>?
        var date: Unchecked<Day>?
        var title: String?
        /// Of the out leg.
        var id: Unchecked<RecordID>?
    }

    package struct Listing: Decodable {
        var limit: Int?
    }

    package struct Reply: Codable {
        package let transactions: [TransactionView]
    }

    package struct Suggestion: QueryRow {
        let id: String
        let outId: RecordID
        let inId: RecordID
        let amount: Money
        let currency: String
        let outTitle: String
        let outDate: Day
        let outAccountName: String
        let inTitle: String
        let inDate: Day
        let inAccountName: String

        package var rowID: String { id }
    }

    private let repository: Repository

    package init(_ repository: Repository) {
        self.repository = repository
    }

    private func receivedAmount(_ params: Creation, sent: Int64?, _ from: Currency, _ to: Currency) throws -> Int64? {
        guard let received = try params.receivedAmount?.value().positiveMinorUnits(in: to) else {
            guard from == to else { throw Malformed("must be given, in \(to.code), for a transfer from \(from.code)") }
            return sent
        }
        guard from != to || received == sent ?? received else {
            throw Malformed("must equal amount within one currency; a fee is a transaction of its own")
        }
        return received
    }

    package func suggestions(_ params: Listing) throws -> QueryResult<Suggestion, CountSummary> {
        let catalog = try repository.catalog()
        let limit = try PageSize(limit: params.limit, defaultLimit: PageSize.largest).limit
        return QueryResult(
            rows: try repository.transferCandidates(withinDays: 5, limit: limit).map { out, into in
                let account = catalog.account(out.accountID)
                return Suggestion(
                    id: "\(out.id):\(into.id)", outId: out.id, inId: into.id,
                    amount: Money(into.amount, in: account.currency),
                    currency: account.currency.code, outTitle: out.title, outDate: out.date,
                    outAccountName: account.name,
                    inTitle: into.title, inDate: into.date, inAccountName: catalog.account(into.accountID).name)
            })
    }

    /// The out leg comes first.
    private func reply(_ ids: [RecordID]) throws -> Reply {
        let catalog = try repository.catalog()
        let legs = try ids.map(repository.existingTransaction).sorted { $0.amount < $1.amount }
        return Reply(transactions: legs.map { TransactionView($0, in: catalog) })
    }
}

extension TransferService where Repository: TransferRepository {
    package func create(_ params: Creation) throws -> Reply {
        let catalog = try repository.catalog()
        guard
            let from = try catalog.account(id: params.fromAccountId, name: params.fromAccountName, field: "fromAccount")
        else {
            throw MissingMember("fromAccountId")
        }
        guard let to = try catalog.account(id: params.toAccountId, name: params.toAccountName, field: "toAccount")
        else {
            throw MissingMember("toAccountId")
        }
        var problems = Problems()
        if from.id == to.id { problems.add("toAccountId", "must be another account than the one the money leaves") }
        let sent = try problems.read("amount") { try params.amount.value().positiveMinorUnits(in: from.currency) }
        let received = try problems.read("receivedAmount") {
            try receivedAmount(params, sent: sent, from.currency, to.currency)
        }
        let title = try problems.read("title") { try params.title?.asLabel() }
        let id = try problems.read("id", params.id)
        let existing = try id.flatMap(repository.transaction)
        let date = try problems.read("date", params.date) ?? existing?.date ?? .today
        guard let sent, let received, problems.isEmpty else { throw problems.failure }
        func leg(_ id: RecordID?, _ amount: Int64, _ account: Account, _ fallback: String) -> Transaction {
            Transaction(
                id: id ?? RecordID(), title: title ?? fallback.cut(to: TextLimit.title), amount: amount, date: date,
                accountID: account.id)
        }
        let legs = [
            leg(id, -sent, from, "Transfer to \(to.name)"),
            leg(existing?.transferID, received, to, "Transfer from \(from.name)"),
        ]
        if let existing {
            guard try legs.allSatisfy({ try repository.transaction($0.id)?.hasContent(of: $0) == true }) else {
                throw Failure.idTaken("transaction", existing.id)
            }
        } else {
            for leg in legs { try repository.transactions.insert(leg) }
            try repository.link(legs[0].id, to: legs[1].id)
        }
        return try reply(legs.map(\.id))
    }

    package func link(_ params: RecordsParams) throws -> Reply {
        let ids = params.ids.map(\.reference)
        guard ids.count == 2, ids[0] != ids[1] else {
            throw Failure.invalid("ids", "must be those of two transactions")
        }
        for (leg, other) in zip(try ids.map(repository.existingTransaction), ids.reversed())
        where leg.transferID ?? other != other {
            throw Failure.invalid("ids", "must not name \(leg.title.quoted), which is part of another transfer")
        }
        try repository.link(ids[0], to: ids[1])
        return try reply(ids)
    }

    package func unlink(_ params: RecordParams) throws -> Reply {
        let leg = try repository.existingTransaction(params.id.reference)
        guard let other = leg.transferID else { throw Failure.invalid("id", "must be that of a leg of a transfer") }
        try repository.link(leg.id, to: nil)
        return try reply([leg.id, other])
    }
}
