/// One answer, with the question that it answers and the state of the store that it was read from.
private struct Remembered<Question: Equatable, Answer> {
    let question: Question
    let answer: Answer
    let state: ObjectStore.State
}

/// Lets a request reuse the work of the one before it, as long as nothing has been saved in between.
extension Reader {
    /// Keeps the answer, in place of the last one of the same types.
    package func remember<Question: Equatable, Answer>(_ answer: Answer, to question: Question) throws {
        guard try canShareAnswers() else { return }
        let slot = ObjectIdentifier(Remembered<Question, Answer>.self)
        store.rememberedAnswers[slot] = Remembered(question: question, answer: answer, state: store.state)
    }

    /// Nil if the question is another than was last remembered, or if the store has changed since.
    package func rememberedAnswer<Question: Equatable, Answer>(to question: Question) throws -> Answer? {
        let slot = ObjectIdentifier(Remembered<Question, Answer>.self)
        guard try canShareAnswers(), let known = store.rememberedAnswers[slot] as? Remembered<Question, Answer>,
            known.question == question, known.state == store.state
        else { return nil }
        return known.answer
    }

    /// A live view must run its own queries to learn which tables it follows. And the store's `state` does not cover the
    /// changes of a save that is still in progress.
    private func canShareAnswers() throws -> Bool {
        try !isObserved && currentRevision() == revision
    }
}
