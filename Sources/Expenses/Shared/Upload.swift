import Basics
import Foundation
import System

package protocol PathGuard {
    /// Fails if the path leads to one of the store's own files.
    func checkNotStoreFile(_ path: String) throws
}

/// Bytes that a client gives by path or inline.
package struct Upload: Decodable {
    var path: String?
    var dataBase64: String?

    var fileName: String? { path.map { URL(fileURLWithPath: $0).lastPathComponent } }

    func open(limit: Int, noun: String, _ pathGuard: any PathGuard) throws -> ByteSource {
        func check(_ size: Int, _ field: String) throws -> Int {
            guard size <= limit else {
                throw Failure.pastLimit(field, "is too large: \(noun) may be at most \(limit >> 20) MiB")
            }
            return size
        }
        switch (path, dataBase64) {
        case (nil, nil): throw MissingMember("path")
        case (_?, _?): throw Failure.invalid("dataBase64", "must not be given beside path")
        case (let path?, nil):
            try pathGuard.checkNotStoreFile(path)
            let file = try UserFile(path: path)
            return ByteSource(size: try check(file.size, "path"), read: file.read)
        case (nil, let text?):
            // The base64 command breaks its lines.
            guard let data = Data(base64Encoded: Data(text.utf8.lazy.filter { !$0.isSpace })) else {
                throw Failure.invalid("dataBase64", "must be base64")
            }
            _ = try check(data.count, "dataBase64")
            return ByteSource(data)
        }
    }
}
