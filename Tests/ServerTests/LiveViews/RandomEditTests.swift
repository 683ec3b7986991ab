import Testing

struct RandomEditTests {
    @Test(arguments: SeededRandom.seeds(1))
    func everyKindOfViewEqualsAFreshQueryWhoeverWrites(seed: UInt64) throws {
        let editor = try RandomEditor(seed: seed, rows: 130)
        let queries = RandomQueries(keeper: editor.keeper)
        let views = try open(queries.all(), on: editor)
        #expect(try editor.watched.queryNames() == Set(views.map(\.query)))

        var steps = 0
        while steps < 40 || !editor.methodsLeft.isEmpty {
            steps += 1
            try #require(steps < 400, "never accepted: \(editor.methodsLeft)")
            try step(editor, views)
            try requireNaiveTransfers(in: views, editor)
            guard steps.isMultiple(of: 10) else { continue }
            try requireIndependentSums(in: views, editor)
            // Deletes leave views without a subject, and such a view tests little.
            for view in views where view.error != nil {
                try editor.watched.update(view, queries.replacement(for: view))
            }
            try editor.watched.update(views[0], queries.list())
        }
    }

    @Test(arguments: SeededRandom.seeds(1))
    func soDoesAPageFarDownTheList(seed: UInt64) throws {
        let editor = try RandomEditor(seed: seed, rows: 1_400)
        let views = try open(RandomQueries(keeper: editor.keeper).deepPages(), on: editor)
        try #require(views.allSatisfy { $0.rows != [] })
        for _ in 1...25 { try step(editor, views) }
        #expect(views.allSatisfy { !$0.pushes.isEmpty })
    }

    private func open(_ queries: [RandomQueries.Query], on editor: RandomEditor) throws -> [LiveView] {
        try queries.map {
            try editor.watched.openView(
                $0.name, $0.params, updates: editor.keeper.random.oneIn(6) ? "snapshot" : .absent)
        }
    }

    private func step(_ editor: RandomEditor, _ views: [LiveView]) throws {
        let start = editor.log.count
        try editor.refill()
        // Several saves between checks give the server changes to merge.
        for _ in 1...editor.keeper.random.pick([1, 1, 2, 4]) { try editor.edit(showing: views) }
        try editor.watched.requireCurrent(
            views, asking: editor.other, unasked: editor.keeper.random.oneIn(2),
            editor.log[start...].joined(separator: "\n"))
    }

    // MARK: References, since a fresh query shares most of its code with a view

    private func requireNaiveTransfers(in views: [LiveView], _ editor: RandomEditor) throws {
        let pairs = try editor.keeper.database.rows(
            """
            WITH legs AS (
              SELECT t.*, currency, julianday(date) AS day FROM transactions AS t JOIN accounts ON accounts.key = account_key
              WHERE transfer_key IS NULL AND t.key NOT IN (SELECT transaction_key FROM splits))
            SELECT sent.id AS outId, received.id AS inId FROM legs AS sent, legs AS received
            WHERE sent.amount < 0 AND received.amount = -sent.amount AND received.currency = sent.currency
              AND sent.id || ':' || received.id NOT IN (SELECT suggestion FROM dismissals)
              AND received.id || ':' || sent.id NOT IN (SELECT suggestion FROM dismissals)
              AND received.account_key <> sent.account_key AND abs(received.day - sent.day) <= 5
            ORDER BY sent.day DESC, sent.key DESC, abs(received.day - sent.day), received.key
            """
        ).elements
        for view in views where view.query == "transfer/suggestions" {
            let shown = view.rows.elements.map { $0.members(like: ["outId": "", "inId": ""]) }
            try #require(shown == Array(pairs.prefix(view.params["limit"].integer ?? .max)))
        }
    }

    private func requireIndependentSums(in views: [LiveView], _ editor: RandomEditor) throws {
        let books = try Books(editor.keeper.database)
        for view in views where view.query == "transaction/list" && view.error == nil {
            let expected = books.summary(view.params["filter"])
            try #require(view.summary.members(like: expected) == expected, "\(view.params)")
        }
    }
}

extension Server {
    /// From the refusal of an unknown query, so that a new one cannot be left out of a test unnoticed.
    func queryNames() throws -> Set<String> {
        let refusal = try refusal("view/open", ["viewId": "unknown", "query": "unknown"])
        return Set(refusal.message.split { $0 == " " || $0 == "," }.filter { $0.contains("/") }.map(String.init))
    }
}
