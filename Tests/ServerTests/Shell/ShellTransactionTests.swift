import Foundation
import Testing

@Suite struct ShellTransactionTests {
    private let user: ShellUser

    init() throws {
        user = try ShellUser()
        try user.run("account", "add", "Card", "--kind", "credit", "--opening", "-100")
        try user.run("category", "add", "Food:Groceries", "Home", "A=B")
        try user.run("add", "Market", "60", "--date", "2026-03-05", "--tag", "weekly")
    }

    @Test(arguments: [("-3", "-3.00"), ("+3", "3.00"), ("3", "-3.00")] as [(String, JSON)])
    func aSignGivesTheDirection(amount: String, signed: JSON) throws {
        expect(try user.json("add", "Tea", amount)["transaction"], has: ["signedAmount": signed])
    }

    @Test func aLikelyMistakeIsWarnedOf() throws {
        try user.run("category", "add", "Salary", "--kind", "income")
        #expect(try user.start(["add", "Pay", "2000", "--category", "Salary"]).finish().errorText.contains("--in"))
        let merging = try ["merge", user.id(of: "Market"), user.id(of: "Pay")]
        #expect(try user.start(merging).finish().errorText.contains("-60.00 and -2000.00"))
    }

    @Test func yesterdayIsTheDayBeforeToday() throws {
        try user.run("add", "Now", "1", "--date", "today")
        try user.run("add", "Before", "1", "--date", "yesterday")
        expect(try user.titles(["--from", "yesterday", "--to", "yesterday"]), is: ["Before"])
        expect(try user.titles(["--from", "today"]), is: ["Now"])
    }

    @Test func editChangesWhatIsGivenAndNothingElse() throws {
        try user.run("edit", user.id(of: "Market"), "--amount", "61", "--category", "groceries", "--tag", "big")
        expect(
            try user.transaction("Market"),
            has: [
                "signedAmount": "-61.00", "categoryName": "Groceries", "tags": ["weekly", "big"], "date": "2026-03-05",
            ])
        try user.run("edit", user.id(of: "Market"), "--uncategorised", "--untag", "WEEKLY", "--in", "--title", "Refund")
        expect(try user.transaction("Refund"), has: ["signedAmount": "61.00", "categoryName": .null, "tags": ["big"]])
    }

    @Test func severalEditsOrDeletesAreOneStep() throws {
        try user.run("add", "Tea", "3")
        let ids = try [user.id(of: "Market"), user.id(of: "Tea")]
        try user.run("edit", ids[0], ids[1], "--status", "pending")
        try user.run("delete", ids[0], ids[1], ids[0])
        expect(try user.titles(), is: [])
        try user.run("undo")
        expect(try user.titles(["--status", "pending"]), is: ["Tea", "Market"])
        try user.run("undo")
        expect(try user.titles(["--status", "pending"]), is: [])
    }

    @Test func splitTakesTheRestAndPartsThatGoTheOtherWay() throws {
        let id = try user.id(of: "Market")
        try user.run("split", id, "A=B=15", "=+5", "Groceries=rest")
        let parts = try user.transaction("Market")["splits"].elements.map {
            $0.line(["categoryName", "direction", "amount"])
        }
        #expect(parts == ["A=B out 15.00", "null in 5.00", "Groceries out 50.00"])
        try user.expectFailure(["split", id, "Home=70", "Groceries=rest"], saying: "70.00 of 60.00")
        try user.expectFailure(["edit", id, "--category", "Home"], saying: "--unsplit")
        try user.run("edit", id, "--category", "Home", "--unsplit")
        expect(try user.transaction("Market"), has: ["splits": [], "categoryName": "Home"])
    }

    @Test func idsThatEndAlikeAreListedLongerAndAnAmbiguousOneListsItsCandidates() throws {
        for (title, end) in [("Left", "1abcdef0"), ("Right", "2abcdef0")] {
            let params = #"{"id": "019ca8a0-5f00-7000-8000-0000\#(end)", "title": "\#(title)", "amount": 1}"#
            try user.run("call", "transaction/create", params)
        }
        #expect(try [user.id(of: "Left"), user.id(of: "Right")] == ["1abcdef0", "2abcdef0"])
        for text in ["1abcdef0", "Left", "2abcdef0", "Right"] {
            try user.expectFailure(["delete", "abcdef0"], saying: text)
        }
        try user.run("delete", "019CA8A0-5F00-7000-8000-00002ABCDEF0")
        #expect(try user.run("show", "abcde").contains("Left"))
        try user.expectFailure(["delete", "abc"], saying: "whole id")
    }

    @Test func oneAccountsListHasItsRunningBalance() throws {
        try user.run("transfer", "Main", "Card", "30", "--date", "2026-03-06")
        #expect(try user.run("list", "--account", "Card").contains(/30\.00 +-70\.00/))
        #expect(try !user.run("list").contains("Balance"))
    }

    @Test func aTransfersNewAmountGoesToBothSides() throws {
        try user.run("transfer", "Main", "Card", "30")
        try user.run("edit", user.id(of: "Transfer to"), "--amount", "35")
        expect(try user.transaction("Transfer from"), has: ["signedAmount": "35.00"])
        let other = try user.id(of: "Transfer from")
        #expect(try user.run("delete", user.id(of: "Transfer to")).contains("outlay delete \(other)"))
    }

    @Test func matchLinksOnlyThePairsThatHaveNoRival() throws {
        for (title, amount) in [("One", "+60"), ("Other", "+60"), ("Sure", "+7")] {
            try user.run("add", title, amount, "--account", "Card", "--date", "2026-03-06")
        }
        try user.run("add", "Paid", "7", "--date", "2026-03-05")
        #expect(try user.run("transfer", "match").contains("--yes"))
        expect(try user.transaction("Sure"), has: ["transferId": .null])
        #expect(try user.run("transfer", "match", "--yes").contains("rivals"))
        #expect(try user.transaction("Sure")["transferId"] == user.transaction("Paid")["id"])
        expect(try user.transaction("Market"), has: ["transferId": .null])
        try user.run("transfer", "link", user.id(of: "Market"), user.id(of: "Other"))
        try user.run("transfer", "unlink", user.id(of: "Paid"))
        expect(try user.json("transfer", "match", "--dry-run")["rows"].each("outTitle"), is: ["Paid"])
    }

    @Test(.needs(.script), arguments: [("\n", 1, 0), ("n\n", 2, 1), ("never\n", 2, 0)])
    func mergeOffersTheDuplicatesOnATerminal(answer: String, rowsLeft: Int, offersLeft: Int) throws {
        try user.file.folder.write("bank.csv", "Date,Payee,Amount\n2026-03-06,SHOP,-60.00\n".utf8)
        try user.json("import", "bank.csv")
        let process = try user.startOnTerminal(#""$OUTLAY" merge"#)
        try process.takeOutput(showing: "quit] ")
        try process.write(Array(answer.utf8))
        #expect(try process.waitForExit().status == 0)
        #expect(try user.titles().elements.count == rowsLeft)
        #expect(try user.json("merge")["rows"].elements.count == offersLeft)
    }

    @Test func aReceiptComesBackAsItWent() throws {
        let id = try user.id(of: "Market")
        try user.file.folder.write("scan.png", [0, 255, 13, 10])
        try user.run("attach", id, "scan.png")
        try user.run("receipt", "export", id, "copy.png")
        #expect(try user.file.folder.read("copy.png") == Data([0, 255, 13, 10]))
        try user.expectFailure(["receipt", "export", id, "copy.png"], saying: "--overwrite")
        try user.expectFailure(["receipt", "export", id, user.file.path, "--overwrite"], saying: "store's own")
        #expect(try user.start(["receipt", "export", id, "-"]).finish().output == [0, 255, 13, 10])
        try user.run("receipt", "delete", id)
        expect(try user.transaction("Market"), has: ["receipts": []])
    }

    @Test func oneOfSeveralReceiptsIsChosenByNameOrID() throws {
        let id = try user.id(of: "Market")
        for name in ["front.txt", "back.txt"] {
            try user.file.folder.write(name, name.utf8)
            try user.run("attach", id, name)
        }
        try user.expectFailure(["receipt", "export", id, "-"], saying: "give --receipt")
        #expect(try user.run("receipt", "export", id, "-", "--receipt", "back.txt") == "back.txt")
        let listed = try #require(user.run("receipt", id).firstMatch(of: /(\w+) +back\.txt +8/))
        try user.run("receipt", "delete", id, "--receipt", String(listed.1))
        expect(try user.transaction("Market")["receipts"].each("fileName"), is: ["front.txt"])
    }

    @Test func aTransfersOtherSideMayHaveAnotherCurrency() throws {
        try user.run("account", "add", "Giro", "--currency", "EUR")
        let linking = try ["transfer", "link", user.id(of: "Market"), "--account", "Giro"]
        try user.expectFailure(linking, saying: "--other-amount")
        #expect(try user.start(linking + ["--other-amount", "55"]).finish().status == 0)
        expect(try user.transaction("Transfer from"), has: ["signedAmount": "55.00", "currency": "EUR"])
    }

    @Test(.needs(.script), arguments: ["merge", "transfer match"])
    func aDryRunListsSuggestionsOnATerminalAndAsksNothing(command: String) throws {
        try user.run("add", "Refill", "+60", "--account", "Card", "--date", "2026-03-06")
        try user.file.folder.write("bank.csv", "Date,Payee,Amount\n2026-03-06,SHOP,-60.00\n".utf8)
        try user.json("import", "bank.csv")
        let screen = try user.screen(#""$OUTLAY" \#(command) --dry-run"#)
        #expect(screen.contains("Market") && !screen.contains("quit]"))
    }

    @Test func aStepIsUndoneByItsID() throws {
        try user.run("add", "Tea", "3")
        let step = try user.id(of: "Market", in: "history")
        try user.run("undo", step)
        expect(try user.titles(), is: ["Tea"])
        try user.expectFailure(["undo", step], saying: "undone already")
        try user.run("redo", step)
        expect(try user.titles(), is: ["Tea", "Market"])
    }

    @Test func aStepThatALaterOneBlocksPointsToTheHistory() throws {
        let step = try user.id(of: "Market", in: "history")
        try user.run("edit", user.id(of: "Market"), "--title", "Stall")
        try user.expectFailure(["undo", step], saying: "To list the steps: outlay history")
    }

    @Test func aReconciliationLocksUntilItIsReopened() throws {
        try user.expectFailure(["reconcile", "Main", "-60.17"], saying: "-0.17")
        #expect(
            try user.run("reconcile", "Main", "-60.17", "--adjust", "--category", "Home").contains(
                "adjustment of -0.17"))
        #expect(try user.run("reconcile", "list").contains("-60.17"))
        let deletion = try ["delete", user.id(of: "Market")]
        try user.expectFailure(deletion, saying: "outlay reconcile reopen")
        #expect(try !user.start(deletion).finish().errorText.contains(/[0-9a-f]{8}-/))
        try user.run("reconcile", "reopen", "Main")
        try user.run(deletion[0], deletion[1])
    }

    @Test func rulesAreAddedAppliedAndDeleted() throws {
        #expect(
            try user.run("rule", "add", "mark", "--category", "Home", "--tag", "shop").contains("outlay rule apply"))
        #expect(try user.run("rule").contains(#"title has "mark" → Home, #shop"#))
        #expect(try user.run("rule", "apply", "--dry-run").contains("1 transaction"))
        expect(try user.titles(["--category", "Home"]), is: [])
        try user.run("rule", "apply")
        expect(try user.titles(["--category", "Home"]), is: ["Market"])
        try user.run("rule", "delete", user.id(of: "mark", in: "rule"))
        try user.run("rule", "like", user.id(of: "Market"), "Groceries")
        expect(try user.json("rule", "list")["rows"].each("description"), is: [#"payee is "Market" → Food:Groceries"#])
    }
}
