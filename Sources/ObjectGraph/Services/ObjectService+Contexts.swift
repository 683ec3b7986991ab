import Basics
import Methods

extension ObjectService {
    package struct Opening: Decodable {
        let contextId: String
        let parentId: String?
        let mergePolicy: Unchecked<MergePolicy>?
    }

    package struct ContextName: Decodable {
        let contextId: String
    }

    package struct Refresh: Decodable {
        let id: Unchecked<RecordID>
        let contextId: String
    }

    package struct SaveReply: Codable {
        let merged: [Merge]
    }

    package struct Status: Codable {
        let hasChanges: Bool
    }

    package func openContext(_ params: Opening) throws -> Empty {
        try contexts.open(
            params.contextId, parent: params.parentId.map(contexts.context),
            policy: params.mergePolicy?.value(of: "mergePolicy") ?? .error)
        return Empty()
    }

    package func saveContext(_ params: ContextName) throws -> SaveReply {
        SaveReply(merged: try contexts.save(contexts.context(params.contextId)))
    }

    package func status(_ params: ContextName) throws -> Status {
        Status(hasChanges: try !contexts.context(params.contextId).edits.isEmpty)
    }

    package func rollback(_ params: ContextName) throws -> Empty {
        contexts.rollback(try contexts.context(params.contextId))
        return Empty()
    }

    package func closeContext(_ params: ContextName) throws -> Empty {
        try contexts.close(contexts.context(params.contextId))
        return Empty()
    }

    /// An object that someone else has deleted loses its edits, and is then not found.
    package func refresh(_ params: Refresh) throws -> Reply {
        let context = try contexts.context(params.contextId)
        try contexts.refresh(params.id.reference, in: context)
        return try store.read {
            Reply(object: try contexts.workspace(of: context).load(params.id.reference, select: nil))
        }
    }
}
