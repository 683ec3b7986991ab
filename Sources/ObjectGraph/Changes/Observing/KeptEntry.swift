import Basics

/// A kept result, and what it depends on.
struct KeptEntry {
    let result: any KeptResult
    private let entity: Entity
    private var region = Region()

    init(_ result: any KeptResult, following entity: Entity, tablesRead: Set<String>, in definition: StoreDefinition) {
        self.result = result
        self.entity = entity
        region.add(tablesNamed: tablesRead, in: definition)
    }

    func apply(_ changes: ChangeSet, reader: Reader) throws -> KeptOutcome {
        guard !region.isAffected(by: changes, ignoring: entity.tablesWithContent) else { return .lost }
        guard changes.tables.contains(entity.table.number) else { return .unchanged }
        guard let objects = ObjectChanges(to: entity, in: changes, reader: reader) else { return .lost }
        return try result.apply(objects)
    }
}
