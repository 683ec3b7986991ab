import Basics
import ExpenseStore
import Expenses
import Foundation
import JSON
import ObjectGraph
import OutlayServer
import SQLite

/// A folder that goes away with its owner.
final class ScratchFolder {
    let path = NSTemporaryDirectory() + "outlay-unit-\(UUID().uuidString)"

    deinit {
        try? FileManager.default.removeItem(atPath: path)
    }
}

/// An expense store in a real file, served in this process so that its SQL can be counted.
final class ExpenseFixture {
    let folder = ScratchFolder()
    let store: ExpenseStore
    /// The params of each `view/didChange`.
    private(set) var pushes: [String] = []
    private(set) lazy var session = Session(store: store.objects, methods: methods) { [unowned self] in
        if $0 == "view/didChange" { pushes.append($1.text) }
    }
    private let methods: [StoreMethod]

    /// `adapt` gives the methods to serve, from the store's own.
    init(adapt: ([StoreMethod]) -> [StoreMethod] = { $0 }) throws {
        store = try ExpenseStore(path: folder.path + "/store.sqlite", currency: .standard("USD"))
        methods = adapt(store.methods)
    }

    var connection: Connection { store.objects.connection }

    @discardableResult
    func call(_ method: String, _ params: String = "{}") throws -> JSON {
        defer { session.repliesWereSent() }
        return try json(session.call(method, params: json(params)).text)
    }

    /// Opens a view whose id is its query's name.
    func open(_ query: String, _ params: String = "{}") throws {
        try call("view/open", #"{"viewId":"\#(query)","query":"\#(query)","params":\#(params)}"#)
    }

    /// Adds rows as another program would, spread over 20 categories and three days.
    func fill(rows: Int) throws {
        try connection.execute(
            """
            WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 20)
            INSERT INTO categories (name) SELECT 'c' || i FROM n WHERE NOT EXISTS (SELECT 1 FROM categories)
            """)
        try connection.execute(
            """
            WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < \(rows))
            INSERT INTO transactions (title, amount, date, category_key)
            SELECT 't' || (i % 7), -1 - i % 11, '2026-03-0' || (1 + i % 3), 1 + i % 20 FROM n
            """)
    }

    func work(of body: () throws -> Void) rethrows -> (statements: Int, steps: Int) {
        let before = connection.work
        try body()
        return (connection.work.statements - before.statements, connection.work.steps - before.steps)
    }
}

func json(_ text: String) throws -> JSON {
    try JSON(parsing: Array(text.utf8))
}

/// The failure that `body` throws, if it throws one.
func failure(of body: () throws -> Any) -> Failure? {
    do {
        _ = try body()
        return nil
    } catch {
        return error as? Failure
    }
}
