import Foundation
import Testing

struct ViewClockTests {
    @Test func aPredicateWithNowIsPushedAsTimePasses() throws {
        let graph = try GraphClient(Harbour.model)
        let view = try graph.watch("Ship", ["predicate": "seen < now()"])
        // On a busy machine the moment may pass before the save does, which would show nothing about the clock.
        for seconds in [1.5, 5, 30] {
            let ship = try graph.add(
                "Ship", "Tern", ["seen": .string(Date(timeIntervalSinceNow: seconds).ISO8601Format())])
            let saved = try graph.server.call("store/info")["revision"]
            guard view.rows == [] else {
                try graph.delete(ship)
                continue
            }
            try graph.server.waitUntil { view.rows != [] }
            expect(view.rows.each("id"), is: [ship])
            expect(view.revision, is: saved)
            return
        }
        Issue.record("The ship was always in the view from the start")
    }
}
