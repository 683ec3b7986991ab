import Foundation

package enum Memory {
    /// Gives freed memory back to the system, which glibc would keep for the rest of the process after a large request.
    package static func release() {
        #if canImport(Glibc)
            _ = trimHeap(1 << 20)
        #endif
    }
}

#if canImport(Glibc)
    /// Swift's Glibc module leaves out malloc.h.
    private let trimHeap: @Sendable (Int) -> Int32 = { padding in
        typealias Trim = @convention(c) (Int) -> Int32
        return dlsym(dlopen(nil, RTLD_NOW), "malloc_trim").map { unsafeBitCast($0, to: Trim.self)(padding) } ?? 0
    }
#endif
