import SQLite

/// A row trigger. It is plain SQL, kept in the file, so it runs for every program that writes.
package struct Trigger {
    package enum Event: String {
        case insert = "INSERT"
        case update = "UPDATE"
        case delete = "DELETE"
    }

    /// True while the writer is not Outlay, which applies the model's rules itself, at the end of a save.
    package static var isOtherProgram: SQL { "NOT (SELECT is_saving FROM outlay_store)" }

    let name: String
    let timing: SQL
    let event: Event
    let table: SQL
    let conditions: [SQL]
    let body: [SQL]

    package init(_ name: String, before event: Event, on table: SQL, when conditions: [SQL] = [], _ body: [SQL]) {
        self.init(name, "BEFORE", event, table, conditions, body)
    }

    package init(_ name: String, after event: Event, on table: SQL, when conditions: [SQL] = [], _ body: [SQL]) {
        self.init(name, "AFTER", event, table, conditions, body)
    }

    package init(_ name: String, insteadOf event: Event, on view: SQL, _ body: [SQL]) {
        self.init(name, "INSTEAD OF", event, view, [], body)
    }

    private init(_ name: String, _ timing: SQL, _ event: Event, _ table: SQL, _ conditions: [SQL], _ body: [SQL]) {
        self.name = "outlay_\(name)_\(event.rawValue.lowercased())"
        self.timing = timing
        self.event = event
        self.table = table
        self.conditions = conditions
        self.body = body
    }

    /// A statement that fails the write with a message.
    package static func refuse(_ message: String, if condition: SQL = "1") -> SQL {
        "SELECT RAISE(ABORT, \(literal: message)) WHERE \(condition)"
    }

    package var definition: SQL {
        let condition: SQL = conditions.isEmpty ? "" : "\nWHEN \(conditions.separated(by: " AND "))"
        return """
            CREATE TRIGGER \(name: name) \(timing) \(raw: event.rawValue) ON \(table)\(condition)
            BEGIN
              \(body.separated(by: ";\n  "));
            END
            """
    }
}
