import Testing

struct RandomStatementTests {
    private static let statementsPerSeed = 50

    @Test(arguments: 1...4 as ClosedRange<UInt64>)
    func eachIsReadExactlyOrAskedAbout(seed: UInt64) throws {
        var random = SeededRandom(seed: seed)
        let server = try Server()
        var askedCount = 0
        for number in 1...Self.statementsPerSeed {
            let dialect = RandomDialect(using: &random)
            let lines = StatementLine.statement(inflows: dialect.inflows, hasFees: dialect.hasFees, using: &random)
            let text = dialect.text(of: lines)
            // An account of its own, so that nothing is remembered from another bank.
            let account: JSON = ["accountId": try server.addAccount("Account \(number)")]
            do {
                let upload = JSON.upload(bytes: dialect.bytes(of: text), account)
                let (result, answers) = try importAnswering(upload, from: dialect.truth(about: lines), on: server)
                if !answers.members.isEmpty { askedCount += 1 }
                let found = try server.booked(filter: account).elements.compactMap(\.string)
                #expect(found.sorted() == lines.flatMap(\.booked).sorted(), "\(answers)\n\(text)")
                if dialect.hasBalance, lines.count > 1 {
                    #expect(result["proof"] == "runningBalance", "\(answers)\n\(text)")
                }
            } catch {
                Issue.record(error, "\(text)")
            }
        }
        #expect(askedCount < Self.statementsPerSeed * 2 / 3, "Asking about everything is no way to be right.")
    }

    /// Returns the result, and the options that had to be given.
    private func importAnswering(_ upload: JSON, from truth: JSON, on server: Server) throws -> (JSON, JSON) {
        var options: JSON = [:]
        while true {
            do {
                return (try server.call("import/run", upload.merging(["options": options])), options)
            } catch let error as RPCError where error.code == .ambiguous {
                let before = options
                for question in error.data["questions"].elements {
                    let option = question["option"].string ?? ""
                    if let column = question["column"].string {
                        options[option][column] = truth[option][column]
                    } else {
                        options[option] = truth[option]
                    }
                }
                guard options != before else { throw error }
            }
        }
    }
}
