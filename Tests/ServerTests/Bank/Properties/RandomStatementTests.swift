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
            let lines = StatementLine.statement(allOut: dialect.holdsOnlyOutflows, using: &random)
            let text = dialect.text(of: lines)
            // An account of its own, so that nothing is remembered from another bank.
            let account: JSON = ["accountId": try server.addAccount("Account \(number)")]
            do {
                let answers = try importAnswering(.upload(bytes: dialect.bytes(of: text), account), dialect, on: server)
                if !answers.members.isEmpty { askedCount += 1 }
                let (found, expected) = (try server.booked(filter: account), JSON.strings(lines.map(\.booked)))
                #expect(found == expected, "\(dialect)\n\(text)")
            } catch {
                Issue.record(error, "\(dialect)\n\(text)")
            }
        }
        #expect(askedCount < Self.statementsPerSeed / 2, "Asking about everything is no way to be right.")
    }

    /// Returns the options that had to be given.
    private func importAnswering(_ upload: JSON, _ dialect: RandomDialect, on server: Server) throws -> JSON {
        var options: JSON = [:]
        while true {
            do {
                try server.call("import/run", upload.merging(["options": options]))
                return options
            } catch let error as RPCError where error.code == .ambiguous {
                let before = options
                for question in error.data["questions"].elements {
                    let option = question["option"].string ?? ""
                    if let column = question["column"].string {
                        options[option][column] = dialect.truth[option][column]
                    } else {
                        options[option] = dialect.truth[option]
                    }
                }
                guard options != before else { throw error }
            }
        }
    }
}
