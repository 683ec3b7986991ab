import Basics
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
