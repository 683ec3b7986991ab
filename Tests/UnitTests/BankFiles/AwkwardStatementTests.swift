import BankFiles
import Basics
import Expenses
import JSON
import Testing

/// Layouts that are easy to read wrongly without noticing.
@Suite struct AwkwardStatementTests {
    /// Each entry in a word or two, or the options that are asked for.
    private func read(_ text: String, options: ImportOptions = ImportOptions()) throws -> [String] {
        var seen: [String] = []
        do {
            let currency = Currency(code: "EUR", digits: 2)
            let file = try BankFile(ByteSource(Array(text.utf8)), options: options, currency: currency, kind: .checking)
            { _ in nil }
            try file.statement().read {
                switch $0 {
                case .row(let row): seen.append("\(row.title) \(row.amount)")
                case .skipped: seen.append("skipped")
                case .bad(let problem): seen.append("bad \(problem.line ?? 0)")
                case .warning: seen.append("warning")
                case .openingBalance, .category, .retraction: seen.append("other")
                }
            }
        } catch let failure as Failure where failure.kind == .ambiguous {
            return failure.questions.map { "asks \($0.option)" }
        }
        return seen
    }

    @Test(arguments: [
        ("Date,Payee,Debit,Credit\n2026-03-01,A,n/a,\n2026-03-02,B,,5\n", ["bad 2", "B 500"]),
        ("Date,Payee,Debit,Credit\n2026-03-01,A,1,\nDate,Payee,Credit,Debit\n2026-03-02,B,5,\n", ["A -100", "bad 4"]),
        ("Date,Payee,Debit,Credit\n2026-03-01,A,-5,\n2026-03-02,A back,5,\n", ["asks outflowSign"]),
        ("Date,Payee,Amount\n2026-03-01,Shop,5\n2026-03-02,PAYMENT - THANK YOU,-500\n", ["asks outflowSign"]),
        (
            "Date,Payee,Amount\n2026-03-01,Opening balance 01/03/2026,900\n2026-03-02,Total,-40\n",
            ["skipped", "Total -4000"]
        ),
        ("Date,Payee,Amount,Info\n2026-03-01,A,-1,Offenbach\n2026-03-02,B,-2,Pending\n", ["A -100", "skipped"]),
        ("Date,Payee,Amount\n2026-03-01,A,-1.23456E+03\n2026-03-02,B,－４．５０\n", ["A -123456", "B -450"]),
        ("Date,Amount,Payee,Memo\n2026-03-04,-1,234.50,Tea\n2026-03-05,-2.00,Jam,x\n", ["bad 2", "Jam -200"]),
        ("Date,Payee,Amount\n2026-03-01,A,-1E+03\n", ["A -100000"]),
        ("Date;Payee;Amount;Balance\n2026-03-01;A;-5,00;95.25\n", ["A -500"]),
        ("14/03/2026,-5.00,Grocer,+95.00\n15/03/2026,-1.50,Tram,+93.50\n", ["Grocer -500", "Tram -150"]),
        ("Date,Payee,Amount,Fee\n2026-03-01,Plan,0.00,7.99\n2026-03-02,B,-2,0\n", ["warning", "Plan -799", "B -200"]),
    ])
    func isReadRightlyOrNotAtAll(text: String, expected: [String]) throws {
        #expect(try read(text) == expected)
    }

    @Test func aGivenSignSettlesTheRowsThatAGivenDirectionColumnDoesNot() throws {
        let options: ImportOptions = try json(#"{"outflowSign":"positive","columns":{"direction":"Type"}}"#).decode()
        let text = "Date,Payee,Type,Amount\n2026-03-01,A,Credit,4\n2026-03-02,B,ATM,5\n"
        #expect(try read(text, options: options) == ["A 400", "B -500"])
    }
}
