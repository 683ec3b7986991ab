import Foundation

/// The checkout that these tests were compiled from.
enum Repository {
    static func path(_ relativePath: String) -> String {
        var root = URL(fileURLWithPath: #filePath).resolvingSymlinksInPath()
        for _ in "Tests/ServerTests/Support/Repository.swift".split(separator: "/") { root.deleteLastPathComponent() }
        return root.appendingPathComponent(relativePath).path
    }
}
