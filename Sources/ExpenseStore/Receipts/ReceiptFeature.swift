import Expenses
import ObjectGraph

extension Feature {
    static var receipts: Feature {
        Feature(
            entities: [.receipt],
            methods: [
                .write("receipt/attach", "Stores a file with a transaction.") {
                    try ReceiptService(StoredReceipts($0)).attach($1)
                },
                .read("receipt/read", "A receipt's bytes.") { try ReceiptService(StoredReceipts($0)).read($1) },
                .write("receipt/delete", "Deletes a receipt.") { try ReceiptService(StoredReceipts($0)).delete($1) },
            ])
    }
}

extension EntityDeclaration {
    fileprivate static var receipt: EntityDeclaration {
        EntityDeclaration(
            "Receipt", noun: "receipt",
            attributes: [.label("fileName"), .init("data", .binary, max: Receipt.largestSize)],
            relationships: [.init("transaction", to: "Transaction", isOptional: false)],
            tuning: TableTuning(tableName: "receipts"))
    }
}
