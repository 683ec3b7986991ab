import ExpenseStore
import ObjectGraph
import OutlayServer
import SQLite
import Testing

@Suite struct UpkeepTests {
    private let fixture: ExpenseFixture

    init() throws {
        fixture = try ExpenseFixture()
        // Ten whole blocks, which is more than two slices save.
        try fixture.fill(rows: 10 * 2048)
    }

    @Test func packingGivesWayToRequestsAndGoesOnAfterThem() throws {
        try search()
        for _ in 1...2 { fixture.store.objects.maintain(unless: { _ in true }) }
        #expect(try savedBlocks() == 4)
        fixture.store.objects.maintain(unless: { _ in false })
        #expect(try savedBlocks() == 10)
    }

    @Test func packingWaitsForAClientThatSendsEachRequestJustAfterTheLastReply() throws {
        try search()
        fixture.store.objects.maintain(unless: { _ in true })
        for _ in 1...3 { fixture.store.objects.maintain(unless: { time in time >= .milliseconds(1) }) }
        #expect(try savedBlocks() == 4)
    }

    @Test func packingThatEndsWithAFullSliceLeavesNoWorkBehind() throws {
        try search()
        fixture.store.objects.maintain(unless: { _ in false })
        try dropBlocks(from: 6)
        try search()
        fixture.store.objects.maintain(unless: { _ in true })
        #expect(try savedBlocks() == 10)

        try dropBlocks(from: 9)
        fixture.store.objects.maintain(unless: { _ in false })
        #expect(try savedBlocks() == 9)
    }

    @Test func aSecondSearchHasItFinished() throws {
        for _ in 1...2 {
            try search()
            fixture.store.objects.maintain(unless: { _ in true })
        }
        #expect(try savedBlocks() == 10)
    }

    private func search() throws {
        _ = try fixture.session.call("transaction/list", params: json(#"{"filter":{"text":"t3"}}"#))
    }

    private func dropBlocks(from number: Int) throws {
        try fixture.connection.execute("DELETE FROM outlay_scan_blocks WHERE number >= \(number)")
    }

    private func savedBlocks() throws -> Int64? {
        try fixture.connection.integer("SELECT count(*) FROM outlay_scan_blocks")
    }
}
