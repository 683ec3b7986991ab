import Basics

extension ColumnDetector {
    /// Finds the title, payer, kind and notes columns.
    mutating func findTexts() {
        let isTitleGiven = columns.title != nil
        if !isTitleGiven { columns.title = likeliestTitle }
        if let title = columns.title { taken.insert(title) }
        let isTitlePayee = columns.title.flatMap(table.heading)?.role == .payee

        // The payer replaces the title for money in, which would override a user who chose, say, the description.
        if !isTitleGiven || isTitlePayee { columns.payer = headed(.payer).first }

        // Where the payee is the title, the descriptions are free to serve as the kind and the notes.
        let spareDescriptions = isTitlePayee ? headed(.description) : []
        columns.kind = headed(.kind).first ?? spareDescriptions.last
        if columns.notes == nil {
            let candidates = spareDescriptions + headed(.memo)
            columns.notes = candidates.first(where: sample.hasValues) ?? candidates.first
        }
    }

    private var likeliestTitle: Int? {
        func hasLetters(_ column: Int) -> Bool {
            sample.values(in: column).contains { $0.contains(where: \.isLetter) }
        }
        let texts = headed(.payee) + headed(.description)
        if let column = texts.first(where: hasLetters) ?? texts.first { return column }
        if let column = headed(.payer).first { return column }
        if let column = headed(.memo).first(where: sample.hasValues) { return column }
        return unrecognizedWithMostText ?? headed(.kind).first
    }

    /// Titles are long and varied, unlike codes and labels. The leftmost column wins a tie.
    private var unrecognizedWithMostText: Int? {
        var best: Int?
        var mostLetters = 0
        for column in unrecognized {
            let letters = sample.letterCount(in: column)
            guard letters > mostLetters else { continue }
            best = column
            mostLetters = letters
        }
        return best
    }
}
