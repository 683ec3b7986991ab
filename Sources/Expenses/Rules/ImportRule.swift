import Basics

/// Says what to do with the transactions that it matches.
package struct ImportRule: Equatable, Sendable {
    /// Every part that is set must hold.
    package struct Match: Equatable, Sendable {
        package var titleContains: String?
        package var titlePattern: String?
        package var direction: Direction?
        package var accountID: RecordID?
        /// Face values: see `Currency.faceScale`.
        package var minAmount: Int64?
        package var maxAmount: Int64?
    }

    package struct Change: Equatable, Sendable {
        package var categoryID: RecordID?
        package var title: String?
        package var addTags: [String] = []
    }

    package var id: RecordID
    package var match = Match()
    package var change = Change()

    package init(id: RecordID) {
        self.id = id
    }
}
