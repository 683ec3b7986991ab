import Basics
import Expenses
import Foundation
import System

extension Command {
    static var export: Command {
        let options = [
            Option("format", "csv|journal", help: "Default: journal for a FILE named so, else csv."),
            Option("overwrite", help: "Replace FILE if it exists."),
        ]
        return shell(
            "export", ["[FILE]"], summary: "Write CSV or a journal, to FILE or standard output.",
            options: options + FilterOptions.options, missingStore: .warnAndCreate
        ) { shell in
            let arguments = shell.arguments
            let path = arguments.operand(0).flatMap { $0 == "-" ? nil : $0 }
            let isJournal = [".journal", ".ledger", ".hledger"].contains { path?.hasSuffix($0) == true }
            guard path != nil || !arguments.has("json") else {
                throw UsageError("--json needs a FILE for the export to go to")
            }
            let target = path ?? FileManager.default.temporaryDirectory.path + "/outlay-\(RecordID())"
            // --no-files is about the files that a user names, and this one is the command's own.
            if path == nil { shell.session.allowsFiles = true }
            let params = ExportParams(
                format: arguments.unchecked("format") ?? Unchecked(isJournal ? .journal : .csv), path: target,
                filter: try FilterOptions.filter(arguments), overwrite: arguments.has("overwrite"))
            let reply = try shell.call("export/run", params, for: ExportResult.self)
            guard path == nil else {
                return try shell.show(reply) { ["Exported \($0.exported.counting("transaction"))."] }
            }
            let file = try UserFile(path: target)
            unlink(target)
            try copyToOutput(file)
        }
    }

    private static func copyToOutput(_ file: UserFile) throws {
        var offset = 0
        func chunk() throws -> [UInt8] {
            let bytes = try file.read(at: offset, upTo: 1 << 16)
            offset += bytes.count
            return bytes
        }
        guard FileDescriptor.standardOutput.isTerminal else {
            while case let bytes = try chunk(), !bytes.isEmpty { try FileDescriptor.standardOutput.write(bytes) }
            return
        }
        var stream = ByteStream(read: chunk)
        while try stream.peek() != nil {
            var line: [UInt8] = []
            try stream.append(to: &line) { $0 != UInt8(ascii: "\n") }
            try stream.next()
            try Terminal.print(text: String(decoding: line, as: UTF8.self))
        }
    }
}
