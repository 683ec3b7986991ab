import Basics
import Foundation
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

package protocol ReceiptRepository: PathGuard {
    func attach(_ receipt: Receipt, data: [UInt8], to transaction: RecordID) throws
    func receipt(_ id: RecordID) throws -> (fileName: String, data: [UInt8])?
    func delete(receipt: RecordID) throws
}

package struct ReceiptService {
    package struct Attachment: Decodable {
        var transactionId: Unchecked<RecordID>
        var fileName: String?
    }

    package struct Reply: Codable {
        let receipt: Receipt
    }

    package struct Content: Codable {
        let fileName: String
        let dataBase64: String
    }

    private let repository: any ReceiptRepository

    package init(_ repository: any ReceiptRepository) {
        self.repository = repository
    }

    package func attach(_ params: Joined<Attachment, Upload>) throws -> Reply {
        let source = try params.second.open(limit: Receipt.largestSize, noun: "a receipt", repository)
        guard let name = params.first.fileName ?? params.second.fileName
        else {
            throw MissingMember("fileName")
        }
        let data = try source.read(0, source.size)
        let receipt = Receipt(id: RecordID(), fileName: try Problems.check("fileName", name.asLabel), size: data.count)
        try repository.attach(receipt, data: data, to: params.first.transactionId.reference)
        return Reply(receipt: receipt)
    }

    package func read(_ params: RecordParams) throws -> Content {
        guard let (fileName, data) = try repository.receipt(params.id.reference) else {
            throw Failure.notFound("receipt", params.id.reference)
        }
        return Content(fileName: fileName, dataBase64: Data(data).base64EncodedString())
    }

    package func delete(_ params: RecordParams) throws -> Empty {
        try repository.delete(receipt: params.id.reference)
        return Empty()
    }
}
