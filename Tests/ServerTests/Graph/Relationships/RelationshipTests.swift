import Testing

struct RelationshipTests {
    private let graph: GraphClient
    private let (ann, bob, cy): (JSON, JSON, JSON)

    init() throws {
        let player: [JSON] = [
            .toOne("horn", "Horn", inverse: "player"), .toOne("band", "Band", inverse: "players"),
            .toOne("partner", "Player", inverse: "partner"), .toMany("pals", "Player", inverse: "pals"),
            .toOne("teacher", "Player", inverse: "pupils"), .toMany("pupils", "Player"),
            .toMany("gigs", "Gig", inverse: "lineup"), .toMany("idols", "Player"),
        ]
        graph = try GraphClient([
            .named("Player", player), .named("Horn", [.toOne("player", "Player")]),
            .named("Band", [.toMany("players", "Player"), .toMany("tour", "Gig", inverse: "band", ["ordered": true])]),
            .named("Gig", [.toMany("lineup", "Player", ["ordered": true]), .toOne("band", "Band")]),
        ])
        (ann, bob, cy) = (try graph.add("Player", "Ann"), try graph.add("Player", "Bob"), try graph.add("Player", "Cy"))
    }

    private func everyones(_ key: String) throws -> JSON {
        try graph.fetch("Player", ["select": [.string(key)]])["rows"].each("values").each(key)
    }

    @Test func aOneToOneClearsBothFormerPartners() throws {
        let tuba = try graph.create("Horn", ["player": ann])
        let bugle = try graph.create("Horn", ["player": bob])
        try graph.set(ann, ["horn": bugle])
        expect(try everyones("horn"), is: [bugle, .null, .null])
        expect(try graph.value(tuba, "player"), is: .null)
        try graph.set(bugle, ["player": cy])
        expect(try everyones("horn"), is: [.null, .null, bugle])
    }

    @Test func aOneToManyIsSetFromEitherEnd() throws {
        let brass = try graph.create("Band", ["players": [cy, ann]])
        try graph.set(bob, ["band": brass])
        expect(try graph.value(brass, "players"), is: [ann, bob, cy])
        let jazz = try graph.create("Band", ["players": [bob]])
        try graph.set(brass, ["players": [cy]])
        expect(try everyones("band"), is: [.null, jazz, brass])
    }

    @Test func removingAnObjectThatBelongsElsewhereLeavesItThere() throws {
        let brass = try graph.create("Band", ["players": [ann]])
        try graph.call("object/update", ["id": graph.create("Band"), "remove": ["players": [ann]]])
        expect(try graph.value(ann, "band"), is: brass)
    }

    @Test func anOrderedManyToManyAppendsFromEitherEnd() throws {
        let gig = try graph.create("Gig", ["lineup": [cy]])
        try graph.set(bob, ["gigs": [gig]])
        try graph.call("object/update", ["id": gig, "add": ["lineup": [ann, cy]]])
        expect(try graph.value(gig, "lineup"), is: [cy, bob, ann])
        try graph.call("object/update", ["id": bob, "remove": ["gigs": [gig]]])
        expect(try graph.value(gig, "lineup.name"), is: ["Cy", "Ann"])
        try graph.set(gig, ["lineup": [ann, cy]])
        expect(try graph.value(gig, "lineup"), is: [ann, cy])
        expect(try everyones("gigs"), is: [[gig], [], [gig]])
    }

    @Test func anOrderedOneToManyKeepsItsOrder() throws {
        let (may, june, july) = (try graph.create("Gig"), try graph.create("Gig"), try graph.create("Gig"))
        let band = try graph.create("Band", ["tour": [july, june]])
        try graph.set(may, ["band": band])
        try graph.set(july, ["band": band])
        expect(try graph.value(band, "tour"), is: [july, june, may])
        try graph.set(band, ["tour": [may, july]])
        expect(try graph.value(band, "tour"), is: [may, july])
        expect(try graph.value(june, "band"), is: .null)
    }

    @Test func aSelfInverseToOneIsMutual() throws {
        try graph.set(ann, ["partner": bob])
        expect(try everyones("partner"), is: [bob, ann, .null])
        try graph.set(cy, ["partner": bob])
        expect(try everyones("partner"), is: [.null, cy, bob])
        try graph.set(cy, ["partner": cy])
        expect(try everyones("partner"), is: [.null, .null, cy])
    }

    @Test func aSelfInverseToManyIsMutual() throws {
        try graph.set(ann, ["pals": [ann, bob, cy]])
        expect(try everyones("pals"), is: [[ann, bob, cy], [ann], [ann]])
        try graph.set(bob, ["pals": [cy]])
        expect(try everyones("pals"), is: [[ann, cy], [cy], [ann, bob]])
    }

    @Test func aReflexiveRelationshipHasTwoEnds() throws {
        try graph.set(ann, ["pupils": [bob]])
        try graph.set(cy, ["teacher": bob])
        expect(try everyones("pupils"), is: [[bob], [cy], []])
        expect(try everyones("teacher.teacher.name"), is: [.null, .null, "Ann"])
    }

    @Test func aRelationshipWithoutAnInverseGoesOneWayAndNeverDangles() throws {
        try graph.set(ann, ["idols": [bob, cy]])
        try graph.delete(cy)
        expect(try everyones("idols"), is: [[bob], []])
    }
}
