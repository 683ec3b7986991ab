import Foundation

/// A lock on a whole file. No other process can take it while SQLite has the file open there in WAL mode.
///
/// Closing any other descriptor of the file in this process gives the lock up.
package final class FileLock {
    private let descriptor: Int32

    /// Nil if another process has a lock on any part of the file.
    package init?(path: String) throws(SystemError) {
        descriptor = open(path, O_RDWR | O_CLOEXEC)
        guard descriptor >= 0 else { throw SystemError() }
        guard lockf(descriptor, F_TLOCK, 0) != 0 else { return }
        guard errno == EACCES || errno == EAGAIN else { throw SystemError() }
        return nil
    }

    deinit {
        close(descriptor)
    }
}
