import Basics

/// Weighted votes for categories.
struct Votes {
    private(set) var byCategory: [RecordID: Double] = [:]
    private(set) var total = 0.0

    /// A split's vote is shared evenly among its categories.
    mutating func add(_ example: Example, weight: Double) {
        guard !example.categoryIDs.isEmpty else { return }
        for category in example.categoryIDs {
            byCategory[category, default: 0] += weight / Double(example.categoryIDs.count)
        }
        total += weight
    }

    mutating func add(_ other: Votes, scaledBy scale: Double) {
        for (category, weight) in other.byCategory { byCategory[category, default: 0] += weight * scale }
        total += other.total * scale
    }

    subscript(category: RecordID) -> Double { byCategory[category] ?? 0 }
}
