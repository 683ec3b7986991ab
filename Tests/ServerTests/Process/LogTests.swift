import Testing

@Suite struct LogTests {
    private static let input = Outlay.lines(
        .request(
            "view/open", ["viewId": "Secret", "query": "transaction/list", "params": ["filter": ["text": "Secret"]]],
            id: 1),
        .request("transaction/create", .transaction("Secret", ["amount": "731.97", "tags": ["Secret"]]), id: 2),
        .request("transaction/create", .transaction("Secret", ["categoryName": "Secret", "date": "Secret"])))

    @Test func eachTopicIsLoggedWithTimesAndWithoutValues() throws {
        let folder = try TemporaryFolder()
        let environment = ["OUTLAY_LOG": "rpc, sql,views", "OUTLAY_LOG_FILE": folder["log"]]
        let outcome = try Outlay.run(input: Self.input, environment: environment)
        let log = String(decoding: try folder.read("log"), as: UTF8.self)

        #expect(outcome.errorText == "")
        for line in [
            "rpc transaction/create gave", " ms INSERT INTO main.", "views transaction/list ran again",
            "error the notification",
        ] {
            #expect(log.contains(line))
        }
        #expect(!log.contains("Secret") && !log.contains("73197"))
    }

    @Test func onlyTheChosenTopicsGoToStderr() throws {
        let log = try Outlay.run(input: Self.input, environment: ["OUTLAY_LOG": "rpc"]).errorText
        #expect(log.contains("rpc view/open") && !log.contains("SELECT"))
    }

    @Test func anUnknownTopicIsRefused() throws {
        let outcome = try Outlay.run(environment: ["OUTLAY_LOG": "sequel"])
        #expect(outcome.status == 1 && outcome.errorText.contains("must be one of rpc, sql, views"))
    }
}
