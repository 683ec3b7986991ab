import Testing

struct ContextTests {
    private static let model: [JSON] = [
        .named("Trip", [.toMany("stops", "Stop", inverse: "trip", ["deleteRule": "cascade"])], ["unique": [["name"]]]),
        .named("Stop", [.attribute("nights", "integer", ["min": 1]), .toOne("trip", "Trip")]),
    ]

    private let graph: GraphClient
    private let draft: GraphClient
    private let (trip, stop): (JSON, JSON)

    init() throws {
        graph = try GraphClient(Self.model)
        trip = try graph.add("Trip", "North")
        stop = try graph.add("Stop", "Bodø", ["trip": trip, "nights": 1])
        draft = try graph.open("draft")
    }

    @Test func editsStayPendingUntilOneSave() throws {
        let revision = try graph.fetch("Stop")["revision"]
        expect(try draft.hasChanges(), is: false)
        let id = try draft.add("Stop", "Alta", ["trip": trip])
        try draft.set(stop, ["nights": 3])
        expect(try draft.hasChanges(), is: true)
        expect(try draft.value(trip, "stops"), is: [stop, id])
        expect(try draft.fetch("Stop")["revision"], is: revision)
        try graph.expectError(.notFound, "object/get", ["id": id])
        expect(try graph.open("sibling").names("Stop"), is: ["Bodø"])
        expect(try draft.save(), is: [])
        expect(try draft.hasChanges(), is: false)
        expect(try graph.value(trip, "stops.nights"), is: [3, .null])
        #expect(try graph.fetch("Stop")["revision"].isAfter(revision))
    }

    @Test func aContextSeesOthersSavesUnderItsOwnEdits() throws {
        try draft.set(stop, ["nights": 3])
        try graph.set(stop, ["name": "Narvik"])
        expect(try draft.values(stop), has: ["name": "Narvik", "nights": 3])
        try draft.save()
        expect(try graph.values(stop), has: ["name": "Narvik", "nights": 3])
    }

    @Test func aChildSavesIntoItsParentOnly() throws {
        let child = try draft.open("child")
        try draft.add("Stop", "Alta")
        try child.add("Stop", "Vardø")
        expect(try child.names("Stop"), is: ["Bodø", "Alta", "Vardø"])
        expect(try draft.names("Stop"), is: ["Bodø", "Alta"])
        try child.save()
        expect(try draft.names("Stop"), is: ["Bodø", "Alta", "Vardø"])
        expect(try graph.names("Stop"), is: ["Bodø"])
        try draft.call("context/rollback")
        expect(try child.names("Stop"), is: ["Bodø"])
        expect(try draft.hasChanges(), is: false)
    }

    @Test func aFailedSaveKeepsTheEdits() throws {
        for context in [try draft.open("child"), draft] {
            try context.set(stop, ["nights": 0, "name": "Narvik"])
            #expect(try context.expectError(.validation, "context/save").fields == ["nights"])
            expect(try context.value(stop, "nights"), is: 0)
            try context.set(stop, ["nights": 2])
            try context.save()
        }
        expect(try graph.values(stop), has: ["name": "Narvik", "nights": 2])
    }

    @Test func onlyARootChecksUniqueness() throws {
        let child = try draft.open("child")
        try child.add("Trip", "North")
        try child.save()
        try draft.expectError(.conflict, "context/save")
        expect(try draft.names("Trip"), is: ["North", "North"])
    }

    @Test func aWrongKeyOrTypeIsRefusedAtOnce() throws {
        try draft.expectInvalid("days", creating: "Stop", ["days": 1])
        try draft.expectInvalid("nights", creating: "Stop", ["nights": "one"])
        try draft.expectError(.notFound, "object/update", ["id": stop, "values": ["trip": .unusedID]])
        expect(try draft.hasChanges(), is: false)
    }

    @Test func refreshDropsOneObjectsEdits() throws {
        try draft.set(stop, ["nights": 3, "trip": .null])
        try draft.set(trip, ["name": "South"])
        expect(try draft.call("object/refresh", ["id": stop])["object"]["values"], has: ["nights": 1, "trip": trip])
        expect(try draft.values(trip, select: ["name", "stops"]), is: ["name": "South", "stops": [stop]])
    }

    @Test func aPredicateDeleteTakesWhatMatchedWhenItWasAsked() throws {
        expect(try draft.call("object/delete", ["entity": "Stop", "predicate": "nights == 1"])["deleted"], is: 1)
        try graph.add("Stop", "Alta", ["nights": 1])
        try draft.save()
        expect(try graph.names("Stop"), is: ["Alta"])
    }

    @Test func viewsShowPendingEditsAndTheirCascades() throws {
        let (saved, own, childs) = (try graph.watch("Stop"), try draft.watch("Stop"), try draft.open("c").watch("Stop"))
        expect(try draft.delete(trip), is: 2)
        expect(own.rows, is: [])
        expect(childs.rows, is: [])
        expect(own.revision, is: saved.revision)
        try draft.call("context/rollback")
        expect(own.rows, is: saved.rows)
        expect(childs.rows, is: saved.rows)
        #expect(saved.pushes.isEmpty)
    }

    @Test func closingDropsEditsChildrenAndTheirViews() throws {
        let child = try draft.open("child")
        let view = try child.watch("Stop")
        try draft.add("Stop", "Alta")
        try draft.call("context/close")
        #expect(view.error?.code == .notFound)
        try child.expectError(.notFound, "context/status")
        try draft.expectError(.notFound, "object/fetch", ["entity": "Stop"])
        expect(try graph.open("draft").names("Stop"), is: ["Bodø"])
    }

    @Test func badOpens() throws {
        try draft.expectError(.conflict, "context/open")
        try graph.server.expectError(.notFound, "context/open", ["contextId": "child", "parentId": "nobody"])
    }

    @Test func pendingEditsNeitherHoldNorNeedTheLock() throws {
        let file = try StoreFile()
        let context = try GraphClient(Self.model, file: file).open("draft")
        try context.add("Trip", "Before")
        try file.whileLocked {
            try context.add("Trip", "During")
            expect(try context.names("Trip"), is: ["Before", "During"])
        }
        let other = try GraphClient(Self.model, file: file)
        try other.add("Trip", "Elsewhere")
        try context.save()
        expect(try other.names("Trip"), is: ["Elsewhere", "Before", "During"])
    }
}
