/// Divides a thousand between some rows, by what each spent. A row that nets to a refund gets nothing.
///
/// Each share is rounded down, and what is left goes to the rows that lost the most by that. So six equal rows get 167,
/// 167, 167, 167, 166 and 166.
enum Pie {
    private static let whole: Int128 = 1000

    static func shares(of amounts: [Int128]) -> [Int] {
        let total = amounts.reduce(0) { $0 + max(0, $1) }
        guard total > 0 else { return amounts.map { _ in 0 } }
        let exact = amounts.map { (max(0, $0) * whole).quotientAndRemainder(dividingBy: total) }
        var shares = exact.map { Int($0.quotient) }
        let left = Int(whole) - shares.reduce(0, +)
        // The sort is stable, so of equal rows the earlier get more.
        for index in exact.indices.sorted(by: { exact[$0].remainder > exact[$1].remainder }).prefix(left) {
            shares[index] += 1
        }
        return shares
    }
}
