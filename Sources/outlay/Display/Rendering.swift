import Expenses
import JSON
import ObjectGraph

/// Results as a person reads them. Every figure is the server's own.
enum Rendering {
    private static let barWidth = 20

    static func list(_ result: JSON) -> [String] {
        let rows = result["rows"]?.elements ?? []
        let count = result["summary"]?["count"]?.integer ?? 0
        guard count > 0 else { return ["No transactions."] }
        let shown =
            rows.count < count
            ? "\(rows.count) of \(count) transactions" : count == 1 ? "1 transaction" : "\(count) transactions"
        return transactions(rows) + ["", shown] + totals(result)
    }

    static func transactions(_ rows: [JSON]) -> [String] {
        let hasOneAccount = Set(rows.map { $0["accountId"] }).count == 1
        let cells: [[Cell]] = rows.map { row in
            let tags = (row["tags"]?.elements ?? []).compactMap(\.string).map { "#" + $0 }
            return [
                Cell(row["date"]?.string), Cell(row["title"]?.string),
                Cell(row["signedAmount"]?.string, row["direction"] == "in" ? .good : .plain, isNumber: true),
                Cell(row["currency"]?.string, .faint), category(of: row),
                Cell(hasOneAccount ? nil : row["accountName"]?.string),
                Cell(((row["status"] == "pending" ? ["pending"] : []) + tags).joined(separator: " "), .faint),
            ]
        }
        return Table(headings: ["Date", "Title", "Amount", "", "Category", "Account", ""], rows: cells, flexible: 1)
            .lines
    }

    private static func category(of row: JSON) -> Cell {
        if row["transferId"]?.string != nil { return Cell("(transfer)", .faint) }
        if row["splits"]?.elements?.isEmpty == false { return Cell("(split)", .faint) }
        return Cell((row["categoryName"] ?? row["categoryPath"])?.string, style(of: row))
    }

    private static func style(of row: JSON) -> Cell.Style {
        row["categoryColorHex"]?.string.map(Cell.Style.color) ?? .plain
    }

    /// Each currency has a table of its own, since shares are within one.
    static func report(_ result: JSON, keys: [String]) -> [String] {
        let rows = result["rows"]?.elements ?? []
        guard !rows.isEmpty else { return ["Nothing spent or earned."] }
        let members = ["category": "categoryPath", "account": "accountName"]
        let tables = (result["summary"]?["totals"]?.elements ?? []).map { total in
            let cells: [[Cell]] = rows.filter { $0["currency"] == total["currency"] }.map { row in
                let share = Int(row["share"]?.integer ?? 0)
                let names = keys.map {
                    Cell(row[members[$0] ?? $0]?.string ?? ($0 == "category" ? "(uncategorised)" : "(none)"))
                }
                return names + figures(row) + [
                    Cell(share == 0 ? nil : "\(share / 10).\(share % 10)%", isNumber: true),
                    Cell(bar(share), style(of: row)),
                ]
            }
            let label = keys.indices.map { Cell($0 == 0 ? "Total \(total["currency"]?.string ?? "")" : nil, .heading) }
            return Table(
                headings: keys.map(\.capitalizedFirst) + ["Spent", "Income", "Share", ""],
                rows: cells + [label + figures(total, .heading) + [Cell(nil), Cell(nil)]], flexible: keys.count - 1
            ).lines
        }
        return Array(tables.joined(separator: [""]))
    }

    private static func figures(_ row: JSON, _ style: Cell.Style = .plain) -> [Cell] {
        ["spent", "income"].map { Cell(row[$0]?.string, style, isNumber: true) }
    }

    /// Thousandths, in eighths of a cell.
    private static func bar(_ share: Int) -> String {
        let eighths = share == 0 ? 0 : max(1, share * barWidth * 8 / 1000)
        return String(repeating: "█", count: eighths / 8) + ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"][eighths % 8]
    }

    private static func totals(_ result: JSON) -> [String] {
        Table(
            rows: (result["summary"]?["totals"]?.elements ?? []).map { total in
                let sums = figures(total, .heading)
                return [Cell(total["currency"]?.string), Cell("spent"), sums[0], Cell("income"), sums[1]]
            }
        ).lines
    }
}

extension String {
    fileprivate var capitalizedFirst: String { prefix(1).uppercased() + dropFirst() }
}
