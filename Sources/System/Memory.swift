import Foundation

/// glibc's allocator. Its functions are looked up by name, since Swift's module leaves out their header.
package enum Memory {
    private static let trim = function("malloc_trim", as: (@convention(c) @Sendable (Int) -> Int32).self)

    private static func function<Function>(_ name: String, as type: Function.Type) -> Function? {
        dlsym(dlopen(nil, RTLD_NOW), name).map { unsafeBitCast($0, to: type) }
    }

    /// Has all threads share one heap. Each would otherwise reserve 64 MiB of address space, which counts against a cap.
    package static func useOneArena() {
        let arenaMax: Int32 = -8
        _ = function("mallopt", as: (@convention(c) (Int32, Int32) -> Int32).self)?(arenaMax, 1)
    }

    /// Gives freed memory back to the system, which glibc would keep for the rest of the process after a large request.
    package static func release() {
        _ = trim?(1 << 20)
    }
}
