import BankFiles
import Basics

/// Makes transactions of a file's rows: it runs the rules, and finds or makes the categories that the file names.
///
/// A row is one transaction, except that a leg of a transfer may not be split. So a payment of 500, of which 100 is
/// interest and 400 goes to the loan's account, becomes two.
struct TransactionBuilder {
    struct Piece {
        enum Role {
            case plain
            /// `part` is the index of the split that it was, or nil if it is the whole row.
            case leg(part: Int?)
        }

        let transaction: Transaction
        let role: Role
    }

    /// A row that the rules have made unfit to store.
    struct BadRow: Error {
        let failure: Failure
    }

    var categories: ImportedCategories
    private let hasPersonalCategories: Bool
    private let requiresCategory: Bool
    private let catalog: Catalog
    private let rules: RuleSet
    /// Nil unless the import is to learn.
    private let history: FilingHistory?
    private var payees = PayeeCache()
    private let newID = RecordID.series()

    init(_ repository: any ImportRepository, rules: RuleSet, hasPersonalCategories: Bool, history: FilingHistory?)
        throws
    {
        self.history = history
        self.hasPersonalCategories = hasPersonalCategories
        requiresCategory = try repository.settings().requireCategory
        catalog = try repository.catalog()
        categories = ImportedCategories(in: repository.categories, catalog)
        self.rules = rules
    }

    /// The main one comes first. `isLinked` says whether a split, or with nil the whole row, is to be a leg of a transfer.
    mutating func transactions(
        for row: StatementRow, in account: Account, id: RecordID?, paying schedule: Schedule?, isLinked: (Int?) -> Bool
    )
        throws
        -> [Piece]
    {
        var whole = try row.transaction(id: id ?? newID(), in: account, catalog)
        let rule = try rules.firstMatch(title: row.title, bankTitle: whole.bankTitle, amount: row.amount, in: account)
            .map { rules.rules[$0] }
        try rename(&whole, by: rule, line: row.line)
        try add(tags: schedule?.tags ?? [], to: &whole, line: row.line)
        if row.transfer != nil, isLinked(nil) { return [try leg(whole, of: row, part: nil, in: account)] }

        var legs: [Piece] = []
        var rest = row.splits
        for (index, part) in row.splits.enumerated().reversed() where part.transfer != nil && isLinked(index) {
            legs.append(try leg(whole, of: row, part: index, in: account))
            rest.remove(at: index)
        }
        guard !legs.isEmpty else {
            return [try categorised(whole, as: row, in: account, rule: rule, schedule: schedule)]
        }
        return try row.divided(into: rest).map { remainder in
            var transaction = whole
            (transaction.id, transaction.amount, transaction.notes) = (newID(), remainder.amount, remainder.notes)
            // What was paid in another currency was the price of the whole.
            transaction.original = nil
            return try categorised(transaction, as: remainder, in: account, rule: rule, schedule: nil)
        } + legs
    }

    /// A leg keeps the category that a person gave it, but not one such as "Transfer", which is all that marked it.
    private mutating func leg(_ given: Transaction, of row: StatementRow, part index: Int?, in account: Account) throws
        -> Piece
    {
        let part = index.map { row.splits[$0] }
        let (name, transfer) = part.map { ($0.category, $0.transfer) } ?? (row.category, row.transfer)
        var leg = given
        if let part {
            (leg.id, leg.amount, leg.notes, leg.original) = (newID(), part.amount, part.notes ?? row.notes, nil)
        }
        if transfer?.namesOtherLeg == true {
            leg.categoryID = try categories.id(of: name, for: leg.amount, of: row, in: account)
        }
        return Piece(transaction: leg, role: .leg(part: index))
    }

    func otherLeg(of leg: Transaction, in account: Account) -> Transaction {
        var other = Transaction(
            id: newID(), title: leg.title, amount: -leg.amount, date: leg.date, accountID: account.id)
        other.notes = leg.notes
        // Its own account's file will know it by its day and amount, so it waits for no match.
        other.origin = .unknown
        return other
    }

    private mutating func suggestion(for row: StatementRow, in account: Account) -> FilingSuggestion? {
        guard let history else { return nil }
        let purchase = Purchase(
            payee: payees.payee(of: row.textOfBank ?? row.title), accountID: account.id,
            amount: account.currency.faceValue(of: abs(row.amount)), direction: Direction(ofSigned: row.amount))
        return FilingSuggestion(for: purchase, from: history, in: catalog)
    }

    private func rename(_ transaction: inout Transaction, by rule: ImportRule?, line: Int) throws {
        guard let rule else { return }
        if let title = rule.change.title, !rule.match.onBankTitle || transaction.hasAutomaticTitle {
            transaction.setAutomaticTitle(title)
        }
        try add(tags: rule.change.addTags, to: &transaction, line: line)
    }

    private func add(tags: [String], to transaction: inout Transaction, line: Int) throws {
        guard !tags.isEmpty else { return }
        do {
            transaction.tags = try Tag.names(transaction.tags + tags)
        } catch let error as Malformed {
            throw BadRow(failure: error.failure(of: "tags", line: line))
        }
    }

    private mutating func categorised(
        _ given: Transaction, as row: StatementRow, in account: Account, rule: ImportRule?, schedule: Schedule?
    ) throws -> Piece {
        var transaction = given
        transaction.splits = try row.splits.map { part in
            let category = try categories.id(of: part.category, for: part.amount, of: row, in: account)
            return Split(amount: part.amount, categoryID: category, notes: part.notes)
        }
        let isPersonal = hasPersonalCategories && row.category != nil
        if row.splits.isEmpty, !isPersonal, let scheduled = schedule?.categoryID {
            // A person chose it, so no rule replaces it.
            transaction.categoryID = scheduled
        } else if row.splits.isEmpty {
            var chosen = isPersonal ? nil : rule?.change.categoryID
            if chosen == nil, !isPersonal, let learnt = suggestion(for: row, in: account) {
                chosen = learnt.categoryId
                if let title = learnt.title, transaction.title == transaction.bankTitle {
                    transaction.setAutomaticTitle(title)
                }
            }
            transaction.categoryID =
                try chosen ?? categories.id(of: row.category, for: row.amount, of: row, in: account)
            transaction.hasAutomaticCategory = !isPersonal && transaction.categoryID != nil
        }
        // The save would refuse this too, but could not name the line.
        if requiresCategory, transaction.lacksCategory, schedule?.toAccountID == nil {
            let reason = Settings.missingCategoryReason
            throw Failure(problems: [Problem(field: "categoryId", line: row.line, reason: reason, code: .required)])
        }
        return Piece(transaction: transaction, role: .plain)
    }
}
