import Expenses
import ObjectGraph

extension Feature {
    static var tags: Feature {
        Feature(
            entities: [.tag],
            methods: [
                .query("tag/list", "Every tag, with its count.") { try TagService(StoredTags($0)).list($1) },
                .write("tag/rename", "Renames a tag, or merges it into another.") {
                    try TagService(StoredTags($0)).rename($1)
                },
                .write("tag/delete", "Takes a tag off every transaction.") {
                    try TagService(StoredTags($0)).delete($1)
                },
            ])
    }
}

extension EntityDeclaration {
    fileprivate static var tag: EntityDeclaration {
        EntityDeclaration(
            "Tag", noun: "tag", attributes: [.label("name")],
            relationships: [
                .init("transactions", to: "Transaction", isToMany: true), .init("rules", to: "Rule", isToMany: true),
                .init("schedules", to: "Schedule", isToMany: true),
            ],
            unique: [UniqueDeclaration(["name"], comparesAsNames: true)], tuning: TableTuning(tableName: "tags"))
    }
}
