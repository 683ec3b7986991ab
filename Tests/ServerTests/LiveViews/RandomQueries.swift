/// Params for views of every query. What must be covered is spelt out, and the rest is left to chance.
struct RandomQueries {
    typealias Query = (name: String, params: JSON)

    private static let sorts: [JSON] = ["date", "amount", "title"]
    private static let groupings = ["category", "month", "year", "account", "tag", "title", "day"]
    private static let parents = "categories WHERE key IN (SELECT parent_key FROM categories)"

    let keeper: RandomBookkeeper

    func all() throws -> [Query] {
        try lists().map { ("transaction/list", $0) } + reports().map { ("report/spending", $0) } + [
            ("category/list", [:]), ("account/list", [:]), ("tag/list", [:]), ("rule/list", [:]),
            ("category/detail", ["categoryId": keeper.id(in: "categories"), "limit": 2]),
            ("category/detail", ["categoryId": .null, "limit": 1, "offset": 2]),
            ("category/picker", ["transactionId": keeper.id(in: "transactions")]),
            ("budget/status", ["month": "2026-02", "monthStartDay": keeper.random.pick([1, 15])]),
            ("transfer/suggestions", ["limit": 2]), ("transfer/suggestions", [:]),
            ("transaction/suggest", ["prefix": "ma", "limit": 2]), ("history/list", ["limit": 2]),
        ] + bankAgreement() + screens()
    }

    private func screens() throws -> [Query] {
        let register: JSON = ["runningBalance": true, "limit": 3]
        let days: JSON = ["startDate": "2025-12-15", "endDate": "2026-02-14"]
        let sorted = try page(keeper.filter(), keeper.random.pick(Self.sorts))
        return [
            ("transaction/list", register.merging(["around": ["date": "2026-01-20"]])),
            (
                "transaction/list",
                try sorted.merging(register).merging(["around": ["id": keeper.id(in: "transactions")]])
            ),
            (
                "transaction/list",
                [
                    "filter": ["categoryIds": [.null, try keeper.id(in: Self.parents)]],
                    "around": ["date": "2025-12-14"], "limit": 3,
                ]
            ),
            ("category/list", ["filter": try keeper.filter()]),
            ("account/list", ["date": "2026-01-14", "convert": true]),
            ("report/balance", days.merging(["interval": keeper.random.pick(["day", "month"]), "convert": true])),
            ("report/spending", ["groupBy": ["month", "account"], "includeEmpty": true, "limit": 8]),
            ("budget/status", ["month": "2026-01", "endMonth": "2026-03"]), ("rate/list", ["limit": 3]),
            ("currency/list", [:]),
            ("schedule/list", [:]), ("schedule/due", ["endDate": "2026-03-31", "limit": 5]),
            ("schedule/suggestions", ["date": "2026-02-28"]),
            ("report/forecast", ["startDate": "2026-01-15", "endDate": "2026-03-15"]),
        ]
    }

    private func bankAgreement() throws -> [Query] {
        let rule: JSON = [
            "match": ["titleContains": "mar", "onBankTitle": true], "set": ["title": "Market", "addTags": ["work"]],
        ]
        let statement: JSON = ["accountName": "Main", "date": "2026-01-27", "balance": 0, "limit": 3]
        return [
            ("inbox/list", [:]), ("inbox/list", ["filter": try keeper.filter(), "limit": 2]),
            ("category/suggest", ["title": "Market", "amount": 5]), ("category/search", ["text": "o"]),
            ("transaction/find", ["shortId": "a"]),
            ("report/outline", ["interval": "month", "filter": try keeper.filter()]),
            ("duplicate/suggestions", [:]),
            ("rule/preview", rule.merging(["limit": 3])), ("reconcile/status", statement), ("reconcile/list", [:]),
        ]
    }

    /// Pages around the offset past which a view no longer keeps the rows above its own.
    func deepPages() -> [Query] {
        let filters: [JSON] = [[:], ["startDate": "2025-12-02"], ["maxAmount": 2_000]]
        return zip(Self.sorts, filters.shuffled(using: &keeper.random)).flatMap { sort, filter in
            [1_000, 1_001].map { ("transaction/list", page(filter, sort).merging(["offset": $0])) }
        }
    }

    /// For a view whose subject was deleted.
    func replacement(for view: LiveView) throws -> JSON {
        switch view.query {
        case "category/picker": ["transactionId": try keeper.id(in: "transactions")]
        case "category/detail": view.params.merging(["categoryId": try keeper.category()])
        case "reconcile/status":
            view.params.merging(["accountName": .absent, "accountId": try keeper.id(in: "accounts")])
        case _ where view.params["around"]["id"] != .absent:
            view.params.merging(["filter": [:], "around": ["id": try keeper.id(in: "transactions")]])
        default: view.params.merging(["filter": ["categoryId": try keeper.category()]])
        }
    }

    /// For a view that is scrolled, sorted or searched.
    func list() throws -> JSON {
        try place(page(keeper.filter(), keeper.random.pick(Self.sorts)), keeper.random.number(in: 0...2))
    }

    private func lists() throws -> [JSON] {
        let filters: [JSON] = [
            [:], ["startDate": "2025-12-15", "endDate": "2026-02-14"], ["minAmount": 5, "maxAmount": 25],
            ["direction": keeper.random.pick(["in", "out"])], ["categoryId": try keeper.id(in: "categories")],
            ["categoryId": .null], ["accountId": try keeper.id(in: "accounts")], ["tag": "WORK"], ["text": "mar"],
        ]
        // Nine filters, so each sort meets each way of placing a page.
        let pages = try filters.shuffled(using: &keeper.random).enumerated().map { index, filter in
            try place(page(filter, Self.sorts[index % 3]), index / 3)
        }
        return pages + [["limit": 3], ["limit": 0, "filter": ["categoryId": try keeper.id(in: Self.parents)]]]
    }

    private func page(_ filter: JSON, _ sort: JSON) -> JSON {
        [
            "filter": filter, "sort": sort, "ascending": .bool(keeper.random.oneIn(2)),
            "limit": keeper.random.pick([1, 2, 4]),
        ]
    }

    /// At the top, at an offset or after a cursor.
    private func place(_ page: JSON, _ way: Int) throws -> JSON {
        let skipped = JSON.integer(keeper.random.number(in: 1...8))
        switch way {
        case 0: return page
        case 1: return page.merging(["offset": skipped])
        default:
            let above = try keeper.server.call("transaction/list", page.merging(["limit": skipped]))
            let cursor = above["summary"]["nextCursor"]
            return cursor == .null ? page : page.merging(["after": cursor])
        }
    }

    /// Every key by itself, and three pairs.
    private func reports() throws -> [JSON] {
        let keys = Self.groupings.shuffled(using: &keeper.random)
        let pairs = stride(from: 0, to: keys.count - 1, by: 2).map { [keys[$0], keys[$0 + 1]] }
        return try (keys.map { [$0] } + pairs).map { groupBy in
            [
                "groupBy": .strings(groupBy), "monthStartDay": keeper.random.pick([1, 1, 15, 28]),
                "filter": groupBy.count == 1 && keeper.random.oneIn(2) ? [:] : try keeper.filter(),
                "convert": .bool(keeper.random.oneIn(2)), "categoryDepth": keeper.random.pick([.absent, 1]),
            ]
        }
    }
}
