import Basics

/// What sums are kept apart by, beside the account, category and direction that decide what they mean.
package struct Grouping: Equatable, Sendable {
    package enum Key: String, Choice {
        case category, month, year, account, tag, title
    }

    package var keys: [Key]
    /// A month runs from this day, and takes the name of the month that it starts in.
    package var monthStartDay = 1

    package init(_ keys: Key...) {
        self.keys = keys
    }

    /// 1 if none is given, or once a problem is noted.
    static func monthStartDay(_ given: Int?, _ problems: inout Problems) -> Int {
        guard let given else { return 1 }
        if (1...28).contains(given) { return given }
        problems.add("monthStartDay", "must be from 1 to 28", code: given < 1 ? .tooSmall : .tooLarge)
        return 1
    }
}

/// A sum of amounts that share an account, a category and a direction. A split counts in its own category.
package struct Tally: Equatable, Sendable {
    package var accountID: RecordID
    package var categoryID: RecordID?
    package var direction: Direction
    /// In signed minor units.
    package var amount: Int128
    /// Summed over one group of the grouping, the number of its distinct transactions.
    package var count: Int
    package var isTransfer = false
    /// The month, or else the year, if grouped by either.
    package var period: String?
    package var tag: String?
    package var title: String?

    package init(accountID: RecordID, categoryID: RecordID?, direction: Direction, amount: Int128, count: Int) {
        self.accountID = accountID
        self.categoryID = categoryID
        self.direction = direction
        self.amount = amount
        self.count = count
    }
}
