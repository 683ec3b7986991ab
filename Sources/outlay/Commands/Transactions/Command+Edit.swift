import Basics
import Expenses
import Methods

extension Command {
    static var edit: Command {
        let options =
            [Option("title", "TEXT", help: "A new title."), Option("amount", "AMOUNT", help: "A new amount.")]
            + transactionOptions + [
                Option("untag", "TAG", help: "A tag to take off. May be repeated."),
                Option("uncategorised", help: "Take its category away."),
                Option("unsplit", help: "Make a split transaction whole again."),
            ]
        return shell("edit", ["ID…"], summary: "Change transactions.", options: options) { shell in
            let arguments = shell.arguments
            guard options.contains(where: { arguments.has($0.name) }) else {
                throw UsageError("edit needs something to change, such as --category or --amount")
            }
            let rows = try shell.transactions(arguments.operands)
            let updates = try rows.map { try update(of: $0, arguments) }
            let otherLegs = try rows.flatMap { try shell.updatesOfOtherLeg(of: $0, beside: rows) }
            if let only = updates.first, updates.count + otherLegs.count == 1 {
                try shell.write("transaction/update", only) { (result: TransactionResult) in
                    TransactionTable([result.transaction]).lines
                }
            } else {
                try shell.save(updates + otherLegs)
            }
            if arguments.has("category"), let leg = rows.first(where: { $0.transferId != nil }) {
                Terminal.complain(
                    "warning: \(leg.label) is a transfer, and counts in no category until: outlay transfer unlink \(leg.id.shortText)"
                )
            }
        }
    }

    private static func update(of row: TransactionView, _ arguments: Arguments) throws -> TransactionUpdate {
        try arguments.checkAtMostOne(of: "uncategorised", "category")
        let amount = arguments["amount"].map(TypedAmount.init)
        var update = TransactionUpdate(id: Unchecked(row.id))
        update.ifVersion = row.version
        update.title = .given(arguments["title"])
        update.amount = .given(amount?.magnitude)
        update.fields = try transactionFields(arguments, amount: amount)
        if arguments["notes"] == "" { update.fields.notes = .clear }
        if arguments.has("uncategorised") { update.fields.category.categoryId = .clear }
        if arguments.has("unsplit") { update.fields.splits = .set([]) }
        if arguments.has("tag") || arguments.has("untag") {
            let removed = Set(arguments.all("untag").map(Folding.letterCase.apply))
            let kept = row.tags.filter { !removed.contains(Folding.letterCase.apply(to: $0)) }
            update.fields.tags = .set(kept + arguments.all("tag"))
        }
        return update
    }

    static var delete: Command {
        shell("delete", ["ID…"], summary: "Delete transactions.") { shell in
            let rows = try shell.transactions(shell.arguments.operands)
            let remainingLegs = rows.compactMap(\.transferId).filter { !rows.map(\.id).contains($0) }
            try shell.write("transaction/delete", TransactionIDs(ids: rows.map { Unchecked($0.id) })) { (_: Empty) in
                remainingLegs.map {
                    "The other side of the transfer stays. To delete it: outlay delete \($0.shortText)"
                }
            }
        }
    }
}

extension Shell {
    /// Each once.
    func transactions(_ typed: [String]) throws -> [TransactionView] {
        var seen = Set<RecordID>()
        return try typed.map(transaction).filter { seen.insert($0.id).inserted }
    }

    /// Within one currency the legs of a transfer are equal, so a new amount goes to both.
    fileprivate func updatesOfOtherLeg(of row: TransactionView, beside rows: [TransactionView]) throws
        -> [TransactionUpdate]
    {
        guard let amount = arguments["amount"], let id = row.transferId, !rows.contains(where: { $0.id == id }) else {
            return []
        }
        let other: TransactionResult = try value("transaction/get", RecordParams(id: Unchecked(id)))
        guard other.transaction.currency == row.currency else { return [] }
        var update = TransactionUpdate(id: Unchecked(id))
        update.amount = .set(TypedAmount(amount).magnitude)
        return [update]
    }

    fileprivate func save(_ updates: [TransactionUpdate]) throws {
        struct Results: Decodable {
            let results: [TransactionResult]
        }
        var batch = Batch(summary: "Changed \(updates.count.counting("transaction"))")
        for update in updates { try batch.add("transaction/update", update) }
        try write("store/batch", batch) { (saved: Results) in TransactionTable(saved.results.map(\.transaction)).lines }
    }
}
