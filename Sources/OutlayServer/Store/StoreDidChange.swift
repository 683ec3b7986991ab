import Basics
import JSON
import Methods
import ObjectGraph

/// The params of `store/didChange`.
struct StoreDidChange: Codable {
    struct EntityChanges: Codable {
        let entity: String
        var inserted = Patch<[RecordID]>.absent
        var updated = Patch<[RecordID]>.absent
        var deleted = Patch<[RecordID]>.absent
        var truncated = Patch<Bool>.absent

        init(_ changes: ChangeSummary.EntityChanges) {
            entity = changes.entity
            guard let ids = changes.ids else {
                truncated = .set(true)
                return
            }
            inserted = .set(ids.inserted)
            updated = .set(ids.updated)
            deleted = .set(ids.deleted)
        }
    }

    let revision: Int64
    let origin: ChangeSummary.Origin
    let changes: [EntityChanges]

    init(_ summary: ChangeSummary) {
        revision = summary.revision
        origin = summary.origin
        changes = summary.changes.map(EntityChanges.init)
    }
}

extension StoreDidChange: Documented {
    static var documentation: Documentation {
        Documentation([
            "origin": "Local for this connection's writes, and external for anyone else's.",
            "changes": "One for each kind of record that changed.",
        ])
    }
}

extension StoreDidChange.EntityChanges: Documented {
    static var documentation: Documentation {
        Documentation(
            "EntityChanges", "The records of one kind that changed.",
            [
                "entity": "The kind.",
                "inserted": "The ids of the new ones.",
                "updated": "The ids of the changed ones.",
                "deleted": "The ids of those that are gone.",
                "truncated": "True in place of the lists if there are over 1,000: reload that kind.",
            ])
    }
}
