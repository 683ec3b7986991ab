import Basics
import SQLite

/// The versions of the file's own layout, kept as SQLite's `user_version`, and the way from each to the next.
///
/// Format 1 is frozen, its triggers included. To change it, append an upgrade that turns a file of the last format into
/// what a new file would be, and add a store of the new format to Tests/Released.
struct FileFormat {
    typealias Upgrade = (Connection) throws -> Void

    /// The first takes format 1 to 2, and so on.
    var upgrades: [Upgrade] = []

    var version: Int { upgrades.count + 1 }

    /// 0 for a new file.
    static func version(of connection: Connection) throws -> Int {
        try connection.count("PRAGMA user_version")
    }

    func checkReadable(_ connection: Connection) throws {
        let found = try FileFormat.version(of: connection)
        guard (1...version).contains(found) else {
            throw Failure(
                .storage, "it has format \(found), from a newer Outlay; this one reads formats up to \(version)")
        }
    }

    /// Brings an older file up to date in one transaction. `backUp` runs just before the commit.
    func upgrade(_ connection: Connection, backUp: (_ formerVersion: Int) throws -> Void) throws {
        guard try FileFormat.version(of: connection) < version else { return }
        try connection.transaction("BEGIN IMMEDIATE") {
            // Another process may have got here first.
            try checkReadable(connection)
            let former = try FileFormat.version(of: connection)
            guard former < version else { return }
            for upgrade in upgrades[(former - 1)...] { try upgrade(connection) }
            // A process of an older release that has the file open sees the new generation, and stops.
            try connection.execute(script: [
                "UPDATE outlay_store SET generation = generation + 1", "PRAGMA user_version = \(literal: version)",
            ])
            try backUp(former)
        }
    }
}
