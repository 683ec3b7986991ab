import Foundation
import Testing

struct RandomEditTests {
    /// `OUTLAY_SEEDS=200` makes a longer run.
    private static let seeds = 1...(ProcessInfo.processInfo.environment["OUTLAY_SEEDS"].flatMap(UInt64.init) ?? 3)

    private let file: StoreFile
    private let server: Server
    private let other: Server

    init() throws {
        file = try StoreFile()
        server = try Server(file)
        other = try Server(file)
    }

    @Test(arguments: seeds)
    func viewsEqualFreshQueriesWhoeverWrites(seed: UInt64) throws {
        var editor = RandomEditor(seed: seed, file: file)
        let views = try openViews()
        for step in 1...60 {
            var edits: [String] = []
            // Several edits between checks give the server changes to merge.
            for _ in 1...editor.random.pick([1, 1, 3]) {
                switch editor.random.number(in: 1...3) {
                case 1: edits.append("here: " + (try editor.edit(through: server)))
                case 2: edits.append("there: " + (try editor.edit(through: other)))
                default: edits.append("SQL: " + (try editor.editWithSQL()))
                }
            }
            let context: Comment = "seed \(seed), step \(step): \(edits.joined(separator: "\n"))"
            try requireCurrent(views, unasked: editor.random.oneIn(2), context)
            try requireTotals(all: views[0], dated: views[1], categories: views[2], context)
            if editor.random.oneIn(6) {
                let sort: JSON = editor.random.pick(["date", "amount", "title"])
                try server.update(
                    views[0], ["sort": sort, "limit": 6, "offset": .integer(editor.random.number(in: 0...6))])
            }
        }
    }

    private func openViews() throws -> [LiveView] {
        let food = try server.addCategory("Food")["id"]
        try server.addCategory("Out", ["parentId": food])
        try server.addCategory("Pay", ["kind": "income"])
        let first = try server.addTransaction("First", ["date": "2026-01-15", "categoryId": food])["id"]
        try server.addTransaction("Second", ["date": "2026-01-15"])
        let cursor = try server.call("transaction/list", ["limit": 1])["summary"]["nextCursor"]
        let queries: [(query: String, params: JSON)] = [
            ("transaction/list", ["limit": 6]),
            ("transaction/list", ["limit": 4, "filter": ["startDate": "2026-01-15", "endDate": "2026-02-28"]]),
            ("category/list", [:]),
            ("transaction/list", ["limit": 4, "offset": 3, "sort": "amount", "ascending": true]),
            ("transaction/list", ["limit": 4, "sort": "title", "filter": ["text": "cafe", "minAmount": "1"]]),
            ("transaction/list", ["limit": 4, "after": cursor]),
            ("transaction/list", ["limit": 4, "filter": ["categoryId": food, "direction": "out"]]),
            ("category/detail", ["limit": 4, "categoryId": food]),
            ("category/detail", ["limit": 4, "categoryId": .null]),
            ("category/picker", ["transactionId": first]),
        ]
        let spliced = try queries.map { try server.openView($0.query, $0.params) }
        return spliced + [try server.openView("transaction/list", ["limit": 3], updates: "snapshot")]
    }

    /// The fresh results come from the other process, so the server under watch need not be asked anything.
    private func requireCurrent(_ views: [LiveView], unasked: Bool, _ context: Comment) throws {
        if !unasked { _ = try server.revision() }
        for view in views {
            let fresh = try other.reply(to: other.send(view.query, view.params))
            try #require(fresh.errorCode == nil || fresh.errorCode == .notFound, context)
            let isCurrent = { fresh.errorCode == nil ? view.shows(fresh["result"]) : view.error?.code == .notFound }
            // On a timeout the check below fails, and says more than the timeout would.
            if unasked { try? server.waitUntil(isCurrent) }
            try #require(
                isCurrent(), "\(context)\n\(view.query) \(view.params) shows \(view.rows) \(view.summary), not \(fresh)"
            )
        }
    }

    private func requireTotals(all: LiveView, dated: LiveView, categories: LiveView, _ context: Comment) throws {
        let ledger = try Ledger(file)
        let everything = ledger.summary { _ in true }
        try #require(all.summary.members(like: everything) == everything, context)
        let inRange = ledger.summary { ("2026-01-15"..."2026-02-28").contains($0["date"].string ?? "") }
        try #require(dated.summary.members(like: inRange) == inRange, context)
        for category in categories.rows.elements {
            let shown: JSON = ["count": category["transactionCount"], "totals": category["totals"]]
            let summed = ledger.summary { $0["category"] == category["id"] }
            try #require(shown == summed, context)
        }
    }
}
