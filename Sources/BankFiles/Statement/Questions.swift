import Basics

/// Collects what the user must decide about an ambiguous file, so that one error can ask it all.
///
/// A file whose only date is 03/04/2026 adds a question about `dateOrder`, with the choices `dmy` and `mdy`.
struct Questions {
    private(set) var all: [Question] = []

    var isEmpty: Bool { all.isEmpty }

    /// `text` asks in a person's words, with an example from the file. `labels` say what each choice means.
    mutating func ask(
        _ option: String, column: String? = nil, _ text: String, choices: [String], labels: [String]? = nil
    ) {
        all.append(Question(option: option, column: column, text: text, choices: choices, labels: labels))
    }

    mutating func add(_ others: Questions) {
        all += others.all
    }

    /// Nil if there are no questions.
    var failure: Failure? {
        let sentences = all.map { question in
            let option = [question.option, question.column].compactMap { $0 }.joined(separator: ".")
            return "\(question.text) Set the option \(option)."
        }
        return isEmpty ? nil : Failure(questions: all, sentences.joined(separator: " "))
    }
}
