extension Books {
    /// What `category/list` adds to each category.
    func categoryRows(filter: JSON) -> [JSON] {
        let picked = parts(matching: filter)
        return categories.map { key, category in
            let own = picked.filter { $0.category == key }
            let subtree = picked.filter { isWithin($0.category, category["id"]) }
            return [
                "id": category["id"], "depth": .integer(lineage(key).count - 1), "transactionCount": Self.count(own),
                "totals": totals(own), "subtreeCount": Self.count(subtree), "subtreeTotals": totals(subtree),
            ]
        }
    }

    /// For the params of `report/spending`.
    func report(_ params: JSON) -> (rows: [JSON], totals: JSON) {
        var picked = parts(matching: params["filter"]).filter { !$0.isTransfer }
        if params["convert"] == true { picked = picked.map(converted) }
        let groupBy = params["groupBy"].elements.compactMap(\.string)
        // By the row's keys, each with its currency.
        var groups: [[JSON]: [Part]] = [:]
        for part in picked {
            var keys: [[JSON]] = [[]]
            for key in groupBy {
                let labels = labels(of: part, by: key, params).map { $0.merging(["currency": part.currency]) }
                keys = keys.flatMap { start in labels.map { start + [$0] } }
            }
            for key in keys { groups[key, default: []].append(part) }
        }
        let rows = groups.map { key, members in
            (key + [["count": Self.count(members)]]).reduce(totals(members)[0]) { $0.merging($1) }
        }
        return (rows, totals(picked))
    }

    private func converted(_ part: Part) -> Part {
        var part = part
        (part.amount, part.currency) = convert(part.amount, from: part.currency, on: part.date)
        return part
    }

    private func labels(of part: Part, by key: String, _ params: JSON) -> [JSON] {
        let month = Self.month(of: part, startDay: params["monthStartDay"].integer ?? 1)
        switch key {
        case "category":
            return [
                ["categoryId": lineage(part.category).prefix(params["categoryDepth"].integer ?? .max).last ?? .null]
            ]
        case "day": return [["day": .string(part.date)]]
        case "month": return [["month": .string(month)]]
        case "year": return [["year": .string(String(month.prefix(4)))]]
        case "account": return [["accountName": part.transaction["account_name"]]]
        case "title": return [["title": part.transaction["title"]]]
        default:
            let names = tagNames(of: part)
            return (names.isEmpty ? [JSON.null] : names).map { ["tag": $0] }
        }
    }
}
