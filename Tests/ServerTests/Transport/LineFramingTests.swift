import Testing

struct LineFramingTests {
    private let first = JSON.request("settings/get", id: 1).text
    private let second = JSON.request("settings/get", id: 2).text

    @Test func toleratesWhatEditorsAndShellsAdd() throws {
        let inputs = [
            "\(first)\n\(second)\n",
            "\u{FEFF}\(first)\n\(second)\n",
            "\(first)\r\n\(second)\r\n",
            "\n\r\n  \t\n\(first)\n\n\n  \(second)  \n\n",
            "\(first)\n\(second)",
        ]
        for input in inputs {
            let outcome = try Outlay.run(input: input)
            let replies = try outcome.messages()
            #expect(outcome.status == 0)
            #expect(replies.each("id") == [1, 2], "\(input.debugDescription)")
            expect(replies.each("error"), is: [.absent, .absent])
        }
    }

    @Test(arguments: ["\n", "\r\n"])
    func readsPrettyPrintedMessages(newline: String) throws {
        let lines = [
            "{", #"  "jsonrpc": "2.0","#, #"  "id": "pretty","#, #"  "method": "category/create","#,
            #"  "params": {"#, #"    "name": "} ]""#, "  }", "}",
            "[", "  {", #"    "jsonrpc": "2.0", "id": "batched", "method": "category/list""#, "  }", "]",
            first,
        ]
        let replies = try Outlay.run(input: lines.joined(separator: newline)).messages()
        expect(replies.each("id"), is: ["pretty", .absent, 1])
        expect(replies[1][0]["result"]["rows"].each("name"), is: ["} ]"])
    }

    @Test func aBrokenLineCostsOnlyThatLine() throws {
        let replies = try Outlay.run(input: "hello\n{\"jsonrpc\": \"2.0\", \"method\n\(first)\n").messages()
        #expect(replies.elements.map(\.errorCode) == [.parseError, .parseError, nil])
        expect(replies[2]["id"], is: 1)
    }

    @Test func aPrettyMessageCutShortIsAParseError() throws {
        let outcome = try Outlay.run(input: "{\n  \"jsonrpc\": \"2.0\",\n")
        #expect(try outcome.messages().elements.map(\.errorCode) == [.parseError])
        #expect(outcome.status == 0)
    }

    @Test func lineBreaksInTextDoNotSplitAMessage() throws {
        let notes: JSON = "one\ntwo\r\nthree\u{2028}four\u{85}five"
        expect(try Server().addTransaction("Memo", ["notes": notes])["notes"], is: notes)
    }

    @Test(arguments: ["", "\n\n", "\u{FEFF}"])
    func emptyInputEndsQuietly(input: String) throws {
        let outcome = try Outlay.run(input: input)
        #expect(outcome.status == 0)
        #expect(outcome.text == "")
        #expect(outcome.errorText == "")
    }
}
