import Basics
import Expenses

/// The money of a block's transactions, in columns. It has a line for each transaction, or for each part of a split one.
struct LineBlock {
    enum Column: Int, CaseIterable {
        /// For each line. `account` and `category` are positions in `accounts` and `categories`.
        case key, day, amount, account, category, flags, titlePrefix
        /// Row keys, with 0 for no category.
        case accounts, categories
        /// The lines that are parts, and the amount of the whole transaction for each.
        case splitLine, splitAmount
        /// For each tag on each line.
        case taggedLine, tag
    }

    /// What a line's `flags` say of its transaction.
    struct Flags {
        static let count = 16

        var isInflow: Bool
        var isTransfer: Bool
        var status: Transaction.Status

        var rawValue: Int64 {
            let statusBits: Int64 = status == .pending ? 4 : status == .reconciled ? 8 : 0
            return (isInflow ? 1 : 0) | (isTransfer ? 2 : 0) | statusBits
        }
    }

    private let columns: PackedColumns

    init(_ blob: UnsafeRawBufferPointer) throws {
        columns = try PackedColumns(blob, columnCount: Column.allCases.count)
    }

    var count: Int { columns.count(at: Column.key.rawValue) }

    /// The positions in it are known to be in range, and it is as long as the columns that go with it.
    func values(_ column: Column) throws -> [Int64] {
        let (index, key) = (column.rawValue, Column.key.rawValue)
        switch column {
        case .key, .day, .amount, .titlePrefix: return try columns.values(at: index, like: key)
        case .account:
            return try columns.positions(at: index, like: key, below: columns.count(at: Column.accounts.rawValue))
        case .category:
            return try columns.positions(at: index, like: key, below: columns.count(at: Column.categories.rawValue))
        case .flags: return try columns.positions(at: index, like: key, below: Flags.count)
        case .accounts, .categories: return try columns.values(at: index)
        case .splitLine, .taggedLine: return try columns.positions(at: index, below: count)
        case .splitAmount: return try columns.values(at: index, like: Column.splitLine.rawValue)
        case .tag: return try columns.values(at: index, like: Column.taggedLine.rawValue)
        }
    }

    /// For each line, a number that is in the order of the sort within one account.
    func sortValues(_ sort: TransactionSort) throws -> [Int64] {
        switch sort {
        case .date: try values(.day)
        case .title: try values(.titlePrefix)
        case .amount: try transactionAmounts().map { Int64(clamping: $0.magnitude) }
        }
    }

    /// For each line, the amount of its whole transaction.
    func transactionAmounts() throws -> [Int64] {
        var amounts = try values(.amount)
        for (line, whole) in try zip(values(.splitLine), values(.splitAmount)) { amounts[Int(line)] = whole }
        return amounts
    }
}

extension LineBlock.Flags {
    init(rawValue: Int64) {
        let status: Transaction.Status = rawValue & 4 != 0 ? .pending : rawValue & 8 != 0 ? .reconciled : .cleared
        self.init(isInflow: rawValue & 1 != 0, isTransfer: rawValue & 2 != 0, status: status)
    }
}
