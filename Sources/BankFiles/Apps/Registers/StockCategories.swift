/// The categories that an app comes with, for an export that gives only a category's name and not what it means.
struct StockCategories {
    let income: Set<String>
    /// Each leg of a transfer has one of these, and nothing that names the other leg.
    let transfers: Set<String>

    /// Gives a row its category, and marks it if that means a transfer.
    func file(_ row: inout StatementRow, under name: String, _ cells: RegisterCells) {
        guard transfers.contains(name) else {
            row.category = cells.category(name, isIncome: income.contains(name) ? true : nil)
            return
        }
        // Legs that stay unlinked keep the category, where those going in offset those going out.
        row.category = cells.category(name, isIncome: false)
        row.transfer = StatementRow.Transfer()
    }
}
