import Expenses

extension RPCMethod {
    /// The methods of an expense store.
    package static func expenses(_ repository: any ExpenseRepository) -> [RPCMethod] {
        let transactions = TransactionService(repository)
        let categories = CategoryService(repository)
        let settings = SettingsService(repository)
        return [
            .write("transaction/create", "Records money going out or coming in.", transactions.create),
            .read("transaction/get", "One transaction.", transactions.get),
            .write("transaction/update", "Changes the given fields of a transaction.", transactions.update),
            .write(
                "transaction/assignCategory", "Puts transactions in a category, or none.", transactions.assignCategory),
            .write("transaction/delete", "Deletes transactions: all or none.", transactions.delete),
            .query("transaction/list", "A page of transactions, with totals.", ExpenseListService(repository).list),
            .write("category/create", "Adds a category.", categories.create),
            .write("category/update", "Changes the given fields of a category.", categories.update),
            .write("category/delete", "Deletes a category, with a rule for its transactions.", categories.delete),
            .query("category/list", "Every category, with its count and totals.", CategoryListService(repository).list),
            .query("category/detail", "One category's transactions.", CategoryDetailService(repository).detail),
            .query(
                "category/picker", "The categories to choose from for a transaction.",
                CategoryPickerService(repository).picker),
            .read("settings/get", "The store's settings.", settings.get),
            .write("settings/update", "Changes the given settings.", settings.update),
        ]
    }
}
