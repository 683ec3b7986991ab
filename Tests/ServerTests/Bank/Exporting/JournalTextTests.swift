import Foundation
import Testing

/// Users' titles, names and tags reach both programs, and neither acts on them.
@Suite(.needs(JournalProgram.ledger.tool), .needs(JournalProgram.hledger.tool))
struct JournalTextTests {
    private static let tagsThatKeepTheirNames = [
        "work", "x", "a,b", "a;b", "Crème", "茶", "c++", "(old)", "New-York", "date", "date2", "type", "payee", "UUID",
        "value", "note", "code", "generated-transaction",
    ]
    private static let renamedTags = [
        "New York": "New-York-2", "trip: one": "trip-one", "date:2001-01-01": "date-2001-01-01", "sum:: 1+": "sum-1+",
        "no\u{A0}break": "no-break", "two\nlines": "two-lines", ":": "_", "[2001-02-03]": "_[2001-02-03]",
        "Payee: Other": "Payee-Other", "tag": "tag-2",
    ]

    private let server: Server

    init() throws {
        server = try Server()
    }

    @Test(arguments: JournalProgram.allCases)
    func everyTagIsListedAndFoundAndChangesNothing(program: JournalProgram) throws {
        let tags = Self.renamedTags.sorted(by: <) + Self.tagsThatKeepTheirNames.map { (key: $0, value: $0) }
        try server.addTransaction("All", ["amount": "100", "tags": .strings(tags.map(\.key))])
        try server.addTransaction("None", ["amount": "50"])
        for (index, tag) in tags.enumerated() {
            try server.addTransaction("Only \(index)", ["amount": "1", "tags": .strings([tag.key])])
        }
        let journal = try server.exported("journal")

        #expect(try Set(program.lines(["tags"], of: journal)) == Set(tags.map(\.value) + ["tag"]))
        for (index, tag) in tags.enumerated() {
            let found = try program.postings("--market", program.tagged(tag.value), of: journal)
            #expect(found.map(\.payee) == ["All", "All", "Only \(index)", "Only \(index)"], "\(tag)")
            #expect(found.sum("Expenses") == 101, "\(tag)")
        }
        #expect(try Set(program.postings(of: journal).map(\.date)).count == 1)
        #expect(try program.postings(program.byPostedDate, "--end", "2002-01-01", of: journal).isEmpty)
    }

    @Test func aTagIsAlsoAValueOfTheTagNamedTag() throws {
        try server.addTransaction("Both", ["tags": ["New York", "work"]])
        try server.addTransaction("One", ["tags": ["work"]])
        let journal = try server.exported("journal")
        #expect(journal.contains("\n    ; tag: New York\n"))
        #expect(try JournalProgram.hledger.postings("tag:tag=New York", of: journal).map(\.payee) == ["Both", "Both"])
        #expect(try JournalProgram.ledger.postings("%/tag/=work", of: journal).count == 4)
    }

    @Test(arguments: JournalProgram.allCases)
    func theWholeTitleIsThePayee(program: JournalProgram) throws {
        let unchanged = [
            "* star", "! bang", "(12) code", "(open", "(\u{301}accent) x", "=2001-01-01", "[2001-02-03] x", "a: b",
            "#1 \"best\" @ 5%", "Crème 茶 🍵", String(repeating: "x", count: 1000),
        ]
        let respelt = ["Bar | Grill": "Bar / Grill", "|": "/", "a  ; b": "a , b", "two\r\nlines": "two lines"]
        for title in unchanged + respelt.keys { try server.addTransaction(title, ["status": "pending"]) }
        let payees = try program.lines(["payees", "--pending"], of: server.exported("journal"))
        #expect(Set(payees) == Set(unchanged + respelt.values))
    }

    @Test(arguments: JournalProgram.allCases)
    func namesThatAreSpeltAlikeKeepTheirOwnMoney(program: JournalProgram) throws {
        for (name, amount) in [("a,b", "1"), ("a;b", "2"), ("Uncategorised", "4")] {
            let child = try server.addCategory("Child", ["parentId": server.addCategory(name)["id"]])["id"]
            let account = try server.addAccount("* (\(name))  [x]: y")
            try server.addTransaction("Tea", ["amount": .string(amount), "categoryId": child, "accountId": account])
        }
        let postings = try program.postings(of: server.exported("journal"))
        #expect(
            postings.map { "\($0.account) = \($0.amount)" } == [
                "Expenses:a,b:Child = 1", "Assets:* (a,b) (x)- y = -1",
                "Expenses:a,b 2:Child = 2", "Assets:* (a,b) (x)- y 2 = -2",
                "Expenses:Uncategorised 2:Child = 4", "Assets:* (Uncategorised) (x)- y = -4",
            ])
    }

    @Test(arguments: JournalProgram.allCases)
    func theLongestTextsStopNoReport(program: JournalProgram) throws {
        let longest = String(repeating: "🍵", count: 1000)
        let fields: JSON = [
            "amount": "1", "postedDate": "2026-03-09", "accountId": try server.addAccount(longest),
            "notes": .string(longest + longest + longest), "tags": .strings([longest]),
        ]
        var category = JSON.absent
        for _ in 1...8 {
            category = try server.addCategory(longest, ["parentId": category])["id"]
            try server.addTransaction(longest, fields.merging(["categoryId": category]))
        }
        let journal = try server.exported("journal")

        for report in ["register", "balance", "print"] { #expect(try !program.lines([report], of: journal).isEmpty) }
        #expect(try program.lines(["tags"], of: journal).contains(longest))
        let spending = try program.postings("Expenses", of: journal)
        #expect(spending.sum("Expenses") == 8)
        #expect(Set(spending.map(\.account)).count == 8)
    }
}
