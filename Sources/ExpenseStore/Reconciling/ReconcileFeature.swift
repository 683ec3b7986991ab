import Basics
import Expenses
import ObjectGraph
import SQLite

extension Feature {
    static var reconciling: Feature {
        Feature(
            entities: [.reconciliation],
            upgrades: [
                Upgrade("reconciliations", toFormat: 2) {
                    try $0.addColumn("reconciliation_key", "INTEGER", to: "transactions")
                }
            ],
            problems: { try StoredReconciliations($0).problems() },
            methods: [
                .query("reconcile/status", "What is left to reconcile, and the difference from a bank's balance.") {
                    try ReconcileService(StoredReconciliations($0)).status($1)
                },
                .write("reconcile/finish", "Locks an account's cleared transactions at a bank's balance.") {
                    try ReconcileService(StoredReconciliations($0)).finish($1)
                },
                .query("reconcile/list", "The reconciliations, newest first.") {
                    try ReconcileService(StoredReconciliations($0)).list($1)
                },
                .write("reconcile/delete", "Reopens an account's latest reconciliation.") {
                    try ReconcileService(StoredReconciliations($0)).delete($1)
                },
            ])
    }
}

extension EntityDeclaration {
    fileprivate static var reconciliation: EntityDeclaration {
        EntityDeclaration(
            "Reconciliation", noun: "reconciliation",
            attributes: [
                .init("date", .day), .init("balance", .integer, check: .isAmount("balance")),
                .init("transactionCount", .integer, min: 0),
            ],
            relationships: [
                .init("account", to: "Account", inverse: "reconciliations", isOptional: false),
                .init("transactions", to: "Transaction", isToMany: true),
            ],
            tuning: TableTuning(tableName: "reconciliations"))
    }
}
