extension Catalog {
    /// The accounts whose opening balances belong in an export, which must have all of their history up to its end.
    func accounts(openedIn selection: Selection) -> [Account] {
        var rest = selection
        (rest.accountID, rest.endDate) = (nil, nil)
        guard rest == Selection() else { return [] }
        let selected = selection.accountID.map { [account($0)] } ?? accounts
        return selected.filter { $0.openingBalance != 0 }
    }
}
