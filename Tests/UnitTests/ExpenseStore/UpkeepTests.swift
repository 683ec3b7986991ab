import ExpenseStore
import ObjectGraph
import OutlayServer
import SQLite
import Testing

@Suite struct UpkeepTests {
    private let fixture: ExpenseFixture

    init() throws {
        fixture = try ExpenseFixture()
        // Six whole blocks, which is more than one slice saves.
        try fixture.fill(rows: 6 * 2048)
    }

    @Test func packingGivesWayToRequestsAndGoesOnAfterThem() throws {
        try search()
        fixture.store.objects.maintain(unless: { true })
        #expect(try savedBlocks() == 0)
        fixture.store.objects.maintain(unless: { false })
        #expect(try savedBlocks() == 6)
    }

    @Test func aSecondSearchHasItFinished() throws {
        for _ in 1...2 {
            try search()
            fixture.store.objects.maintain(unless: { true })
        }
        #expect(try savedBlocks() == 6)
    }

    private func search() throws {
        _ = try fixture.session.call("transaction/list", params: json(#"{"filter":{"text":"t3"}}"#))
    }

    private func savedBlocks() throws -> Int64? {
        try fixture.connection.integer("SELECT count(*) FROM outlay_scan_blocks")
    }
}
