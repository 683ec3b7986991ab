import BankFiles
import Basics
import Methods
import System

package protocol ExportReader: ExpenseReader, PathGuard {
    /// Oldest first, a few at a time.
    func forEachTransaction(in selection: Selection, _ body: (Transaction) throws -> Void) throws
}

/// Writes transactions to a file, from one snapshot.
package struct ExportService {
    package enum Format: String, Choice {
        case csv, journal
    }

    package struct Params: Decodable {
        var format: Unchecked<Format>
        var path: String
        var filter: Filter?
        var overwrite: Bool?
        var workDoneToken: ProgressToken?
    }

    package struct Reply: Codable {
        package let exported: Int
    }

    private let repository: any ExportReader
    private let activity: Activity

    package init(_ repository: any ExportReader, activity: Activity) {
        self.activity = activity
        self.repository = repository
    }

    package func run(_ params: Params) throws -> Reply {
        let format = try params.format.value(of: "format")
        let catalog = try repository.catalog()
        let selection = try catalog.selection(for: params.filter)
        try repository.checkNotStoreFile(params.path)
        let total = try repository.count(of: selection)
        let journal = Journal(catalog)
        return try AtomicFile.create(at: params.path, overwrite: params.overwrite == true) { _, file in
            var buffer = Array((format == .csv ? OutlayCSV.header : "").utf8)
            var count = 0
            try repository.forEachTransaction(in: selection) { transaction in
                if format == .journal, count == 0 {
                    buffer += journal.openingBalances(for: selection, on: transaction.date).utf8
                }
                buffer += (format == .csv ? transaction.csvLines(catalog) : journal.entry(for: transaction)).utf8
                count += 1
                guard buffer.count > 1 << 16 else { return }
                try file.write(buffer)
                buffer.removeAll(keepingCapacity: true)
                try activity.advance(to: count, of: total)
            }
            if format == .journal, count == 0 { buffer += journal.openingBalances(for: selection, on: .today).utf8 }
            try activity.advance(to: count, of: total)
            try file.write(buffer)
            return Reply(exported: count)
        }
    }
}
