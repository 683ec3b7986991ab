import Testing

/// Types some purchases and imports overlapping statements in any order, with edits and undos between.
struct RandomMonthTests {
    @Test(arguments: SeededRandom.seeds(6))
    func eachPurchaseEndsUpOnceAndTheBalanceIsTheBanks(seed: UInt64) throws {
        var month = try RandomMonth(seed: seed)
        try month.run()
        let server = month.server

        let texts = try server.rows("transaction/list", ["limit": 1_000]).each("bankTitle").elements.map {
            $0.string ?? ""
        }
        #expect(texts.sorted() == month.purchases.map(\.bankTitle).sorted())
        let statement: JSON = ["accountName": "Main", "date": "2026-04-30", "balance": .string(month.bankBalance)]
        let reconciliation = try server.call("reconcile/finish", statement)["reconciliation"]
        #expect(reconciliation["count"] == .integer(month.purchases.count))
        #expect(try server.call("store/check")["ok"] == true)
    }
}

private struct RandomMonth {
    struct Purchase {
        let bankTitle: String
        let cents: Int
        /// Of March. The bank books it a little later.
        let day: Int
        let bookingDay: Int
    }

    private enum Chore {
        case type(Purchase)
        case importDays(ClosedRange<Int>)
    }

    let server: Server
    private(set) var purchases: [Purchase] = []
    private var random: SeededRandom
    /// What is still to do. An undone chore comes back here.
    private var chores: [Chore] = []
    private var choresByStep: [JSON: Chore] = [:]

    init(seed: UInt64) throws {
        server = try Server()
        random = SeededRandom(seed: seed)
        try server.addCategory("Food")
        for number in 1...40 {
            let day = random.number(in: 1...27)
            // A few prices recur, as those of coffee and fares do.
            let cents = random.oneIn(2) ? random.pick([280, 450]) : random.number(in: 500...9_000)
            let title = "\(random.pick(["SQ *CAFE", "TRAM", "MARKET"])) \(1_000 + number)"
            purchases.append(
                Purchase(bankTitle: title, cents: cents, day: day, bookingDay: day + random.number(in: 0...3)))
        }
        chores = Self.typeable(purchases.shuffled(using: &random)).prefix(15).map(Chore.type)
        chores += [1...12, 8...21, 15...30, 5...25].map(Chore.importDays)
    }

    var bankBalance: String { "-" + Self.text(cents: purchases.reduce(0) { $0 + $1.cents }) }

    /// One for each price. Two typed rows of one price may take each other's row and leave the second out of reach.
    private static func typeable(_ purchases: [Purchase]) -> [Purchase] {
        var prices = Set<Int>()
        return purchases.filter { prices.insert($0.cents).inserted }
    }

    mutating func run() throws {
        while !chores.isEmpty {
            try perform(chores.remove(at: random.number(in: 0...(chores.count - 1))))
            if random.oneIn(2) { try edit() }
            if random.oneIn(4) { try undo() }
        }
        // What was typed after its statement had come is suggested, and nothing else is.
        for pair in try server.rows("duplicate/suggestions").elements {
            try server.call("transaction/merge", pair.members(like: ["keepId": "", "dropId": ""]))
        }
    }

    private mutating func perform(_ chore: Chore) throws {
        let result: JSON
        switch chore {
        case .type(let purchase):
            let fields: JSON = [
                "amount": .string(Self.text(cents: purchase.cents)), "date": .string(Self.date(purchase.day)),
                "status": random.pick(["pending", "cleared"]),
            ]
            result = try server.call("transaction/create", .transaction("Typed", fields))
        case .importDays(let days):
            let lines = purchases.filter { days.contains($0.bookingDay) }.sorted { $0.bookingDay < $1.bookingDay }
                .map { "\(Self.date($0.bookingDay)),\($0.bankTitle),-\(Self.text(cents: $0.cents))\n" }
            result = try server.importFile(BankSample.csv() + lines.joined(), ["match": true, "learn": true])
            let counted = ["added", "known", "matched"].compactMap { result[$0].integer }.reduce(0, +)
            try #require(counted == lines.count)
        }
        choresByStep[result["stepId"]] = chore
    }

    private mutating func edit() throws {
        let ids = try server.rows("transaction/list").each("id").elements
        guard !ids.isEmpty else { return }
        let change: JSON = random.pick([["title": "Renamed"], ["categoryName": "Food"], ["notes": "Checked"]])
        try server.updateTransaction(random.pick(ids), change)
    }

    /// One of the last few steps. A later step may stand in its way.
    private mutating func undo() throws {
        let steps = try server.rows("history/list", ["limit": 3]).elements.filter { $0["undone"] == false }
        guard let step = steps.randomElement(using: &random), step["label"].string?.hasPrefix("category") == false
        else { return }
        let reply = try server.reply(to: server.send("history/undo", ["stepId": step["id"]]))
        guard reply.errorCode != .conflict else { return }
        try #require(reply.errorCode == nil)
        guard let chore = choresByStep[step["id"]] else { return }
        chores.append(chore)
    }

    private static func date(_ day: Int) -> String { "2026-03-\(day < 10 ? "0" : "")\(day)" }

    private static func text(cents: Int) -> String { "\(cents / 100).\(cents % 100 / 10)\(cents % 10)" }
}
