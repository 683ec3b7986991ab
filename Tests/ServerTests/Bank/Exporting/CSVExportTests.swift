import Foundation
import Testing

struct CSVExportTests {
    @Test func eachSplitHasALineAndTheCountIsOfTransactions() throws {
        let server = try AwkwardBooks.server()
        let folder = try TemporaryFolder()
        let params: JSON = ["format": "csv", "path": .string(folder["out"]), "filter": ["text": "Market"]]
        expect(try server.call("export/run", params)["exported"], is: 1)

        let lines = String(decoding: try folder.read("out"), as: UTF8.self).split(whereSeparator: \.isNewline)
        let starts = [
            "\u{FEFF}date,title,amount,currency,account,category,categoryKind,",
            "2026-03-01,Market,-20.00,USD,Main,Food:Bread,expense,", "2026-03-01,Market,-12.50,USD,Main,",
            "2026-03-01,Market,2.50,USD,Main,Food,expense,",
        ]
        #expect(lines.count == starts.count)
        for (line, start) in zip(lines, starts) { #expect(line.hasPrefix(start)) }
    }

    @Test func noTextCellStartsAFormula() throws {
        let text = try AwkwardBooks.server().exported("csv")
        for formula in ["=1+2", "+1", "-2+3", "@SUM(A1)", "=Odd"] {
            #expect(text.contains("'\(formula)"))
            #expect(!text.contains(",\(formula)") && !text.contains(",\"\(formula)"))
        }
    }

    @Test func eachAccountImportsAgainAsItWas() throws {
        let original = try AwkwardBooks.server()
        let text = try original.exported("csv")
        let copy = try Server()
        for (name, currency) in AwkwardBooks.accounts.sorted(by: <) {
            if name != "Main" { try copy.addAccount(name, ["currency": .string(currency)]) }
            let account: JSON = ["accountName": .string(name)]
            let params = account.merging(["options": ["sourceAccount": .string(name)]])
            try copy.importFile(text, params)
            expect(try contents(of: account, on: copy), is: try contents(of: account, on: original))
            expect(try copy.importFile(text, params)["added"], is: 0)
        }
        let categories = try original.lines("category/list", [:], "path", "kind")
        expect(try copy.lines("category/list", [:], "path", "kind"), is: categories)
    }

    private func contents(of account: JSON, on server: Server) throws -> JSON {
        let members = ["date", "signedAmount", "title", "categoryName", "notes", "tags", "status"]
        let lines = try server.rows("transaction/list", ["filter": account]).elements.map { row in
            let splits = row["splits"].elements.map { $0.line(["amount", "direction", "categoryName"]) }
            return "\(row.line(members)) \(splits)"
        }
        return .strings(lines)
    }
}
