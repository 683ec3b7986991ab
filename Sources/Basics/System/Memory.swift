import Foundation

package enum Memory {
    /// Looked up by name, since only glibc has it and Swift's module leaves out its header.
    private static let trim = dlsym(dlopen(nil, RTLD_NOW), "malloc_trim").map {
        unsafeBitCast($0, to: (@convention(c) @Sendable (Int) -> Int32).self)
    }

    /// Gives freed memory back to the system, which glibc would keep for the rest of the process after a large request.
    package static func release() {
        _ = trim?(1 << 20)
    }
}
