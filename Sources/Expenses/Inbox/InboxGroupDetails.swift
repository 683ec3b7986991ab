import Basics

/// What is shown of an inbox group, apart from its suggestion.
struct InboxGroupDetails {
    static let mostListed = 100

    /// Newest first.
    let transactionIDs: [RecordID]
    let totals: [Totals]
    /// The payee as the newest transaction spells it, and whatever else all the transactions have in common.
    let purchase: Purchase

    init(of group: Inbox.Group, from reader: any InboxReader, in catalog: Catalog) throws {
        let items = group.items
        let newest = try reader.labels(of: items.suffix(Self.mostListed).reversed().map(\.place.key))
        transactionIDs = newest.map(\.id)
        totals = Self.totals(of: items, in: catalog)
        let amounts = items.lazy.map { catalog.account($0.accountID).currency.faceValue(of: $0.moneyIn - $0.moneyOut) }
        purchase = Purchase(
            payee: Payee(newest.first?.text ?? ""), accountID: items.lazy.map(\.accountID).commonValue,
            amount: amounts.commonValue.map { Int64(clamping: $0.magnitude) },
            direction: items.lazy.map { $0.moneyIn > $0.moneyOut ? Direction.in : .out }.commonValue)
    }

    private static func totals(of items: [Inbox.Item], in catalog: Catalog) -> [Totals] {
        let byCurrency = Dictionary(grouping: items, by: \.accountID).map { (catalog.account($0).currency, $1) }
        return Dictionary(byCurrency, uniquingKeysWith: +).sorted { $0.key.code < $1.key.code }.map { currency, own in
            Totals(
                spent: own.reduce(0) { $0 + Int128($1.moneyOut) }, income: own.reduce(0) { $0 + Int128($1.moneyIn) },
                in: currency)
        }
    }
}

extension Collection where Element: Equatable {
    /// Nil unless all are equal.
    fileprivate var commonValue: Element? {
        first.flatMap { first in allSatisfy { $0 == first } ? first : nil }
    }
}
