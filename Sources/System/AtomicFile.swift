import Basics
import Foundation

/// Makes a file that appears whole and synced, or not at all.
package enum AtomicFile {
    /// `fill` is given an empty file beside `path`, readable by its owner alone. A caller that no other process can race
    /// may name that file, so that a second attempt replaces what a killed one left.
    package static func create<Value>(
        at path: String, overwrite: Bool, through fixedTemporary: String? = nil,
        fill: (_ temporaryPath: String, FileDescriptor) throws -> Value
    ) throws -> Value {
        let exists = Failure(.conflict, "\(path) exists already; set overwrite to replace it")
        guard !path.hasSuffix("/") else { throw Failure.invalid("path", "must name a file, not a folder") }
        let target = FileManager.default.realPath(of: path)
        var status = stat()
        if stat(target, &status) == 0 {
            guard overwrite else { throw exists }
            guard status.st_mode & S_IFMT == S_IFREG else { throw Failure.invalid("path", "must be a regular file") }
        }
        let folder = target.folder
        let temporary = fixedTemporary ?? "\(folder)/.outlay-\(RecordID()).tmp"
        unlink(temporary)
        let file = FileDescriptor(open(temporary, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0o600))
        guard file.number >= 0 else {
            let error = SystemError()
            let isBadPath = [ENOENT, ENOTDIR, ENAMETOOLONG].contains(error.code)
            throw isBadPath
                ? Failure.invalid("path", "must be in a folder that exists: \(error)") : cannotWrite(path, error)
        }
        defer {
            close(file.number)
            unlink(temporary)
        }
        do {
            let value = try fill(temporary, file)
            guard fsync(file.number) == 0 else { throw SystemError() }
            guard overwrite || FileIdentity(path: target) == nil else { throw exists }
            guard rename(temporary, target) == 0 else { throw SystemError() }
            sync(folder: folder)
            return value
        } catch let error as SystemError {
            throw cannotWrite(path, error)
        }
    }

    private static func cannotWrite(_ path: String, _ error: SystemError) -> Failure {
        Failure(.storage, "cannot write \(path): \(error)")
    }

    /// Not every file system can, and the file is whole either way.
    private static func sync(folder: String) {
        let descriptor = open(folder, O_RDONLY | O_CLOEXEC)
        guard descriptor >= 0 else { return }
        fsync(descriptor)
        close(descriptor)
    }
}
