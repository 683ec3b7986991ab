import Basics

/// Which column of a table holds what: as given, else by its heading, else by what is in it.
struct Columns {
    /// In order of preference. A row takes its date from the first that it fills.
    private(set) var dates: [Int] = []
    private(set) var postedDate: Int?
    private(set) var amount: Int?
    private(set) var debit: Int?
    private(set) var credit: Int?
    /// Whichever of those three there are.
    private(set) var amountColumns: [Int] = []
    /// Where a direction may be written. The whole file decides whether it is.
    private(set) var direction: Int?
    private(set) var isDirectionGiven = false
    private(set) var title: Int?
    private(set) var payer: Int?
    /// The bank's word for the sort of transaction, which is a title where there is nothing better.
    private(set) var kind: Int?
    private(set) var notes: Int?
    private(set) var category: Int?
    private(set) var id: Int?
    private(set) var balance: Int?
    private(set) var fee: Int?
    private(set) var currency: Int?
    private(set) var status: Int?

    private let table: CSVTable
    private let rows: [CSVRecord]
    private var taken = Set<Int>()

    init(of table: CSVTable, given: ColumnChoices, currency target: Currency, _ questions: inout Questions) throws {
        self.table = table
        rows = table.sampleRows
        let date = try take(given.date, "date")
        (amount, debit, credit) = (
            try take(given.amount, "amount"), try take(given.debit, "debit"), try take(given.credit, "credit")
        )
        (direction, title, notes) = (
            try take(given.direction, "direction"), try take(given.title, "title"), try take(given.notes, "notes")
        )
        (category, id) = (try take(given.category, "category"), try take(given.id, "id"))
        isDirectionGiven = direction != nil
        findDates(given: date, &questions)
        balance = named(.balance).first
        fee = named(.fee).first
        if amount ?? debit ?? credit == nil { findAmounts(in: target, &questions) }
        amountColumns = [amount, debit, credit].compactMap { $0 }
        taken.formUnion(amountColumns)
        try findCurrency(target)
        status = named(.status).first
        category = category ?? named(.category).first
        id = id ?? named(.id).first(where: holdsBankIDs)
        if amount != nil, direction == nil { direction = findDirection() }
        findTexts()
    }

    func holdsNumbers(_ column: Int) -> Bool {
        amountColumns.contains(column) || column == balance || column == fee
    }

    var choices: ColumnChoices {
        ColumnChoices(
            date: dates.first.map(table.name), title: title.map(table.name), amount: amount.map(table.name),
            debit: debit.map(table.name),
            credit: credit.map(table.name), direction: direction.map(table.name), notes: notes.map(table.name),
            category: category.map(table.name), id: id.map(table.name))
    }

    mutating func dropDirection() {
        direction = nil
    }

    private mutating func take(_ name: ColumnName?, _ role: String) throws -> Int? {
        let index = try name.map { try table.index(of: $0, for: role) }
        if let index { taken.insert(index) }
        return index
    }

    /// The free columns with a role, the likeliest first.
    private func named(_ role: ColumnRole) -> [Int] {
        table.headings.indices.filter { table.headings[$0].role == role && !taken.contains($0) }
            .sorted { (table.headings[$0].rank, $0) < (table.headings[$1].rank, $1) }
    }

    private var unnamed: [Int] {
        (0..<table.width).filter {
            !taken.contains($0) && ($0 >= table.headings.count || table.headings[$0].role == nil)
        }
    }

    private func values(in column: Int) -> [String] {
        rows.map { $0[column] }.filter { !$0.isEmpty }
    }

    /// Whether a column has values, and most of them pass.
    private func mostly(_ column: Int, _ test: (String) -> Bool) -> Bool {
        let values = values(in: column)
        return values.count(where: test) * 2 > values.count
    }

    /// The one column among these, where they all hold the same; else it asks.
    private func sole(_ candidates: [Int], as role: String, _ questions: inout Questions) -> Int? {
        guard let first = candidates.first, candidates.allSatisfy({ values(in: $0) == values(in: first) }) else {
            let choices = (candidates.isEmpty ? Array(0..<table.width) : candidates).map { table.name(of: $0).text }
            questions.ask(
                "columns", column: role, choices,
                "\(candidates.isEmpty ? "no column is clearly" : "several columns could be") the \(role)")
            return nil
        }
        return first
    }

    private mutating func findDates(given: Int?, _ questions: inout Questions) {
        // "Valuta" is a date in German and a currency in Swedish, so a heading alone is not enough.
        let byRole = [ColumnRole.purchaseDate, .date, .bookingDate, .valueDate].map { role in
            named(role).filter {
                values(in: $0).isEmpty
                    || mostly($0) { DateText($0, allowsBareSixDigits: true) != nil || Vocabulary.isUnsettled($0) }
            }
        }
        let filled = byRole.first { $0.contains { !values(in: $0).isEmpty } }?.filter { !values(in: $0).isEmpty }
        let found = filled ?? byRole.first { !$0.isEmpty } ?? unnamed.filter { mostly($0) { DateText($0) != nil } }
        guard
            let main = given
                ?? sole(found.isEmpty ? named(.date) + named(.purchaseDate) : found, as: "date", &questions)
        else { return }
        let place = [ColumnRole.purchaseDate, .date, .bookingDate, .valueDate].firstIndex {
            main < table.headings.count && table.headings[main].role == $0
        }
        let later = byRole.dropFirst((place ?? 3) + 1)
        dates = [main] + later.compactMap(\.first)
        postedDate = place ?? 2 < 2 ? byRole[2].first ?? (place == 0 ? byRole[1].first : nil) : nil
        taken.formUnion(dates + byRole.joined())
    }

    private mutating func findAmounts(in target: Currency, _ questions: inout Questions) {
        func isNumeric(_ column: Int) -> Bool {
            values(in: column).isEmpty || mostly(column) { AmountText($0) != nil || $0 == "-" }
        }
        // With nothing else to go on, a named column counts however bad its values are, so that they are reported.
        let hasAmount = named(.amount).contains(where: isNumeric)
        func numeric(_ role: ColumnRole) -> [Int] {
            let good = named(role).filter(isNumeric)
            let all = good.isEmpty && !hasAmount && role != .amount ? named(role) : good
            let own = all.filter {
                table.headings[$0].currencyMark.map { CurrencyMarks.fits($0, code: target.code) } == true
            }
            return own.isEmpty ? all : own
        }
        let (debits, credits, amounts) = (numeric(.debit), numeric(.credit), numeric(.amount))
        let isPair =
            !debits.isEmpty && !credits.isEmpty
            && (amounts.isEmpty || (debits + credits).contains { !values(in: $0).isEmpty })
        if isPair || (amounts.isEmpty && !(debits + credits).isEmpty) {
            debit = debits.isEmpty ? nil : sole(debits, as: "debit", &questions)
            credit = credits.isEmpty ? nil : sole(credits, as: "credit", &questions)
            // Half a pair, beside numbers under a heading that is not understood, may be missing its other half.
            if !isPair, case let others = unnamedAmounts, !others.isEmpty,
                rows.contains(where: { $0[debit ?? credit].isEmpty })
            {
                questions.ask(
                    "columns", column: debit == nil ? "debit" : "credit", others.map { table.name(of: $0).text },
                    "only one of debit and credit is named")
            }
            return
        }
        // "Amount" outranks "Total" and "Price".
        let best = amounts.filter {
            table.headings[$0].key.hasPrefix("amount") || table.headings[$0].key.hasPrefix("net")
        }
        let candidates =
            !best.isEmpty ? best : !amounts.isEmpty ? amounts : named(.amount).isEmpty ? unnamedAmounts : named(.amount)
        amount = sole(candidates, as: "amount", &questions)
    }

    private var unnamedAmounts: [Int] {
        let all = unnamed.filter { mostly($0) { AmountText($0) != nil && DateText($0) == nil } }
        let numeric = all.filter { column in !all.contains { $0 != column && isBalance(column, of: $0) } }
        let money = numeric.filter { values(in: $0).contains { AmountText($0)?.looksLikeMoney == true } }
        // Whole numbers that fill the gaps of another column are the other half of a pair, not serial numbers.
        let hasGaps = money.contains { values(in: $0).count < rows.count }
        return money.isEmpty || hasGaps ? numeric : money
    }

    /// Whether one column is the running sum of another, with the rows in either order.
    private func isBalance(_ column: Int, of amounts: Int) -> Bool {
        func numbers(_ column: Int, _ mark: DecimalMark) -> [Int64] {
            rows.compactMap { try? AmountText($0[column])?.signed(mark: mark, in: Currency(code: "", digits: 3)) }
        }
        return DecimalMark.allCases.contains { mark in
            let (balances, moves) = (numbers(column, mark), numbers(amounts, mark))
            guard rows.count > 1, balances.count == rows.count, moves.count == rows.count, !moves.contains(0) else {
                return false
            }
            let steps = zip(balances, balances.dropFirst()).map { $1 - $0 }
            return steps.elementsEqual(moves.dropFirst()) || steps.elementsEqual(moves.dropLast().map(-))
        }
    }

    private mutating func findCurrency(_ target: Currency) throws {
        let marks = amountColumns.compactMap { $0 < table.headings.count ? table.headings[$0].currencyMark : nil }
        for mark in marks { try target.check(mark) }
        guard marks.isEmpty, let last = amountColumns.max() else { return }
        let columns = (named(.currency) + named(.valueDate)).filter { mostly($0, CurrencyMarks.isMark) }
        currency = columns.first { $0 == last + 1 } ?? columns.min()
    }

    /// A count of the file's own rows would make the same row new in every download.
    private func holdsBankIDs(_ column: Int) -> Bool {
        let numbers = values(in: column).compactMap { Int($0) }.sorted()
        let isCount =
            numbers.count == rows.count && numbers.first ?? 2 <= 1
            && zip(numbers, numbers.dropFirst()).allSatisfy { $1 &- $0 == 1 }
        return !(isCount && table.headings[column].key == "id")
    }

    private func findDirection() -> Int? {
        func ways(_ column: Int) -> Set<Bool?> { Set(values(in: column).map(Vocabulary.isInflow)) }
        return named(.direction).first
            ?? (unnamed + named(.kind) + named(.description)).first { ways($0) == [true, false] }
            ?? named(.kind).first { values(in: $0).contains { $0.count > 1 && Vocabulary.isInflow($0) != nil } }
            ?? unnamed.first { column in !ways(column).contains(nil) && values(in: column).contains { $0.count > 1 } }
    }

    private mutating func findTexts() {
        taken.formUnion([direction].compactMap { $0 })
        let texts = named(.payee) + named(.description)
        // Among columns that no heading explains, a title has the most letters in the most different values.
        let unexplained = unnamed.map { column in
            (
                column: column,
                letters: Set(values(in: column)).filter { DateText($0) == nil && AmountText($0) == nil }.reduce(0) {
                    $0 + $1.count(where: \.isLetter)
                }
            )
        }.filter { $0.letters > 0 }.max { ($0.letters, $1.column) < ($1.letters, $0.column) }?.column
        let isGiven = title != nil
        title =
            title ?? texts.first { values(in: $0).contains { $0.contains(where: \.isLetter) } } ?? texts.first ?? named(
                .payer
            ).first ?? named(.memo).first { !values(in: $0).isEmpty }
            ?? unexplained ?? named(.kind).first
        taken.formUnion([title].compactMap { $0 })
        payer = isGiven && !isPayee(title) ? nil : named(.payer).first
        kind = named(.kind).first { $0 != direction } ?? (isPayee(title) ? named(.description).last : nil)
        let memos = (isPayee(title) ? named(.description) : []) + named(.memo)
        notes = notes ?? memos.first { !values(in: $0).isEmpty } ?? memos.first
    }

    private func isPayee(_ column: Int?) -> Bool {
        column.map { $0 < table.headings.count && table.headings[$0].role == .payee } ?? false
    }
}
