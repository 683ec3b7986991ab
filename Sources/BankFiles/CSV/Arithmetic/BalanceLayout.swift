/// The ways in which banks depart from a balance after each row, in order. Each can be put back into that form.
enum BalanceLayout: CaseIterable {

    /// Every row has the balance at the end of its day, or only one of them does.
    case closingBalances
    /// Each row has its own balance, but they are in any order.
    case shuffled

    /// Each row has the balance from before it.
    case openingBalances

    /// Nil if that changes nothing.
    func arrange(_ steps: [Step], isOwed: Bool) -> [Step]? {
        if self == .openingBalances { return steps.map { Self.withBalanceAfter($0, isOwed: isOwed) } }
        var arranged: [Step] = []
        arranged.reserveCapacity(steps.count)
        var hasLongDay = false
        var rest = steps[...]
        while let first = rest.first {
            let day = first.isRow ? rest.prefix { $0.isRow && $0.day == first.day } : rest.prefix(1)
            rest = rest.dropFirst(day.count)
            hasLongDay = hasLongDay || day.count > 1
            if day.count == 1 {
                arranged += day
            } else if self == .closingBalances {
                arranged += Self.withBalanceLast(day)
            } else {
                arranged += Self.chained(day, from: arranged.last?.balance, next: rest.first, isOwed: isOwed)
            }
        }
        return hasLongDay ? arranged : nil
    }

    private static func withBalanceAfter(_ step: Step, isOwed: Bool) -> Step {
        guard let before = step.balance, let amount = step.amount else { return step }
        var moved = step
        moved.balance = isOwed ? before - amount : before + amount
        return moved
    }

    private static func withBalanceLast(_ day: ArraySlice<Step>) -> [Step] {
        let balances = Set(day.compactMap(\.balance))
        guard balances.count == 1, let balance = balances.first, let last = day.last else { return Array(day) }
        var rows = Array(day)
        for index in rows.indices { rows[index].balance = nil }
        return rows + [.balance(balance, line: last.line, day: last.day)]
    }

    /// Orders the rows so that each starts from the balance that the one before ends with.
    private static func chained(_ day: ArraySlice<Step>, from opening: Int64?, next: Step?, isOwed: Bool) -> [Step] {
        func balanceBefore(_ step: Step) -> Int64? {
            guard let balance = step.balance, let amount = step.amount else { return nil }
            return isOwed ? balance + amount : balance - amount
        }
        var rowsByStart: [Int64: [Step]] = [:]
        var surplus: [Int64: Int] = [:]
        for step in day.reversed() {
            guard let before = balanceBefore(step), let after = step.balance else { continue }
            rowsByStart[before, default: []].append(step)
            surplus[before, default: 0] += 1
            surplus[after, default: 0] -= 1
        }
        // The day starts at the balance that is left more often than it is reached. If there is none, it ends where it
        // began.
        let starts = surplus.filter { $0.value > 0 }.keys
        guard starts.count <= 1, let start = starts.first ?? opening ?? next.flatMap(balanceBefore) else {
            return Array(day)
        }

        // Hierholzer's algorithm, since a purchase and its refund lead back to a balance that was passed before.
        var path: [Step] = []
        var finished: [Step] = []
        while true {
            if let step = rowsByStart[path.last?.balance ?? start]?.popLast() {
                path.append(step)
            } else if let step = path.popLast() {
                finished.append(step)
            } else {
                break
            }
        }
        guard rowsByStart.values.allSatisfy(\.isEmpty) else { return Array(day) }
        return day.filter { balanceBefore($0) == nil } + finished.reversed()
    }
}
