import Foundation

/// Hints that files were written. It may miss a write or report one early, so its user must also poll.
package enum FileWatcher {
    /// Calls `onChange` from another thread for the rest of the process. Does nothing where there is no inotify.
    package static func watch(_ paths: [String], onChange: @escaping @Sendable () -> Void) {
        #if os(Linux)
            let events = FileDescriptor(inotify_init1(Int32(IN_CLOEXEC)))
            guard events.number >= 0 else { return }
            for path in paths { inotify_add_watch(events.number, path, UInt32(IN_MODIFY | IN_ATTRIB)) }
            Thread.detachNewThread {
                while (try? events.read(upTo: 4096))?.isEmpty == false {
                    onChange()
                    // One save is many writes; the kernel merges those that arrive meanwhile.
                    usleep(1000)
                }
            }
        #endif
    }
}
