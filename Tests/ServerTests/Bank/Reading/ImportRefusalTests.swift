import Foundation
import Testing

struct ImportRefusalTests {
    private static let tea = BankSample.csv("2026-03-04,Tea,-1.00")
    private static let ofxTea = BankSample.ofxEntry("20260304", "-1.00", "Tea", id: "1")
    private static let camtTea = BankSample.camtEntry("2026-03-04", "-1.00", "Tea")

    private static let strangers: [(text: String, word: String)] = [
        ("", "empty"),
        ("%PDF-1.7\n1 0 obj", "PDF"),
        ("PK\u{3}\u{4}\u{14}\0[Content_Types].xml", "workbook"),
        ("<!DOCTYPE html><html><body><form>Sign in</form></body></html>", "web page"),
        ("{\"error\": \"session expired\"}", "JSON"),
        ("Dear customer,\nwe are closed today.\n", "not a bank statement"),
        (
            "<OFX><SIGNONMSGSRSV1><SONRS><STATUS><CODE>15500<SEVERITY>ERROR<MESSAGE>Wrong PIN</STATUS></SONRS>"
                + "</SIGNONMSGSRSV1></OFX>", "Wrong PIN"
        ),
        (String(BankSample.ofx(ofxTea).dropLast(50)), "cut"),
        (String(BankSample.camt(camtTea).dropLast(30)), "cut"),
        (BankSample.ofx(ofxTea, currency: "EUR"), "EUR"),
        (BankSample.camt(BankSample.camtEntry("2026-03-04", "-1.00", "Tea", currency: "CHF")), "CHF"),
        ("Date,Payee,Amount,Currency\n2026-03-04,Tea,-1.00,GBP\n", "GBP"),
    ]

    @Test func aRefusalSaysWhatTheFileIs() throws {
        let server = try Server()
        let revision = try server.revision()
        for (text, word) in Self.strangers {
            let error = try server.expectError(.validation, "import/run", .upload(text))
            #expect(error.message.contains(word), "\(text)")
        }
        expect(try server.revision(), is: revision)
    }

    @Test(arguments: [
        "2026-02-30,Jam,-1.00", "soon,Jam,-1.00", ",Jam,-1.00", "2026-03-05,Jam,lots", "2026-03-05,Jam,-1.005",
        "2026-03-05,Jam,-99999999999999999999.00", "2026-03-05,\(String(repeating: "j", count: 1001)),-1.00",
    ])
    func aBadRowIsNamedByItsLineInTheFile(row: String) throws {
        let server = try Server()
        let text = "My bank\n\n" + BankSample.csv("2026-03-04,\"Tea\nshop\",-1.25", row, "2026-03-06,Oats,-2.50")
        let error = try server.expectError(.validation, "import/run", .upload(text))
        expect(error.data["problems"].each("line"), is: [6])
        expect(try server.titles(), is: [])

        let result = try server.importFile(text, ["skipInvalid": true])
        expect(result, has: ["added": 2, "skipped": 1])
        expect(result["problems"].each("line"), is: [6])
    }

    @Test func everyBadEntryOfAnOFXFileIsListed() throws {
        let text = BankSample.ofx(
            BankSample.ofxEntry("20261340", "-1", "A", id: "2"), Self.ofxTea,
            BankSample.ofxEntry("20260305", "x", "B", id: "3"))
        let error = try Server().expectError(.validation, "import/run", .upload(text))
        expect(error.data["problems"].each("line"), is: [10, 12])
    }

    @Test(arguments: [
        ("2026-03-05,Jam,-2,50", 3), ("2026-03-05,Ja", 3), ("Date,Amount,Fee\n2026-03-05,-2.00,-0.10", 4),
    ])
    func aRowThatDoesNotFitTheHeaderIsBad(rest: String, line: Int) throws {
        let error = try Server().expectError(.validation, "import/run", .upload(Self.tea + rest))
        expect(error.data["problems"].each("line"), is: [.integer(line)])
    }

    @Test func anImportObeysRequireCategory() throws {
        let server = try Server()
        try server.call("settings/update", ["requireCategory": true])
        try server.expectInvalid("categoryId", "import/run", .upload(Self.tea))
        try server.addCategory("Food")
        try server.call("rule/create", ["match": ["titleContains": "tea"], "set": ["categoryName": "Food"]])
        expect(try server.importCounts(Self.tea), is: [1, 0, 0])
    }

    @Test func aBadOptionIsNamed() throws {
        let server = try Server()
        let values: JSON = [
            "format": "xls", "encoding": "runes", "delimiter": "ab", "skipRows": -1, "decimalMark": "!",
            "dateOrder": "ydm", "outflowSign": "up",
        ]
        for (option, value) in values.members {
            try server.expectInvalid(option, "import/run", .upload(Self.tea, ["options": .object([option: value])]))
        }
        try server.expectInvalid("date", "import/run", .upload(Self.tea, ["options": ["columns": ["date": "When"]]]))
    }

    @Test func theFileAndTheAccountMustExist() throws {
        let server = try Server()
        let folder = try TemporaryFolder()
        try server.expectError(.notFound, "import/run", .upload(Self.tea, ["accountId": .unusedID]))
        try server.expectError(.invalidParams, "import/run", [:])
        try server.expectInvalid("dataBase64", "import/run", ["dataBase64": "*"])
        try server.expectInvalid("path", "import/run", ["path": .string(folder.path)])
        #expect(try server.refusal("import/run", ["path": .string(folder["gone.csv"])]).message.contains("gone.csv"))
    }
}
