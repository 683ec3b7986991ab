import Basics

extension ColumnDetector {
    /// A name on every row is taken for the holder's only from this many rows. Fewer may well all be with one shop.
    private static let minRowsToShowHolder = 3
    private static let maxColumnsOfNames = 10

    var headedTexts: [Int] { headed(.payee) + headed(.description) }

    /// Finds the title, payer, kind and notes columns, and the holder.
    mutating func findTexts() throws {
        columns.texts.holder = headed(.holder).first
        columns.texts.holderName = try table.stated([.holder]) { !$0.isEmpty } ?? nameOnEveryRow

        let chosen = columns.texts.title
        if let chosen { taken.remove(chosen) }
        let parties = partyColumns()
        let likeliest = parties?.payee ?? likeliestTitle
        columns.texts.title = take(chosen ?? likeliest)
        columns.texts.isTitleFixed = request.given.columns?.title != nil && chosen != likeliest
        let isTitlePayee = columns.texts.title.flatMap(table.heading)?.role == .payee

        if let parties, [parties.payee, parties.payer].contains(columns.texts.title) {
            columns.texts.holderName = parties.holder
            if choices.payer == nil {
                columns.texts.payer = take(columns.texts.title == parties.payee ? parties.payer : parties.payee)
            }
        } else if choices.payer == nil, !columns.texts.isTitleFixed || isTitlePayee {
            // The payer replaces the title for money in, which would override a user who chose, say, the description.
            columns.texts.payer = headed(.payer).first(where: holdsNames)
        }

        // Where the payee is the title, the descriptions are free to serve as the kind and the notes. One that was
        // given as the notes is freed again, so that it can be the kind too, just as if it had been detected.
        if isTitlePayee, let notes = columns.texts.notes, table.heading(of: notes)?.role == .description {
            taken.remove(notes)
        }
        let spareDescriptions = isTitlePayee ? headed(.description) : []
        let kindAsDirection = columns.money.direction.flatMap { table.heading(of: $0)?.role == .kind ? $0 : nil }
        columns.texts.kind = headed(.kind).first ?? spareDescriptions.last ?? kindAsDirection
        if columns.texts.notes == nil {
            let candidates = spareDescriptions + headed(.memo)
            columns.texts.notes = candidates.first(where: sample.hasValues) ?? candidates.first
        }
        columns.texts.otherNames = headed(.payee).filter { sample.constant(in: $0) == nil }
        columns.texts.otherTexts = headed(.description).filter { $0 != columns.texts.notes }
    }

    /// A title under an unknown heading may be empty on some rows. The best of the columns that are left then stands in.
    mutating func findSpareText() {
        if columns.texts.title.flatMap(table.heading)?.role == nil, let column = unrecognizedWithMostText {
            columns.texts.otherTexts.append(column)
        }
    }

    private var likeliestTitle: Int? {
        let texts = headedTexts
        let withNames = texts.filter { holdsNames($0) && !holdsOnlyHolder($0) && !describesOnlyAccount($0) }
        if let column = withNames.first(where: sample.hasValues) ?? texts.first(where: hasLetters) { return column }
        if let column = texts.first(where: sample.hasValues) ?? unfilled(texts) { return column }
        if let column = headed(.payer).first { return column }
        let memos = headed(.memo).filter(sample.hasValues)
        if let column = memos.first(where: { !sample.repeatsOneValue(in: $0) }) { return column }
        return unrecognizedWithMostText ?? memos.first ?? headed(.kind).first
    }

    /// The first of some empty title columns, unless an unrecognized column has text that would make a better title.
    private func unfilled(_ texts: [Int]) -> Int? {
        let hasOtherText = headed(.memo).contains(where: sample.hasValues) || unrecognizedWithMostText == nil
        return hasOtherText ? texts.first : nil
    }

    private func hasLetters(_ column: Int) -> Bool {
        sample.values(in: column).contains { $0.contains(where: \.isLetter) }
    }

    /// False for a column of account numbers or of types, whatever its heading. True for an empty one.
    private func holdsNames(_ column: Int) -> Bool {
        !sample.hasValues(in: column) || sample.values(in: column).contains(where: PartyName.canReplaceTitle)
    }

    private func holdsOnlyHolder(_ column: Int) -> Bool {
        columns.texts.holderName.map { Set(sample.values(in: column)) == [$0] } ?? false
    }

    /// Whether a description is the same on every row while another varies, so that it describes the account and not
    /// the row.
    private func describesOnlyAccount(_ column: Int) -> Bool {
        guard sample.rows.count >= Self.minRowsToShowHolder, table.heading(of: column)?.role == .description else {
            return false
        }
        return sample.constant(in: column) != nil
            && headed(.description).contains { Set(sample.values(in: $0)).count > 1 }
    }

    /// Titles are long and varied, unlike codes and labels. The leftmost column wins a tie.
    private var unrecognizedWithMostText: Int? {
        let texts = unrecognized.filter { sample.letterCount(in: $0) > 0 }
        let varied = texts.filter { Set(sample.values(in: $0)).count > 1 }
        let candidates = varied.isEmpty ? texts : varied
        let mostLetters = candidates.map(sample.letterCount).max()
        return candidates.first { sample.letterCount(in: $0) == mostLetters }
    }

    // MARK: The holder

    /// The holder's name, if a column headed only "Name" has the same value on every row, beside a description that
    /// varies.
    private var nameOnEveryRow: String? {
        // A title column that is given or remembered must stay, so that rows imported before are recognized.
        guard sample.rows.count >= Self.minRowsToShowHolder, columns.texts.title == nil else { return nil }
        // One shop may well have every row of a file, but seldom both pays and is paid.
        let goesBothWays =
            headed(.credit).contains(where: sample.hasValues) || headed(.amount).contains(where: sample.hasBothSigns)
        guard goesBothWays else { return nil }
        let texts = headedTexts
        guard texts.contains(where: { Set(sample.values(in: $0)).count > 1 }) else { return nil }
        return texts.lazy.filter { HeadingWords.bareNames.contains(table.header?[$0] ?? "") }
            .compactMap(sample.constant).first
    }

    /// Finds two columns that name who paid and who was paid. They show by the holder's name, which is in one of the
    /// two on every row, but not always in the same one.
    private func partyColumns() -> (payee: Int, payer: Int, holder: String)? {
        if let payee = columns.texts.title, let payer = columns.texts.payer, let holder = holder(inBoth: payee, payer) {
            return (payee, payer, holder)
        }
        let headedParties = headed(.payee) + headed(.payer) + [columns.texts.payer].compactMap { $0 }
        let candidates = headedParties + unrecognized
        let named = candidates.filter { sample.hasValues(in: $0) && holdsNames($0) && sample.letterCount(in: $0) > 0 }
        let few = named.prefix(Self.maxColumnsOfNames)
        // Two columns of addresses do not outrank a known one of names.
        let hasHeadedPayee = headed(.payee).contains(where: sample.hasValues)
        for (position, payee) in few.enumerated() where headedParties.contains(payee) || !hasHeadedPayee {
            for payer in few.dropFirst(position + 1) {
                if let holder = holder(inBoth: payee, payer) { return (payee, payer, holder) }
            }
        }
        return nil
    }

    private func holder(inBoth first: Int, _ second: Int) -> String? {
        let pairs = sample.rows.map { (left: $0[first], right: $0[second]) }
        let names = Set([pairs.first?.left, pairs.first?.right].compactMap { $0?.nilIfEmpty })
        let holders = names.filter { name in
            let isOnEveryRow = pairs.allSatisfy { $0.left == name || $0.right == name }
            return isOnEveryRow && pairs.contains { $0.left != name } && pairs.contains { $0.right != name }
        }
        return holders.count == 1 ? holders.first : nil
    }
}
