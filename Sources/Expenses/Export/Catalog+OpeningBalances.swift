extension Catalog {
    /// The accounts whose opening balances belong in an export, which must have all of their history up to its end.
    func accounts(openedIn selection: Selection) -> [Account] {
        guard selection.isWholeDaysOfAccounts, selection.startDate == nil else { return [] }
        let selected = selection.accountIDs?.map(account) ?? accounts
        return selected.filter { $0.openingBalance != 0 }
    }
}
