import Basics
import SQLite
import Testing

@testable import ObjectGraph

@Suite struct EditorTests {
    private let folder = ScratchFolder()
    private let store: ObjectStore
    private let node: Entity

    init() throws {
        let model = try Model([
            EntityDeclaration(
                "Node", attributes: [.init("name", .string, max: 5)],
                relationships: [
                    .init("next", to: "Node", inverse: "previous", deleteRule: .cascade), .init("previous", to: "Node"),
                    .init("guards", to: "Node", inverse: "guardedBy", isToMany: true, deleteRule: .deny),
                    .init("guardedBy", to: "Node", isToMany: true),
                ],
                unique: [UniqueDeclaration(["name"])])
        ])
        store = try ObjectStore(path: folder.path + "/graph.sqlite", definition: .init(model: model, contents: "nodes"))
        node = try model.entity("Node")
    }

    /// Nodes 1 to `count`, each followed by the next.
    private func makeChain(_ count: Int64) throws {
        try store.save(label: "test") { writer in
            for key in 1...count {
                try writer.editor.insert(node, [("name", "n\(key)")])
                if key > 1 { try writer.editor.link(node.relationship("next"), from: key - 1, to: key) }
            }
        }
    }

    private func remaining() throws -> [Int64] {
        try store.connection.keys("SELECT key FROM Node ORDER BY key")
    }

    @Test func aCascadeFollowsACycleOnce() throws {
        try makeChain(50)
        try store.save(label: "test") { writer in try writer.editor.link(node.relationship("next"), from: 50, to: 1) }
        #expect(
            try store.save(label: "test") { writer in try writer.editor.delete(node, keys: .list([20])) }.value == 50)
        #expect(try remaining().isEmpty)
    }

    @Test func denyHoldsOnlyWhileADestinationSurvives() throws {
        try makeChain(3)
        try store.save(label: "test") { writer in try writer.editor.link(node.relationship("guardedBy"), from: 1, to: 3)
        }
        #expect(
            failure { try store.save(label: "test") { writer in try writer.editor.delete(node, keys: .list([2])) } }?
                .kind == .denied)
        #expect(try remaining() == [1, 2, 3])
        #expect(try store.save(label: "test") { writer in try writer.editor.delete(node, keys: .list([1])) }.value == 3)
    }

    @Test func takingAPartnerClearsTheFormerOne() throws {
        try makeChain(3)
        try store.save(label: "test") { writer in try writer.editor.link(node.relationship("previous"), from: 3, to: 1)
        }
        let next = try [1, 2, 3].map { try store.workspace.destinations(of: node.relationship("next"), from: $0) }
        #expect(next == [[3], [], []])
    }

    @Test func oneSaveMaySwapUniqueValuesButNotShareThem() throws {
        try makeChain(2)
        func rename(_ names: [Int64: String]) throws {
            try store.save(label: "test") { writer in
                for (key, name) in names { try writer.editor.update(node, keys: .list([key]), [("name", name)]) }
            }
        }
        try rename([1: "n2", 2: "n1"])
        #expect(failure { try rename([1: "n1"]) }?.kind == .conflict)
        #expect(failure { try rename([1: "too long"]) }?.problems.map(\.field) == ["name"])
    }

    @Test func plainSQLIsHeldToTheSameRules() throws {
        try makeChain(2)
        for statement: SQL in [
            "INSERT INTO Node (name) VALUES ('n1')", "UPDATE Node SET name = NULL", "UPDATE Node SET next_key = 9",
        ] {
            #expect(throws: SQLiteError.self) { try store.connection.execute(statement) }
        }
        try store.connection.execute("DELETE FROM Node WHERE key = 1")
        #expect(try remaining().isEmpty)
    }

    @Test func aReaderThatFellBehindThePrunedLogIsToldToReload() throws {
        try store.read(store.feed.start)
        try store.connection.execute("INSERT INTO Node (name) VALUES ('a'), ('b')")
        try store.connection.execute("DELETE FROM outlay_changes WHERE revision = 1")
        #expect(try store.read(store.feed.take).flatMap(\.changes).map(\.ids) == [nil])
    }
}
