import Testing

struct RandomContextTests {
    @Test(arguments: SeededRandom.seeds(3))
    func nestedContextsEqualTheReference(seed: UInt64) throws {
        var editor = try RandomContextEditor(seed: seed)
        let watched = Int(seed % UInt64(editor.scopes.count))
        let views = try ReferenceGraph.entities.map { try editor.scopes[watched].client.watch($0, everything(of: $0)) }
        for _ in 1...50 {
            do {
                try editor.step()
                for scope in editor.scopes.indices { try check(editor, scope, views: scope == watched ? views : []) }
            } catch {
                Issue.record("Seed \(seed) made these calls:\n\(editor.log.joined(separator: "\n"))")
                throw error
            }
        }
    }

    private func everything(of entity: String) -> JSON {
        ["select": .strings(["score"] + ReferenceGraph.ends(of: entity).map(\.name))]
    }

    private func check(_ editor: RandomContextEditor, _ scope: Int, views: [LiveView]) throws {
        let client = editor.scopes[scope].client
        let reference = editor.expected(in: scope)
        let found = try ReferenceGraph.entities.map { try client.fetch($0, everything(of: $0))["rows"] }
        try requireEndsToAgree(in: found.flatMap(\.elements))
        for (entity, rows) in zip(ReferenceGraph.entities, found) {
            let expected = reference.rows(of: entity)
            try #require(rows == expected, "\(entity) in \(client.contextID)")
        }
        for (view, rows) in zip(views, found) { try #require(view.rows == rows, "the view in \(client.contextID)") }
    }

    /// This does not use the reference, so that a fault which both share still shows.
    private func requireEndsToAgree(in rows: [JSON]) throws {
        var links: Set<[JSON]> = []
        var mirrored: Set<[JSON]> = []
        for row in rows {
            for end in ReferenceGraph.ends(of: row["entity"].string ?? "") {
                let value = row["values"][end.name]
                for target in end.isToMany ? value.elements : [value] where target != .null {
                    links.insert([row["id"], .string(end.name), target])
                    mirrored.insert([target, .string(end.inverse), row["id"]])
                }
            }
        }
        let oneSided = links.subtracting(mirrored)
        try #require(oneSided.isEmpty)
    }
}
