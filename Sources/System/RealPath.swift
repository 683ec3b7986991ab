import Basics
import Foundation

extension FileManager {
    /// Linux follows no more.
    private static let mostLinks = 40

    /// The file that this path leads to, whether or not it exists yet. The result is absolute if its folder exists.
    ///
    /// `URL` is no use here: it takes `link/..` for the folder that holds the link, and not the one above its target.
    package func realPath(of path: String) -> String {
        var path = path.expandingHome
        for _ in 0..<FileManager.mostLinks {
            guard let destination = try? destinationOfSymbolicLink(atPath: path) else { break }
            path = destination.hasPrefix("/") ? destination : "\(path.folder)/\(destination)"
        }
        guard let folder = realpath(path.folder, nil) else { return path }
        defer { free(folder) }
        return (String(cString: folder) as NSString).appendingPathComponent((path as NSString).lastPathComponent)
    }
}

extension String {
    /// This path with a leading `~/` spelt out. Shells leave one after `--db=`, and editors leave them all.
    package var expandingHome: String {
        hasPrefix("~/") ? String.homeFolder + dropFirst() : self
    }

    package static var homeFolder: String {
        ProcessInfo.processInfo.environment["HOME"]?.nilIfEmpty ?? NSHomeDirectory()
    }

    /// This path without its last name.
    package var folder: String {
        let folder = (self as NSString).deletingLastPathComponent
        return folder.isEmpty ? "." : folder
    }
}
