import Testing

/// A page keeps 25 rows past its end. Random edits seldom use up just that many.
struct SpareRowTests {
    @Test(arguments: [1, 24, 25, 26, 27, 28, 29])
    func aRowAddedFarDownDoesNotJumpTheRowsThatWereNeverLoaded(deleted: Int) throws {
        let file = try StoreFile()
        let server = try Server(file)
        try file.insertTransactions(count: 60)
        let view = try server.openView("transaction/list", ["limit": 3, "ascending": true])
        try file.execute(
            """
            BEGIN IMMEDIATE;
            DELETE FROM transactions WHERE key <= \(deleted);
            INSERT INTO transactions (title, amount, date) VALUES ('Last', -100, '2026-12-31');
            COMMIT
            """)
        try server.expectCurrent(view)
        expect(view.rows.each("title"), is: .strings((1...3).map { "Row \(deleted + $0)" }))
    }
}
