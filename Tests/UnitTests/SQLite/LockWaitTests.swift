import Foundation
import Testing

@testable import SQLite

struct LockWaitTests {
    @Test func aWaitOutlastsItsTimeoutOnlyWhileTheLogGrows() throws {
        let folder = ScratchFolder()
        try FileManager.default.createDirectory(atPath: folder.path, withIntermediateDirectories: true)
        let log = URL(fileURLWithPath: folder.path + "/store-wal")
        let start = ContinuousClock.now
        var wait = LockWait(timeout: .seconds(5), logPath: log.path, now: start)
        func goesOn(atSecond second: Int, logLength: Int? = nil) throws -> Bool {
            if let logLength { try Data(count: logLength).write(to: log) }
            return wait.goesOn(now: start + .seconds(second))
        }
        #expect(try goesOn(atSecond: 4, logLength: 1))
        #expect(try goesOn(atSecond: 8))
        #expect(try !goesOn(atSecond: 9))
        #expect(try goesOn(atSecond: 59, logLength: 2))
        #expect(try !goesOn(atSecond: 60, logLength: 3))
    }
}
