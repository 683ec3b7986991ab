import Basics
import Expenses
import ObjectGraph
import SQLite

extension ExpenseStore: ReceiptRepository {
    package func checkNotStoreFile(_ path: String) throws {
        try objects.checkNotOwnFile(path)
    }

    package func attach(_ receipt: Receipt, data: [UInt8], to transaction: RecordID) throws {
        try editor.insert(
            entity("Receipt"), id: receipt.id,
            [
                ("transaction", key(of: transaction, in: "Transaction")), ("fileName", receipt.fileName),
                ("data", SQLValue.blob(data)),
            ])
    }

    package func receipt(_ id: RecordID) throws -> (fileName: String, data: [UInt8])? {
        try connection.rows("SELECT file_name, data FROM receipts WHERE id = \(id)") { ($0[0].text, $0[1].blob) }.first
    }

    package func delete(receipt: RecordID) throws {
        try delete([receipt], in: "Receipt")
    }
}
