import Basics

/// The corrections that a file has for one account, so that a row which the same file corrects is never imported.
struct OFXCorrections {
    private struct Correction {
        /// Which of the file's records it is, from 1.
        let position: Int
        let line: Int
        /// Nil for a deletion.
        let replacementID: String?
    }

    private static let maxCount = 100_000
    /// Ids that correct each other in a ring must not be followed for ever.
    private static let longestChain = 20

    /// The last one of each id, by the id that it corrects.
    private var corrections: [String: Correction] = [:]

    mutating func add(_ record: OFXRecord, at position: Int) throws {
        guard let correctedID = record.correctedID else { return }
        guard corrections.count < Self.maxCount else {
            throw Failure(.limit, "the file holds more than \(Self.maxCount) corrections")
        }
        corrections[correctedID] = Correction(
            position: position, line: record.line, replacementID: record.isDeletion ? nil : record.id)
    }

    /// Nil if the record stands.
    func reasonToSkip(_ record: OFXRecord, at position: Int) -> String? {
        guard !corrections.isEmpty else { return nil }
        if record.isDeletion { return "withdraws an earlier row" }
        // A correction may keep the id of the row that it corrects.
        guard let correction = record.id.flatMap({ corrections[$0] }), correction.position != position else {
            return nil
        }
        return "is \(correction.replacementID == nil ? "withdrawn" : "corrected") by line \(correction.line)"
    }

    /// The id of the row that takes an id's place in the end, as a correction may itself be corrected. Nil if none does.
    func replacement(of correctedID: String) -> String? {
        var id = correctedID
        for _ in 0..<Self.longestChain {
            guard let correction = corrections[id], correction.replacementID != id else { break }
            guard let next = correction.replacementID else { return nil }
            id = next
        }
        return id
    }
}
