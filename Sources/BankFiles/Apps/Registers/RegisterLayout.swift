import Basics

/// The layout of a register: an export in which each line is a transaction of one account, or one split of it.
protocol RegisterLayout: AppLayout {
    /// What the app writes where the file's own dates and amounts do not tell. Nil if that is the user's setting.
    var usualDateOrder: DateOrder? { get }
    var usualDecimalMark: DecimalMark? { get }
    /// Whether its amounts have signs, which the option `outflowSign` can turn round.
    var hasSignedAmounts: Bool { get }
    /// Columns with dates besides the row's own.
    var otherDateColumns: [Int] { get }

    func accountName(in record: CSVRecord) -> String
    /// What a line says of its account.
    func account(in record: CSVRecord) -> SourceAccount
    /// The line's amounts that are numbers.
    func amounts(in record: CSVRecord) -> [AmountText]
    /// Throws a problem for a bad value.
    func line(_ record: CSVRecord, _ cells: RegisterCells) throws -> RegisterLine
}

extension RegisterLayout {
    var usualDateOrder: DateOrder? { nil }
    var usualDecimalMark: DecimalMark? { .point }
    var hasSignedAmounts: Bool { true }
    var otherDateColumns: [Int] { [] }

    func account(in record: CSVRecord) -> SourceAccount {
        SourceAccount(name: accountName(in: record))
    }

    func reader(of table: CSVTable, _ request: ReadingRequest, _ questions: inout Questions) throws -> any AppReader {
        try RegisterReader(self, table, request, &questions)
    }
}

/// What one line of a register holds.
struct RegisterLine {
    /// For a split, it has that split's amount, category and transfer. Its amount may be zero.
    var row: StatementRow
    var split: SplitMark?
    /// Whether the row is no transaction, but what the account held at the start.
    var isOpeningBalance = false
    /// An opening balance that is written beside a transaction.
    var openingBalanceBeside: Int64?
    /// Whether it may be a transfer that the export has no way to mark.
    var mayBeTransfer = false
}

/// Reads the values of one line in the way that its file writes them.
struct RegisterCells {
    let accounts: AccountList
    let dates: DateParser
    let mark: DecimalMark
    let isSignReversed: Bool
    /// Of the account that the line goes to.
    var currency: Currency
    let cache = CellCache()

    func day(_ text: String) throws -> Day {
        // The cache keeps no errors, so a bad date is parsed again to get its message.
        try cache.day(text, using: dates) ?? dates.day(text)
    }

    /// In signed minor units.
    func amount(_ text: String) throws -> Int64 {
        let amount = try AmountText.required(text).signed(mark: mark, in: currency)
        return isSignReversed ? -amount : amount
    }

    /// Nil if `name` is empty, or is an app's word for no category.
    func category(_ name: String, in group: String = "", isIncome: Bool?) -> StatementRow.CategoryName? {
        guard var category = cache.category(named: name, isLiteral: false) else { return nil }
        if let parent = cache.category(named: group, isLiteral: true) { category.path = parent.path + category.path }
        category.isIncome = isIncome
        return category
    }
}

/// Words that YNAB and Actual share.
enum RegisterWords {
    /// The status as Outlay names it, or nil for cleared. A word that is not known is passed on, to be refused by name.
    static func status(_ cell: String) -> String? {
        switch cell.lowercased() {
        case "", "cleared", "c", "1", "true": nil
        case "uncleared", "not cleared", "u", "0", "false": "pending"
        case "reconciled", "r": "reconciled"
        default: cell
        }
    }

    static func isStartingBalance(payee: String) -> Bool {
        payee.utf8.lazy.map(\.lowercased).elementsEqual("starting balance".utf8)
    }
}
