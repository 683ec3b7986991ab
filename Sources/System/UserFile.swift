import Basics
import Foundation

/// A regular file that a client named, open for reading.
package final class UserFile {
    private let descriptor: FileDescriptor
    private let path: String
    package let size: Int

    package init(path: String) throws {
        self.path = path
        // Not blocking, or opening a pipe with no writer would hang the server.
        descriptor = FileDescriptor(open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC))
        var status = stat()
        guard descriptor.number >= 0, fstat(descriptor.number, &status) == 0 else {
            let error = SystemError()
            throw Failure.invalid(
                "path", "\(path.quoted) cannot be read: \(error)", code: error.code == ENOENT ? .notFound : .invalid)
        }
        size = Int(status.st_size)
        guard status.st_mode & S_IFMT == S_IFREG else {
            throw Failure.invalid("path", "\(path.quoted) is not a regular file")
        }
    }

    deinit {
        if descriptor.number >= 0 { close(descriptor.number) }
    }

    /// Up to `count` bytes from an offset. Empty at the end.
    package func read(at offset: Int, upTo count: Int) throws -> [UInt8] {
        do {
            guard lseek(descriptor.number, off_t(offset), SEEK_SET) >= 0 else { throw SystemError() }
            return try descriptor.read(upTo: max(0, min(count, size - offset)))
        } catch {
            throw Failure(.storage, "cannot read \(path): \(error)")
        }
    }
}
