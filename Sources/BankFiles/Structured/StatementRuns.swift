import Basics

/// Sorts a file's statements into runs, in which each opens where another closed. Like rows within a run are payments of
/// their own, while like rows in two runs are one payment that both report.
///
/// Of statements from 100 to 90, from 90 to 80 and from 100 to 80, the first two are one run and the third another.
struct StatementRuns {
    struct Place {
        /// The index of one of the run's statements.
        var run: Int32
        /// False if it has no balances to tell whether it follows on from another or repeats it.
        var isCertain = true
    }

    private struct Point: Hashable {
        let account: Int
        let amount: Int64
        var date: Day?
    }

    /// For each statement, an earlier one of its run, or else itself.
    private var links: [Place] = []
    /// The statements with which the runs so far start and end, by their outer balances.
    private var starts: [Point: Int32] = [:]
    private var ends: [Point: (statement: Int32, date: Day?)] = [:]
    private var seenOpenings = Set<Point>()
    private var seenIdentities = Set<Int>()

    /// For each statement, in the file's order.
    var places: [Place] {
        var places = links
        for index in places.indices { places[index].run = places[Int(places[index].run)].run }
        return places
    }

    mutating func add(_ balances: StatedBalances, identity: String?, account: Int) {
        let own = Int32(clamping: links.count)
        links.append(Place(run: own))
        if let identity {
            let whole = "\(account) \(balances.closing?.amount ?? 0) \(identity)"
            let isCopy = !seenIdentities.insert(whole.hashValue).inserted
            if isCopy { return }
        }
        guard let opening = balances.opening, let closing = balances.closing else {
            links[Int(own)].isCertain = false
            return
        }
        let start = Point(account: account, amount: opening.amount)
        let end = Point(account: account, amount: closing.amount)
        // A balance may come back to where it was, and a statement of the whole time then seems to follow on.
        let opensAgain = !seenOpenings.insert(Point(account: account, amount: opening.amount, date: opening.date))
            .inserted
        let (opened, lastClosed) = (opening.date ?? .latest, ends[start]?.date ?? .earliest)
        let startsOver = opensAgain && opened < lastClosed
        let before = startsOver ? nil : ends.removeValue(forKey: start)?.statement
        let after = start == end || opensAgain ? nil : starts[end]

        if let before { join(own, before) } else { starts[start] = own }
        if let after, first(inRunOf: after) != first(inRunOf: own) {
            join(own, after)
            starts[end] = nil
        } else {
            ends[end] = (own, closing.date)
        }
    }

    private mutating func first(inRunOf statement: Int32) -> Int32 {
        var first = statement
        while links[Int(first)].run != first { first = links[Int(first)].run }
        links[Int(statement)].run = first
        return first
    }

    private mutating func join(_ one: Int32, _ other: Int32) {
        let (left, right) = (first(inRunOf: one), first(inRunOf: other))
        links[Int(max(left, right))].run = min(left, right)
    }
}
