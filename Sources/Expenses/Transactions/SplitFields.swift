import Basics
import Methods

/// A split as a client writes it.
package struct SplitFields: Decodable, NamesCategory {
    var amount: Unchecked<Amount>
    var direction: Unchecked<Direction>?
    var categoryId: Patch<Unchecked<RecordID>>
    var categoryName: Patch<String>
    var notes: String?

    /// Nil once a problem is noted.
    func split(at index: Int, of transaction: Transaction, _ catalog: Catalog, _ problems: inout Problems) throws
        -> Split?
    {
        let place = "splits[\(index)]"
        let currency = catalog.account(transaction.accountID).currency
        let magnitude = try problems.read("\(place).amount") { try amount.value().positiveMinorUnits(in: currency) }
        let direction = try problems.read("\(place).direction", self.direction) ?? transaction.direction
        let notes = try problems.read("\(place).notes") { try self.notes?.limited(to: TextLimit.notes) }
        let category = try catalog.category(in: self).value
        return magnitude.map { Split(amount: direction.signed($0), categoryID: category?.id, notes: notes) }
    }
}

/// A split as a front end sees it. It can be sent back as it is.
package struct SplitView: Codable, Equatable, Sendable {
    package let amount: Money
    package let direction: Direction
    package let categoryId: RecordID?
    package let categoryName: String?
    package let notes: String?

    init(_ split: Split, currency: Currency, in catalog: Catalog) {
        amount = Money(split.amount.magnitude, in: currency)
        direction = Direction(ofSigned: split.amount)
        categoryId = split.categoryID
        categoryName = split.categoryID.flatMap(catalog.category)?.name
        notes = split.notes
    }
}
