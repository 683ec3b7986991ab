import Basics
import JSON
import SQLite

extension Model: TableSource {
    var model: Model { self }

    func source(_ table: Table) -> SQL { table.sql }
    func isOverlaid(_ table: Table) -> Bool { false }

    /// What is wrong with the predicates that the model itself holds.
    package func predicateProblems() -> (fetchedProperties: [Problem], validations: [Problem]) {
        func problem(_ place: String, _ compile: (Compiler) throws -> Void) -> Problem? {
            do {
                try compile(Compiler(tables: self))
                return nil
            } catch {
                let reason = (error as? Failure)?.message ?? (error as? Compiler.Fault)?.reason ?? "\(error)"
                return Problem(field: place, reason: "cannot be compiled: \(reason)")
            }
        }
        let fetched = entities.flatMap { entity in
            entity.declaration.fetchedProperties.compactMap { property in
                problem("\(entity.name).\(property.name)") {
                    _ = try $0.walk([.key(property.name)], from: RowName(sql: "object", entity: entity))
                }
            }
        }
        let validations = entities.flatMap { entity in
            entity.declaration.validations.compactMap { validation in
                problem("\(entity.name)'s validation \(validation.message.quoted)") {
                    _ = try validation.constraint(of: entity, $0)
                }
            }
        }
        return (fetched, validations)
    }
}
