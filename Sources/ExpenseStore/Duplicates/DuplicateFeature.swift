import Expenses
import ObjectGraph

extension Feature {
    static var duplicates: Feature {
        Feature(
            entities: [.possibleDuplicate],
            methods: [
                .query("duplicate/suggestions", "Pairs of transactions that look like the same money.") {
                    try DuplicateService(StoredDuplicates($0)).suggestions($1)
                },
                .write("transaction/merge", "Makes one transaction of two.") {
                    try DuplicateService(StoredDuplicates($0)).merge($1)
                },
            ])
    }
}

extension EntityDeclaration {
    /// Two imported transactions, each missing from the other's file. Only an import can tell, so it leaves this behind.
    ///
    /// The keys are not links, so that a mere suspicion stands in the way of no delete and no undo.
    fileprivate static var possibleDuplicate: EntityDeclaration {
        var entity = EntityDeclaration(
            "PossibleDuplicate", noun: "possible duplicate",
            attributes: [.init("olderKey", .integer), .init("newerKey", .integer)],
            tuning: TableTuning(tableName: "possible_duplicates"))
        entity.isAnnounced = false
        return entity
    }
}
