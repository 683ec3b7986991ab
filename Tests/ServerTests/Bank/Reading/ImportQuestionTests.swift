import Testing

struct ImportQuestionTests {
    struct Doubt: Sendable {
        let text: String
        let question: JSON
        let answer: JSON
        let booked: JSON
    }

    private static let ofxAccounts = ["11", "22"].map {
        BankSample.ofxStatement(BankSample.ofxEntry("20260304", "-\($0)", "Tea", id: "1"), account: $0)
    }
    private static let camtAccounts = ["11", "22"].map {
        BankSample.camtStatement(BankSample.camtEntry("2026-03-04", "-\($0)", "Tea"), account: $0)
    }
    private static let qifAccounts = ["11", "22"].map {
        "!Account\nN\($0)\nTBank\n^\n!Type:Bank\nD2026-03-04\nT-\($0)\nPTea\n^\n"
    }

    private static let doubts: [Doubt] = [
        Doubt(
            text: BankSample.csv("03/04/2026,Tea,-1.00"),
            question: ["option": "dateOrder", "choices": ["dmy", "mdy"]],
            answer: ["dateOrder": "dmy"], booked: "2026-04-03 -1.00 Tea"),
        Doubt(
            text: "!Type:Bank\nD03/04/26\nT-1.00\nPTea\n^\n", question: ["option": "dateOrder"],
            answer: ["dateOrder": "mdy"], booked: "2026-03-04 -1.00 Tea"),
        Doubt(
            text: "Date;Payee;Amount\n2026-03-04;Rent;-2.000\n", question: ["option": "decimalMark"],
            answer: ["decimalMark": ","], booked: "2026-03-04 -2000.00 Rent"),
        Doubt(
            text: BankSample.csv("2026-03-04,Tea,1.00"), question: ["option": "outflowSign"],
            answer: ["outflowSign": "positive"], booked: "2026-03-04 -1.00 Tea"),
        Doubt(
            text: "2026-03-04,Tea,-1.00,-7.00\n", question: ["option": "columns", "column": "amount"],
            answer: ["columns": ["amount": 3]], booked: "2026-03-04 -7.00 Tea"),
        Doubt(
            text: "Alpha,Beta,Payee,Amount\n2026-03-04,2026-03-09,Tea,-1.00\n",
            question: ["option": "columns", "column": "date", "choices": ["Alpha", "Beta"]],
            answer: ["columns": ["date": "Beta"]], booked: "2026-03-09 -1.00 Tea"),
    ]

    private static let accountDoubts: [Doubt] = [
        BankSample.ofx(statements: ofxAccounts.joined()), BankSample.camt(statements: camtAccounts.joined()),
        qifAccounts.joined(),
        "date,title,amount,currency,account,category,categoryKind\n2026-03-04,Tea,-11.00,USD,11,,\n"
            + "2026-03-04,Tea,-22.00,USD,22,,\n",
    ].map {
        Doubt(
            text: $0, question: ["option": "sourceAccount", "choices": ["11", "22"]], answer: ["sourceAccount": "22"],
            booked: "2026-03-04 -22.00 Tea")
    }

    @Test(arguments: doubts + accountDoubts)
    func aDoubtIsAskedAboutOnce(_ doubt: Doubt) throws {
        let server = try Server()
        let questions = try server.questions(about: doubt.text)
        #expect(questions.elements.count == 1)
        expect(questions[0], has: doubt.question)

        try server.importFile(doubt.text, ["options": doubt.answer])
        expect(try server.booked(), is: [doubt.booked])
        expect(try server.importCounts(doubt.text), is: [0, 1, 0])
    }

    @Test func aNegativeCardPaymentDoesNotSettleTheSign() throws {
        let text = BankSample.csv("2026-03-04,Tea,1.00", "2026-03-05,Payment - thank you,-50.00")
        expect(try Server().questions(about: text).each("option"), is: ["outflowSign"])
    }

    @Test func oneErrorHoldsEveryQuestion() throws {
        let questions = try Server().questions(about: "Date;Payee;Amount\n03/04/2026;Rent;2.000\n")
        let options = questions.elements.compactMap { $0["option"].string }.sorted()
        #expect(options == ["dateOrder", "decimalMark", "outflowSign"])
    }

    @Test func everyColumnCanBeGiven() throws {
        let server = try Server()
        let columns: JSON = [
            "date": "a", "title": 2, "debit": "d", "credit": "e", "notes": "b", "category": 5, "id": 6,
        ]
        let options: JSON = ["delimiter": "~", "skipRows": 1, "columns": columns]
        try server.importFile("2026-01-01~x\na~b~c~d~e~f~g\n2026-03-04~Loose~Tea~1.50~~Food~9\n", ["options": options])
        expect(try server.booked(["signedAmount", "title", "notes", "categoryName"]), is: ["-1.50 Tea Loose Food"])
    }
}
