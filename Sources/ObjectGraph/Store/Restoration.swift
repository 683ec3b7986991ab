import Basics
import Foundation
import SQLite
import System

/// Puts a copy of a backup in a store's place. It never opens the store as a database, since that may be damaged.
package struct Restoration {
    private let backup: String
    private let path: String

    package init(of backup: String, to path: String) {
        self.backup = backup
        // SQLite names the log after the file that a link leads to.
        self.path = URL(fileURLWithPath: path).resolvingSymlinksInPath().path
    }

    /// Returns where the former store now is, if there was one.
    package func run() throws -> String? {
        guard FileIdentity(path: backup) == nil || FileIdentity(path: backup) != FileIdentity(path: path) else {
            throw Failure(.conflict, "\(backup) is the store itself")
        }
        let source = try explaining("cannot restore \(backup)") { try StoreFile(path: backup, createsIfMissing: false) }
        StoreFile.makeFolder(for: path)
        let lock = try FileIdentity(path: path).map { _ in try lockStore() }
        defer { withExtendedLifetime(lock) {} }
        return try AtomicFile.create(at: path, overwrite: true) { temporary, _ in
            try explaining("cannot restore \(backup)") { try copy(source, to: temporary) }
            return try moveStoreAside()
        }
    }

    private func lockStore() throws -> FileLock {
        guard let lock = try explaining("cannot replace \(path)", { try FileLock(path: path) }) else {
            throw Failure(.busy, "\(path) is in use; close every program that has it open, and try again")
        }
        return lock
    }

    private func copy(_ source: StoreFile, to temporary: String) throws {
        let connection = try Connection(path: source.path, isReadOnly: true)
        let version = try FileFormat.version(of: connection)
        guard version > 0 else { throw Failure(.storage, "it holds no store") }
        guard version <= FileFormat.latestVersion else {
            throw Failure(.storage, "it has format \(version), and needs a newer Outlay")
        }
        if let fault = try connection.texts("PRAGMA quick_check(1)").first, fault != "ok" {
            throw Failure(.storage, "it is damaged: \(fault)")
        }
        try connection.copyPages(to: temporary)
    }

    /// The log goes with its file, as it may hold the latest saves. Left behind, it would be replayed over the backup.
    private func moveStoreAside() throws -> String? {
        let suffixes = StoreFile.companionSuffixes.filter { FileIdentity(path: path + $0) != nil }
        guard !suffixes.isEmpty else { return nil }
        let kept = StoreFile.unusedPath(like: "\(path).backup-before-restore")
        for suffix in suffixes where rename(path + suffix, kept + suffix) != 0 { throw SystemError() }
        return kept
    }

    private func explaining<Value>(_ subject: String, _ body: () throws -> Value) throws -> Value {
        do {
            return try body()
        } catch {
            throw Failure(.storage, "\(subject): \((Failure.translating(error) as? Failure)?.message ?? "\(error)")")
        }
    }
}
