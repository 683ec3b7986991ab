import Basics
import Expenses
import Methods

private typealias Duplicates = QueryResult<DuplicateSuggestion, CountSummary>

extension Command {
    static var merge: Command {
        shell(
            "merge", ["[ID]", "[ID]"], summary: "Make one of two, keeping the first. With no ids, look for duplicates."
        ) { shell in
            let typed = shell.arguments.operands
            guard typed.count != 1 else { throw UsageError("merge needs two ids, or none") }
            guard typed.isEmpty else {
                let (keep, drop) = (try shell.transaction(typed[0]), try shell.transaction(typed[1]))
                try merge(keep: keep.id, drop: drop.id, shell)
                if keep.signedAmount != drop.signedAmount, !shell.arguments.has("json") {
                    Terminal.complain(
                        "warning: their amounts were \(keep.signedAmount) and \(drop.signedAmount), and only one counts now. To take it back: outlay undo"
                    )
                }
                return
            }
            let reply = try shell.call("duplicate/suggestions", DuplicateSearchParams(), for: Duplicates.self)
            guard shell.isInteractive, !reply.value.rows.isEmpty else {
                return try shell.show(reply) { found in
                    guard !found.rows.isEmpty else { return ["No duplicates found."] }
                    return table(of: found.rows) + ["", "To make one of a pair: outlay merge ID ID"]
                }
            }
            func pairs() throws -> [DuplicateSuggestion] {
                try (shell.value("duplicate/suggestions", DuplicateSearchParams()) as Duplicates).rows
            }
            try shell.review(pairs, asking: "Merge them?", show: table) {
                try merge(keep: $0.keepId, drop: $0.dropId, shell)
            }
        }
    }

    private static func merge(keep: RecordID, drop: RecordID, _ shell: Shell) throws {
        let params = MergeParams(keepId: Unchecked(keep), dropId: Unchecked(drop))
        try shell.write("transaction/merge", params) { (result: TransactionResult) in
            TransactionTable([result.transaction]).lines
        }
    }

    private static func table(of pairs: [DuplicateSuggestion]) -> [String] {
        let ids = ShortID.texts(for: pairs.flatMap { [$0.keepId, $0.dropId] })
        let rows = pairs.flatMap { pair in
            [
                [
                    Cell(ids[pair.keepId], .faint), Cell(pair.keepDate.text), Cell(pair.keepTitle),
                    Cell(movement: pair.signedAmount), Cell("\(pair.currency) in \(pair.accountName)"),
                ],
                [Cell(ids[pair.dropId], .faint), Cell(pair.dropDate.text), Cell(pair.dropTitle), Cell(nil), Cell(nil)],
            ]
        }
        return Table(rows: rows, flexible: [2]).lines
    }
}
