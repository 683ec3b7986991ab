import Testing

struct SortTests {
    private let server: Server

    init() throws {
        server = try Server()
    }

    private func expectOrder(_ sort: JSON, ascending titles: JSON, sourceLocation: SourceLocation = #_sourceLocation)
        throws
    {
        expect(try server.titles(["sort": sort, "ascending": true]), is: titles, sourceLocation: sourceLocation)
        expect(
            try server.titles(["sort": sort]), is: .array(titles.elements.reversed()), sourceLocation: sourceLocation)
    }

    @Test(arguments: [JSON.absent, .string("date")])
    func byDateThenCreation(sort: JSON) throws {
        // Ids that run against creation order show a tie broken by id.
        try server.addTransaction("First", ["date": "2026-03-02", "id": "ffffffff-0000-4000-8000-000000000000"])
        try server.addTransaction("Old", ["date": "2025-12-31"])
        try server.addTransaction("Second", ["date": "2026-03-02", "id": "00000000-0000-4000-8000-000000000000"])
        try expectOrder(sort, ascending: ["Old", "First", "Second"])
    }

    @Test func byFaceValueWhateverTheDirection() throws {
        try server.addTransaction("100 out", ["amount": "100"])
        try server.addTransaction("20 in", ["amount": "20", "direction": "in"])
        try server.addTransaction("9 out", ["amount": "9"])
        try server.addTransaction("20 out", ["amount": "20", "date": "2020-01-01"])
        try expectOrder("amount", ascending: ["9 out", "20 in", "20 out", "100 out"])
    }

    @Test func byTitleIgnoringASCIICase() throws {
        for title in ["banana", "Cherry", "BANANA", "apple", "Banana"] { try server.addTransaction(title) }
        try expectOrder("title", ascending: ["apple", "banana", "BANANA", "Banana", "Cherry"])
    }

    @Test func editingDoesNotChangeCreationOrder() throws {
        let first = try server.addTransaction("First")
        try server.addTransaction("Second")
        try server.updateTransaction(first["id"], ["notes": "Edited"])
        try expectOrder("date", ascending: ["First", "Second"])
    }

    @Test func anUnknownSortIsInvalid() throws {
        try server.expectInvalid("sort", "transaction/list", ["sort": "colour"])
    }
}
