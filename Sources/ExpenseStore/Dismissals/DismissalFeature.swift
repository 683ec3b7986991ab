import Expenses
import ObjectGraph

extension Feature {
    static var dismissals: Feature {
        Feature(
            entities: [.dismissal],
            methods: [
                .write("suggestion/dismiss", "Turns down a suggestion for good.") {
                    try DismissalService(StoredDismissals($0)).dismiss($1)
                }
            ])
    }
}

extension EntityDeclaration {
    fileprivate static var dismissal: EntityDeclaration {
        var suggestion = AttributeDeclaration("suggestion", .string)
        suggestion.isIndexed = true
        return EntityDeclaration(
            "Dismissal", noun: "dismissed suggestion", attributes: [suggestion],
            tuning: TableTuning(tableName: "dismissals"))
    }
}
