import Basics

/// The bounds of a query's page.
package struct PageSize: Hashable, Sendable {
    package static let largest = 10_000

    package let limit: Int
    package let offset: Int

    package init(limit: Int?, offset: Int? = nil, defaultLimit: Int = 100) throws {
        self.limit = limit ?? defaultLimit
        // No table holds this many rows, and sums of it cannot overflow.
        self.offset = min(offset ?? 0, 1 << 53)
        var problems = Problems()
        if self.limit < 0 { problems.add("limit", "must not be negative", code: .tooSmall) }
        if self.offset < 0 { problems.add("offset", "must not be negative", code: .tooSmall) }
        if self.limit > PageSize.largest {
            problems.add(.pastLimit("limit", "must be at most \(PageSize.largest) rows", code: .tooLarge))
        }
        try problems.throwIfAny()
    }
}
