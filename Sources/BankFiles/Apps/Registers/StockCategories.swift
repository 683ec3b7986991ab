import Basics

/// The categories that an app comes with, for an export that gives only a category's name and not what it means.
struct StockCategories {
    let income: Set<String>
    /// Each leg of a transfer has one of these, and nothing that names the other leg.
    let transfers: Set<String>
    /// Money that is neither spent nor earned, but has no other leg in the file.
    let oneSided: Set<String>

    /// Those of Mint's and Monarch's categories of spending in which money often comes back.
    private static let spending = WordSet(
        """
        Air Travel, Amusement, ATM Fee, Auto & Transport, Auto Insurance, Auto Maintenance, Auto Payment, Baby Supplies,
        Babysitter & Daycare, Bank Fee, Bills & Utilities, Books, Charity, Child Activities, Clothing, Coffee Shops,
        Dentist, Doctor, Education, Electronics & Software, Entertainment, Eyecare, Federal Tax, Fees & Charges,
        Finance Charge, Furnishings, Gas & Electric, Gas & Fuel, Groceries, Gym, Hair, Health & Fitness, Health Insurance,
        Hobbies, Home, Home Improvement, Home Insurance, Home Phone, Home Services, Home Supplies, Hotel, Internet,
        Internet & Cable, Kids, Kids Activities, Late Fee, Lawn & Garden, Local Tax, Medical, Mobile Phone, Mortgage & Rent,
        Movies & DVDs, Music, Newspapers & Magazines, Office Supplies, Parking, Personal Care, Pet Food & Supplies, Pets,
        Pharmacy, Property Tax, Public Transportation, Rental Car & Taxi, Restaurants, Restaurants & Bars, Sales Tax,
        Service & Parts, Service Fee, Shipping, Shopping, Sporting Goods, Sports, State Tax, Taxes, Television, Toys, Travel,
        Travel & Vacation, Tuition, Utilities, Vacation, Veterinary
        """)

    /// Gives a row its category, and marks it if that means a transfer or a refund.
    func file(_ row: inout StatementRow, under name: String, _ cells: RegisterCells) {
        guard transfers.contains(name) || oneSided.contains(name) else {
            row.category = cells.category(name, isIncome: income.contains(name) ? true : nil)
            row.isRefund = row.amount > 0 && Self.spending.contains(name)
            return
        }
        // Legs that stay unlinked keep the category, where those going in offset those going out.
        row.category = cells.category(name, isIncome: false)
        // No other row has this key, so none is taken for the other leg.
        row.transfer = StatementRow.Transfer(key: oneSided.contains(name) ? "line \(row.line)" : nil)
    }
}
