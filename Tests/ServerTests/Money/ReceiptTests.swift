import Foundation
import Testing

struct ReceiptTests {
    private let file: StoreFile
    private let server: Server
    private let lamp: JSON

    init() throws {
        file = try StoreFile()
        server = try Server(file)
        lamp = try server.addTransaction("Lamp")["id"]
    }

    @Test func aFileIsCopiedIntoTheStoreByteForByte() throws {
        let bytes = Data(0...255)
        let path = try file.folder.write("scan.pdf", bytes)
        let view = try server.openView("transaction/list")
        let receipt = try server.call("receipt/attach", ["transactionId": lamp, "path": .string(path)])["receipt"]
        try FileManager.default.removeItem(atPath: path)

        expect(receipt, has: ["fileName": "scan.pdf", "size": 256])
        expect(view.rows[0]["receipts"], is: [receipt])
        let read = try server.call("receipt/read", ["id": receipt["id"]])
        expect(read, has: ["fileName": "scan.pdf", "dataBase64": .string(bytes.base64EncodedString())])
    }

    @Test func goesWhenDeletedOrWithItsTransaction() throws {
        let (first, second) = (try server.addReceipt(to: lamp), try server.addReceipt(to: lamp))
        try server.call("receipt/delete", ["id": first])
        expect(try server.transaction(lamp)["receipts"].each("id"), is: [second])
        try server.expectError(.notFound, "receipt/delete", ["id": first])
        try server.call("transaction/delete", ["ids": [lamp]])
        try server.expectError(.notFound, "receipt/read", ["id": second])
    }

    @Test func aBadSourceSavesNothing() throws {
        let large = try file.folder.write("large.bin", [])
        try #require(truncate(large, 32 * 1_024 * 1_024 + 1) == 0)
        let sources: [(RPCError.Code, JSON)] = [
            (.limit, ["path": .string(large)]), (.validation, ["path": .string(file.path)]),
            (.validation, ["path": .string(file.folder.path)]), (.validation, ["fileName": "a", "dataBase64": "%%%"]),
            (.notFound, ["transactionId": .unusedID, "fileName": "a", "dataBase64": "aGk="]),
        ]
        let target: JSON = ["transactionId": lamp]
        for (code, source) in sources { try server.expectError(code, "receipt/attach", target.merging(source)) }
        expect(try server.transaction(lamp)["receipts"], is: [])
    }
}
