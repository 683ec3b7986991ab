import Basics

extension ImportOptions {
    /// Sets the option that a question is about, from the answer as a person types it.
    package mutating func answer(_ question: Question, with text: String) throws {
        switch question.option {
        case "format": format = Unchecked(parsing: text)
        case "encoding": encoding = text
        case "delimiter": delimiter = text
        case "decimalMark": decimalMark = Unchecked(parsing: text)
        case "dateOrder": dateOrder = Unchecked(parsing: text)
        case "outflowSign": outflowSign = Unchecked(parsing: text)
        case "sourceAccount": sourceAccount = text
        case "columns": try setColumn(question.column ?? "", to: text)
        default: throw Failure.invalid("options.\(question.option)", "is not an option that takes text")
        }
    }

    private mutating func setColumn(_ role: String, to name: String) throws {
        let roles: KeyValuePairs<String, WritableKeyPath<ColumnChoices, ColumnName?>> = [
            "date": \.date, "title": \.title, "amount": \.amount, "debit": \.debit, "credit": \.credit,
            "direction": \.direction, "notes": \.notes, "category": \.category, "id": \.id,
        ]
        guard let member = roles.first(where: { $0.key == role })?.value else {
            throw Failure.invalid(
                "options.columns.\(role)", "is not a known member\(role.suggestion(among: roles.map(\.key)))")
        }
        var choices = columns ?? ColumnChoices()
        choices[keyPath: member] = .header(name)
        columns = choices
    }
}
