import Basics

/// The first rows of a table, examined one column at a time.
struct ColumnSample {
    /// Stands in for the real currency when amounts are only compared with each other.
    private static let anyCurrency = Currency(code: "", digits: 3)

    let rows: [CSVRecord]

    /// The cells of a column that are not empty.
    func values(in column: Int) -> [String] {
        rows.map { $0[column] }.filter { !$0.isEmpty }
    }

    func hasValues(in column: Int) -> Bool {
        rows.contains { !$0[column].isEmpty }
    }

    func hasGaps(in column: Int?) -> Bool {
        rows.contains { $0[column].isEmpty }
    }

    /// Whether more than half of a column's values pass a test. False for an empty column.
    func mostValues(in column: Int, satisfy test: (String) -> Bool) -> Bool {
        let values = values(in: column)
        return values.count(where: test) * 2 > values.count
    }

    /// The letters in a column's distinct values, leaving out dates and amounts.
    func letterCount(in column: Int) -> Int {
        let texts = Set(values(in: column)).filter { DateText($0) == nil && AmountText($0) == nil }
        return texts.reduce(0) { $0 + $1.count(where: \.isLetter) }
    }

    /// Whether a column only numbers the rows, from 0 or 1 and in any order.
    func isRowNumber(_ column: Int) -> Bool {
        let numbers = values(in: column).compactMap { Int($0) }.sorted()
        guard numbers.count == rows.count, let lowest = numbers.first, lowest <= 1 else { return false }
        return zip(numbers, numbers.dropFirst()).allSatisfy { previous, next in next &- previous == 1 }
    }

    /// Whether one column is the running total of another, with the rows in either order.
    func isRunningBalance(_ column: Int, of amountColumn: Int) -> Bool {
        guard rows.count > 1 else { return false }
        return DecimalMark.allCases.contains { mark in
            guard let balances = numbers(in: column, mark: mark), let amounts = numbers(in: amountColumn, mark: mark),
                !amounts.contains(0)
            else { return false }
            let changes = zip(balances, balances.dropFirst()).map { previous, next in next - previous }
            let fitsOldestFirst = changes.elementsEqual(amounts.dropFirst())
            let fitsNewestFirst = changes.elementsEqual(amounts.dropLast().map { -$0 })
            return fitsOldestFirst || fitsNewestFirst
        }
    }

    /// Nil unless every row has a number in the column.
    private func numbers(in column: Int, mark: DecimalMark) -> [Int64]? {
        let numbers = rows.compactMap { try? AmountText($0[column])?.signed(mark: mark, in: Self.anyCurrency) }
        return numbers.count == rows.count ? numbers : nil
    }
}
