import BankFiles
import Basics

/// The saving of a planned import, from making its accounts to recording what it has seen.
struct ImportSave {
    private let plan: ImportPlan
    private let repository: any ImportRepository
    private var remarks: ImportRemarks
    /// One for each of the plan's destinations.
    private var imports: [AccountImport] = []
    private var matches: [ImportMatch] = []
    private var confirmations: [BankConfirmation] = []
    /// The person has said that these are not the same, so they must not be suggested as duplicates.
    private var refusedPairs: [PairID] = []
    private var settlements = Settlements()

    init(_ plan: ImportPlan, in repository: any ImportRepository) {
        self.plan = plan
        self.repository = repository
        remarks = plan.remarks
    }

    mutating func run() throws -> ImportResult {
        // Asked for before anything changes, so that the store can keep it for later calls.
        let history = try plan.learns ? repository.learning.filingHistory() : nil
        let openingBalances = OpeningBalances(repository: repository, isMovingIn: plan.isMovingIn)
        var corrections: [Corrections] = []
        let rules = try RuleSet(repository.rules.rules())
        var scheduleMatcher = ScheduleMatcher(try repository.schedules.agenda(), rules: rules)
        for (index, destination) in plan.destinations.enumerated() {
            try openingBalances.apply(destination, to: prepareAccount(of: destination), &remarks)
            var target = try AccountImport(destination, isMovingIn: plan.isMovingIn, in: repository)
            var own = Corrections(in: repository, skipsInvalid: plan.skipsInvalid)
            try own.retract(in: &target, &remarks)
            corrections.append(own)
            let candidates = try TypedMatcher.candidates(for: target, in: repository)
            let typed = candidates.filter { !plan.keptApart.contains($0.id) }
            if typed.count < candidates.count {
                let offered = TypedMatcher.matches(for: target, among: candidates) { plan.bankTitles(in: index) }
                target.refusedMatches = offered.filter { plan.keptApart.contains($0.value.id) }
            }
            let found = TypedMatcher.matches(for: target, among: typed) { plan.bankTitles(in: index) }
            target.setMatches(found, joins: plan.joinsMatches)
            if scheduleMatcher.concerns(target) {
                let titles = plan.bankTitles(in: index)
                target.occurrences = try scheduleMatcher.matches(for: target, titles: titles)
                target.nearMisses = try scheduleMatcher.nearMisses(for: target, titles: titles, among: typed)
            }
            // Outlay's own ids leave no doubt about which rows are new.
            let doubts = destination.ids.isEmpty ? target.matcher.warnings : []
            for warning in doubts { remarks.warn(warning) }
            imports.append(target)
        }
        // An import that finds nothing new leaves no record, and so makes no step for undo to get past.
        let hasNews = imports.contains { $0.fates.contains(.new) || !$0.matches.isEmpty || !$0.withdrawals.isEmpty }
        if hasNews {
            try addNewRows(corrections, rules: rules, learningFrom: history)
            try settlements.save(in: repository)
            try repository.confirm(confirmations)
            for pair in refusedPairs { try repository.dismissals.dismiss(pair.text) }
            // Before this file's own days are on record.
            for target in imports { try repository.record(target.possibleDuplicates(in: repository)) }
            let layout = plan.statement.layoutToRemember.layout
            for record in imports.lazy.compactMap({ $0.record(layout: layout) }) { try repository.record(record) }
        }
        if hasNews || plan.hasGivenOptions, !plan.isMovingIn, let only = plan.destinations.first,
            !only.fingerprints.isEmpty
        {
            try repository.remember(plan.statement.layoutToRemember, in: only.account.id)
        }
        warnOfMatchesLeftApart()
        return ImportResult(plan, imports, matches: matches, settlements: settlements, remarks: remarks)
    }

    /// Makes the account, or sees that it is still fit for the amounts as they were read.
    private func prepareAccount(of destination: Destination) throws -> Account {
        let planned = destination.account
        guard !destination.isNew else {
            try repository.accounts.insert(planned)
            return planned
        }
        var current = try repository.catalog().existingAccount(Unchecked(planned.id), field: "accountId")
        if destination.isReshaped, try repository.isUnused(current) {
            (current.currency, current.kind) = (planned.currency, planned.kind)
            try repository.accounts.update(current)
        }
        guard current.currency == planned.currency else {
            throw Failure(.conflict, "the account's currency changed while the file was being read")
        }
        return current
    }

    private mutating func warnOfMatchesLeftApart() {
        guard !plan.joinsMatches else { return }
        let typedCount = imports.reduce(0) { $0 + $1.matches.count }
        if typedCount > 0 {
            remarks.warn(
                "\(typedCount) of the new rows look like transactions that were typed in, and would count twice; import with match to join them, or merge them later"
            )
        }
        let scheduledCount = imports.reduce(0) { $0 + $1.occurrences.count }
        if scheduledCount > 0 {
            remarks.warn(
                "\(scheduledCount) of the new rows look like scheduled payments, which stay due; skip those occurrences, or undo and import with match"
            )
        }
    }

    /// Lists a row's match, if it has one, and readies the joining.
    private mutating func noteMatch(of row: StatementRow, at place: RowPlace) {
        let target = imports[place.destination]
        guard !target.matches.isEmpty, let typed = target.matches[place.position] else { return }
        let bankTitle = row.textOfBank ?? row.title
        if matches.count < ImportMatch.mostListed {
            let currency = target.account.currency
            matches.append(
                ImportMatch(
                    line: row.line, transactionId: typed.id, title: typed.title, date: typed.date,
                    bankTitle: bankTitle, bankDate: row.date, signedAmount: Money(row.amount, in: currency),
                    currency: currency.code))
        }
        guard plan.joinsMatches else { return }
        confirmations.append(
            BankConfirmation(key: typed.key, bankTitle: bankTitle, postedDate: row.postedDate ?? row.date))
    }

    /// Lists the occurrence that a row pays, if any, and warns of a posted one that it would count a second time.
    private mutating func noteSchedule(of row: StatementRow, at place: RowPlace) {
        let target = imports[place.destination]
        if let posted = target.nearMisses[place.position] {
            remarks.warn(
                "line \(row.line) looks like \(posted.title.quoted) of \(posted.date), which a schedule posted with another amount or day; merge the two, or it counts twice"
            )
        }
        guard let match = target.occurrences[place.position] else { return }
        settlements.list(match, paidBy: row)
        if target.fates[place.position] == .matched { settlements.add(match.occurrence, leg: nil) }
    }

    private mutating func addNewRows(_ corrections: [Corrections], rules: RuleSet, learningFrom history: FilingHistory?)
        throws
    {
        let catalog = try repository.catalog()
        var builder = try TransactionBuilder(
            repository, rules: rules, hasPersonalCategories: plan.statement.hasPersonalCategories, history: history)
        var linker = try TransferLinker(plan, imports, in: repository)
        if plan.isMovingIn { try builder.categories.make(plan.listedCategories) }

        try repository.insertMany(count: imports.reduce(0) { $0 + $1.count(.new) }) { insert in
            try plan.forEachRow(catalog) { row, place in
                noteMatch(of: row, at: place)
                noteSchedule(of: row, at: place)
                switch imports[place.destination].fates[place.position] {
                case .new:
                    try add(row, at: place, &builder, &linker, insert)
                case .correction:
                    guard let former = corrections[place.destination].replaced[place.position] else { return }
                    let difference = try corrections[place.destination].apply(row, to: former, catalog)
                    if let difference { try add(difference, at: place, &builder, &linker, insert) }
                    imports[place.destination].transactions[place.position] = former.key
                case .matched:
                    let leg = TransferLeg.ID(place: place, part: nil)
                    guard linker.partner(of: leg) != nil,
                        let typed = try imports[place.destination].knownTransaction(at: place.position, in: repository)
                    else { return }
                    try link(leg, savedAs: typed, builder, &linker, insert)
                case .known, .skipped:
                    break
                }
            }
        }
        try linker.linkAll()
        for warning in try linker.warnings(about: plan) + builder.categories.settleKinds() { remarks.warn(warning) }
    }

    private mutating func add(
        _ row: StatementRow, at place: RowPlace, _ builder: inout TransactionBuilder, _ linker: inout TransferLinker,
        _ insert: (Transaction) throws -> StoredKey
    ) throws {
        let account = imports[place.destination].account
        let occurrence = plan.joinsMatches ? imports[place.destination].occurrences[place.position]?.occurrence : nil
        let pieces: [TransactionBuilder.Piece]
        do {
            pieces = try builder.transactions(
                for: row, in: account, id: imports[place.destination].keptID(at: place.position),
                paying: occurrence?.schedule
            ) { linker.partner(of: TransferLeg.ID(place: place, part: $0)) != nil }
        } catch let bad as TransactionBuilder.BadRow {
            guard plan.skipsInvalid else { throw bad.failure }
            for problem in bad.failure.problems { remarks.skip(problem) }
            imports[place.destination].fates[place.position] = .skipped
            return
        }
        if let occurrence {
            // A file of several accounts says for itself which of its rows are transfers.
            let isFree = !plan.isMovingIn && pieces.count == 1 && row.splits.isEmpty
            settlements.add(occurrence, leg: isFree ? pieces.first?.transaction : nil)
        }
        if let typed = imports[place.destination].refusedMatches[place.position], let main = pieces.first {
            refusedPairs.append(PairID(typed.id, main.transaction.id))
        }
        for piece in pieces.reversed() {
            imports[place.destination].transactions[place.position] = try insert(piece.transaction)
            guard case .leg(let part) = piece.role else { continue }
            try link(TransferLeg.ID(place: place, part: part), savedAs: piece.transaction, builder, &linker, insert)
        }
    }

    /// Makes the other leg too, if the file has none.
    private mutating func link(
        _ leg: TransferLeg.ID, savedAs transaction: Transaction, _ builder: TransactionBuilder,
        _ linker: inout TransferLinker,
        _ insert: (Transaction) throws -> StoredKey
    ) throws {
        var madeLeg: Transaction?
        if case .toMake(let index) = linker.partner(of: leg) {
            let other = builder.otherLeg(of: transaction, in: imports[index].account)
            imports[index].madeLegs.append((Fingerprint(madeLeg: other), try insert(other)))
            madeLeg = other
        }
        linker.add(leg, savedAs: transaction.id, madeLeg: madeLeg?.id)
    }
}
