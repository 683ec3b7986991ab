/// Exports in each app's layout.
enum AppSample {
    static func ynab(_ lines: String...) -> String {
        let header =
            "Account,Flag,Date,Payee,Category Group/Category,Category Group,Category,Memo,Outflow,Inflow,Cleared"
        return table("\u{FEFF}" + header, lines)
    }

    static func ynab4(_ lines: String...) -> String {
        let header = """
            Account,Flag,Check Number,Date,Payee,Category,Master Category,Sub Category,Memo,Outflow,Inflow,Cleared,\
            Running Balance
            """
        return table(header, lines)
    }

    static func actual(_ lines: String...) -> String {
        table("Account,Date,Payee,Notes,Category_Group,Category,Amount,Split_Amount,Cleared", lines)
    }

    static func mint(_ lines: String...) -> String {
        table("Date,Description,Original Description,Amount,Transaction Type,Category,Account Name,Labels,Notes", lines)
    }

    static func monarch(_ lines: String...) -> String {
        table("Date,Merchant,Category,Account,Original Statement,Notes,Amount,Tags,Owner,Reviewed,Id", lines)
    }

    /// As `hledger print -O csv` writes entries.
    static func hledger(_ entries: Entry...) -> String {
        let header = """
            txnidx,date,date2,status,code,description,comment,account,amount,commodity,credit,debit,posting-status,\
            posting-comment
            """
        let lines = entries.enumerated().flatMap { index, entry in
            entry.postings.map { posting in
                let cells = posting.split(separator: "  ").map(String.init) + ["", ""]
                let money = cells[1].split(separator: " ").map(String.init) + [""]
                let start = ["\(index + 1)", entry.date, "", entry.status, "", entry.description, entry.comment]
                let all = start + [cells[0], money[0], money[1], "", "", "", cells[2]]
                return all.map { "\"\($0)\"" }.joined(separator: ",")
            }
        }
        return table(header, lines)
    }

    struct Entry {
        let description: String
        /// Each is an account, an amount with its commodity after it, and perhaps a comment, with two spaces between.
        let postings: [String]
        var date = "2026-03-14"
        var status = ""
        var comment = ""
    }

    /// The same small history from each app: wages, a purchase by card, and the card paid off.
    static let histories: [String] = [
        ynab(
            "Bank,,03/13/2026,Mill,Inflow: Ready to Assign,Inflow,Ready to Assign,,$0.00,$900.00,Cleared",
            "Card,,03/14/2026,Baker,Daily: Food,Daily,Food,,$7.00,$0.00,Cleared",
            "Bank,,03/15/2026,Transfer : Card,,,,,$7.00,$0.00,Cleared",
            "Card,,03/15/2026,Transfer : Bank,,,,,$0.00,$7.00,Cleared"),
        actual(
            "Bank,2026-03-13,Mill,,Income,Pay,900,0,Cleared", "Card,2026-03-14,Baker,,Daily,Food,-7,0,Cleared",
            "Bank,2026-03-15,Card,,,,-7,0,Cleared", "Card,2026-03-15,Bank,,,,7,0,Cleared"),
        mint(
            "3/13/2026,Mill,MILL,900.00,credit,Paycheck,Bank,,", "3/14/2026,Baker,BAKER,7.00,debit,Groceries,Card,,",
            "3/15/2026,Payment,PAY,7.00,debit,Transfer,Bank,,",
            "3/17/2026,Thanks,PAY,7.00,credit,Credit Card Payment,Card,,"),
        monarch(
            "2026-03-13,Mill,Paychecks,Bank,MILL,,900.00,,,,1", "2026-03-14,Baker,Groceries,Card,BAKER,,-7.00,,,,2",
            "2026-03-15,Payment,Credit Card Payment,Bank,PAY,,-7.00,,,,3",
            "2026-03-16,Thanks,Credit Card Payment,Card,PAY,,7.00,,,,4"),
        hledger(
            Entry(description: "Mill", postings: ["assets:Bank  900 $", "income:pay  -900 $"]),
            Entry(description: "Baker", postings: ["expenses:food  7 $", "liabilities:Card  -7 $"]),
            Entry(description: "Payment", postings: ["assets:Bank  -7 $", "liabilities:Card  7 $"])),
    ]

    private static func table(_ header: String, _ lines: [String]) -> String {
        ([header] + lines).map { $0 + "\r\n" }.joined()
    }
}
