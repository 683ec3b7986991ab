import Basics
import Foundation
import JSON
import Methods

/// What is known of a receipt without reading its bytes.
package struct Receipt: Codable, Equatable, Sendable {
    package static let largestSize = 32 << 20

    package let id: RecordID
    package let fileName: String
    package let size: Int

    package init(id: RecordID, fileName: String, size: Int) {
        self.id = id
        self.fileName = fileName
        self.size = size
    }
}

package protocol ReceiptReader {
    func receipt(_ id: RecordID) throws -> (fileName: String, data: [UInt8])
}

package protocol ReceiptRepository: ReceiptReader, PathGuard {
    func attach(_ receipt: Receipt, data: [UInt8], to transaction: RecordID) throws
    func delete(receipt: RecordID) throws
}

package struct ReceiptService<Repository: ReceiptReader> {
    package struct Attachment: Decodable {
        var transactionId: Unchecked<RecordID>
        var fileName: String?
        @Inline var file: Upload
    }

    package struct Reply: Codable {
        let receipt: Receipt
    }

    package struct Content: Codable {
        let fileName: String
        let dataBase64: String
    }

    private let repository: Repository

    package init(_ repository: Repository) {
        self.repository = repository
    }

    package func read(_ params: RecordParams) throws -> Content {
        let (fileName, data) = try repository.receipt(params.id.reference)
        return Content(fileName: fileName, dataBase64: Data(data).base64EncodedString())
    }

}

extension ReceiptService where Repository: ReceiptRepository {
    package func attach(_ params: Attachment) throws -> Reply {
        let source = try params.file.open(limit: Receipt.largestSize, noun: "a receipt", repository)
        guard let name = params.fileName ?? params.file.fileName
        else {
            throw MissingMember("fileName")
        }
        let data = try source.read(0, source.size)
        let receipt = Receipt(id: RecordID(), fileName: try Problems.check("fileName", name.asLabel), size: data.count)
        try repository.attach(receipt, data: data, to: params.transactionId.reference)
        return Reply(receipt: receipt)
    }

    package func delete(_ params: RecordParams) throws -> Empty {
        try repository.delete(receipt: params.id.reference)
        return Empty()
    }
}
