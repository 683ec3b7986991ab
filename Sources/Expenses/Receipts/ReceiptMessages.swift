import Basics
import JSON

package struct ReceiptAttachment: Codable, Documented {
    package var transactionId: Unchecked<RecordID>
    package var fileName: String?
    @Inline package var file: Upload

    package init(transaction: RecordID, fileName: String?, file: Upload) {
        transactionId = Unchecked(transaction)
        self.fileName = fileName
        self.file = file
    }

    package static var documentation: Documentation {
        Documentation([
            "transactionId": "The transaction to keep it with.",
            "fileName": "Its name. Required with dataBase64, and by default the last part of path.",
        ])
    }
}

package struct ReceiptResult: Codable, Documented {
    let receipt: Receipt

    package static var documentation: Documentation { Documentation(["receipt": "The new receipt."]) }
}

package struct ReceiptContent: Codable, Documented {
    package let fileName: String
    package let dataBase64: String

    package static var documentation: Documentation {
        Documentation(["fileName": "The name that it was given.", "dataBase64": "Its bytes."])
    }
}
