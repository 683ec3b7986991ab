/// Holds the movements of one account against its balances, under any convention of signs.
///
/// It tries the rows in each order that their dates allow, and then each `DayOrder`. A file whose rows have no balance
/// is held against the figures above and below them.
struct AccountCheck {
    /// In the file's order.
    private let movements: [Movement]
    private let figures: StatedFigures
    /// One value if the dates show the order, and both if not.
    private let newestFirstOptions: [Bool]
    private let days: ClosedRange<Int32>
    private let isRunning: Bool
    private let statesBalances: Bool

    /// `areDaysCertain` is false while the date order is in doubt.
    init(_ movements: [Movement], figures: StatedFigures, areDaysCertain: Bool) {
        self.movements = movements
        self.figures = figures
        let rowDays = movements.lazy.filter(\.isTransaction).map(\.place.day)
        days = (rowDays.min() ?? 0)...(rowDays.max() ?? 0)
        let trend = zip(rowDays, rowDays.dropFirst()).reduce(0) { $0 + Int(($1.1 - $1.0).signum()) }
        newestFirstOptions = areDaysCertain && trend != 0 ? [trend < 0] : [false, true]
        isRunning = movements.contains { $0.isTransaction && $0.balance != nil }
        statesBalances = isRunning || !figures.all.isEmpty || movements.contains(where: \.statesBalance)
    }

    func fit(_ signs: SignConvention, isOwed: Bool) -> BalanceFit {
        var best: BalanceFit?
        for isNewestFirst in newestFirstOptions where best?.isPerfect != true {
            let fit = fit(of: steps(signs, isNewestFirst: isNewestFirst), isOwed: isOwed)
            if fit.score > best?.score ?? .min { best = fit }
        }
        best?.isRunning = isRunning
        return best ?? BalanceFit()
    }

    private func fit(of steps: [Step], isOwed: Bool) -> BalanceFit {
        var best = BalanceFit()
        if statesBalances {
            let enclosed = enclosing(steps, isOwed: isOwed)
            best = BalanceWalk.fit(of: enclosed, isOwed: isOwed)
            for order in DayOrder.allCases where isRunning && !best.isPerfect {
                guard let arranged = order.arrange(enclosed, isOwed: isOwed) else { continue }
                let fit = BalanceWalk.fit(of: arranged, isOwed: isOwed)
                if fit.score > best.score { best = fit }
            }
        }
        if isRunning || best.isPerfect { return best }
        return BalanceRows.fit(of: steps, isOwed: isOwed) ?? figures.fit(of: steps, isOwed: isOwed) ?? best
    }

    /// Oldest first.
    private func steps(_ signs: SignConvention, isNewestFirst: Bool) -> [Step] {
        var steps = movements.compactMap { $0.step(signs, isRunning: isRunning) }
        if isNewestFirst { steps.reverse() }
        // The opening balance may be printed first and the closing one last, whichever way the rows run.
        let startsWithClosing = label(at: isNewestFirst ? movements.last : movements.first) == .closingBalance
        let endsWithOpening = label(at: isNewestFirst ? movements.first : movements.last) == .openingBalance
        let top = startsWithClosing && steps.first?.isRow == false ? [steps.removeFirst()] : []
        if endsWithOpening, steps.last?.isRow == false { steps.insert(steps.removeLast(), at: 0) }
        return top.isEmpty ? steps : steps + top
    }

    private func label(at movement: Movement?) -> SummaryLabel? {
        if case .summary(let label) = movement?.place.kind { label } else { nil }
    }

    /// Adds the labelled figures as steps. Beside a running balance they may be of some other day, such as that of the
    /// download, so there only an opening balance that leads to the first row is added.
    private func enclosing(_ steps: [Step], isOwed: Bool) -> [Step] {
        let opening = figures.opening(before: days).map { Step.balance($0.value, line: $0.line, day: days.lowerBound) }
        if isRunning {
            guard let opening, let first = steps.first,
                BalanceWalk.fit(of: [opening, first], isOwed: isOwed).isPerfect
            else { return steps }
            return [opening] + steps
        }
        let closing = figures.closing(after: days).map {
            Step.balance($0.value, line: $0.line, day: $0.day ?? days.upperBound)
        }
        return [opening].compactMap { $0 } + steps + [closing].compactMap { $0 }
    }

    /// For amounts without signs: the side of each row whose amount is just the change in the balance held.
    func sidesShownByBalance() -> [(line: Int, side: Side)] {
        guard isRunning else { return [] }
        let readings = newestFirstOptions.map { sidesShownByBalance(isNewestFirst: $0) }
        let most = readings.map(\.count).max()
        let best = readings.filter { $0.count == most }
        return best.count == 1 ? best[0] : []
    }

    private func sidesShownByBalance(isNewestFirst: Bool) -> [(line: Int, side: Side)] {
        var sides: [(line: Int, side: Side)] = []
        var previous = figures.opening(before: days)?.value
        for index in movements.indices {
            let movement = movements[isNewestFirst ? movements.count - 1 - index : index]
            guard let balance = movement.balance else { continue }
            if let previous, let magnitude = movement.amount?.magnitude, magnitude != 0 {
                let change = balance - previous + abs(movement.fee)
                if abs(change) == magnitude { sides.append((movement.line, change < 0 ? .debit : .credit)) }
            }
            previous = balance
        }
        return sides
    }
}

extension Movement {
    /// Nil if it has no part in the balance.
    fileprivate func step(_ signs: SignConvention, isRunning: Bool) -> Step? {
        var step = Step(line: place.line, day: place.day, amount: signs.effect(of: self), balance: balance)
        step.hasFee = fee != 0
        switch place.kind {
        case .transaction:
            return step
        case .undated:
            // It shares the date above it only if it has a place in the running balance.
            return isRunning && balance != nil ? step : nil
        case .pending, .cancelled, .refunded, .neutral:
            step.isDoubtful = true
            return step.amount == nil ? nil : step
        case .summary(.total):
            // A row that shares the date above it may be from a shop called "Total".
            step.isDoubtful = true
            return step.amount != nil && balance != nil ? step : nil
        case .summary:
            let written = amount.map { signs.side(of: self) == .debit ? -$0.magnitude : $0.signed }
            return (balance ?? written).map { .balance($0, line: place.line, day: place.day) }
        }
    }
}
