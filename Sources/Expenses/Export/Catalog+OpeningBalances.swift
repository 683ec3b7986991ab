extension Catalog {
    /// The accounts whose opening balances belong in an export, which must have all of their history up to its end.
    func accounts(openedIn selection: Selection) -> [Account] {
        var rest = selection
        (rest.accountID, rest.endDate) = (nil, nil)
        guard rest == Selection() else { return [] }
        return accounts.filter { $0.openingBalance != 0 && $0.id == selection.accountID ?? $0.id }
    }
}
