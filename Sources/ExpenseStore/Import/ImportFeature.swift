import Expenses
import ObjectGraph
import SQLite

extension Feature {
    static var imports: Feature {
        Feature(
            entities: [.importedDay, .importLayout, .import],
            upgrades: [
                Upgrade("details of imported rows", toFormat: 2) {
                    try $0.addColumn("details", "BLOB", to: "imported_days")
                }
            ],
            methods: [
                .plannedWrite("import/run", "Adds what is new in a bank file.", isAllowedInBatch: false) {
                    try ImportService(StoredImports($0)).plan($1, activity: $0.activity)
                } run: {
                    try ImportService(StoredImports($0)).run($1)
                }
            ])
    }
}

/// What imports leave behind. They are entities, so undoing an import forgets these too.
extension EntityDeclaration {
    /// The fingerprints of the rows of one day that one import added. A row each would double the cost of importing.
    fileprivate static var importedDay: EntityDeclaration {
        EntityDeclaration(
            "ImportedDay", noun: "record of imported rows",
            attributes: [
                .init("date", .day), .init("fingerprints", .binary),
                .init("details", .binary, isOptional: true).since(format: 2),
            ],
            relationships: [.init("account", to: "Account", inverse: "importedDays", isOptional: false)],
            tuning: TableTuning(tableName: "imported_days", indexes: [Index("account", on: ["account_key", "date"])]))
    }

    /// One file that brought something new, as one account saw it.
    fileprivate static var `import`: EntityDeclaration {
        // Undo refuses to remove what something links to, and so keeps the rows that a later import relied on.
        var knownDays = RelationshipDeclaration(
            "knownDays", to: "ImportedDay", isToMany: true, tableName: "import_known_days")
        knownDays.obstaclePhrase = "some of its rows have been counted as known"
        var entity = EntityDeclaration(
            "Import", noun: "import",
            attributes: [
                .init("layout", .string), .init("sourceAccount", .string, isOptional: true), .init("startDate", .day),
                .init("endDate", .day),
            ],
            relationships: [.init("account", to: "Account", inverse: "imports", isOptional: false), knownDays],
            tuning: TableTuning(tableName: "imports"))
        entity.isAnnounced = false
        return entity
    }

    /// The options with which files of one layout were read into one account.
    fileprivate static var importLayout: EntityDeclaration {
        var oneForEachLayout = UniqueDeclaration(["account", "layout"])
        oneForEachLayout.fields = ["accountId", "options"]
        oneForEachLayout.phrase = "import has settled how that account reads such a file"
        return EntityDeclaration(
            "ImportLayout", noun: "way of reading a bank file",
            attributes: [.init("layout", .string), .init("options", .json)],
            relationships: [.init("account", to: "Account", inverse: "importLayouts", isOptional: false)],
            unique: [oneForEachLayout], tuning: TableTuning(tableName: "import_layouts"))
    }
}
