import Expenses
import Methods

extension RPCMethod {
    /// The methods of an expense store.
    package static func expenses(_ repository: any ExpenseRepository) -> [RPCMethod] {
        let transactions = TransactionService(repository)
        let categories = CategoryService(repository)
        let settings = SettingsService(repository)
        let accounts = AccountService(repository)
        let transfers = TransferService(repository)
        let receipts = ReceiptService(repository)
        let tags = TagService(repository)
        let budgets = BudgetService(repository)
        let rules = RuleService(repository)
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
            .write(
                "transaction/updateWhere", "Changes every transaction that a filter matches.",
                BulkEditService(repository).update),
            .query(
                "transaction/suggest", "Past titles that start with a prefix.",
                TitleSuggestionService(repository).suggest),
            .write("account/create", "Adds an account.", accounts.create),
            .write("account/update", "Changes the given fields of an account.", accounts.update),
            .write("account/delete", "Deletes an account that has no transactions.", accounts.delete),
            .query("account/list", "Every account, with its balances.", accounts.list),
            .write("transfer/create", "Moves money between two accounts.", transfers.create),
            .write("transfer/link", "Makes two transactions the legs of a transfer.", transfers.link),
            .write("transfer/unlink", "Makes the legs of a transfer ordinary transactions.", transfers.unlink),
            .query("transfer/suggestions", "Pairs of transactions that look like a transfer.", transfers.suggestions),
            .write("receipt/attach", "Stores a file with a transaction.", receipts.attach),
            .read("receipt/read", "A receipt's bytes.", receipts.read),
            .write("receipt/delete", "Deletes a receipt.", receipts.delete),
            .query("tag/list", "Every tag, with its count.", tags.list),
            .write("tag/rename", "Renames a tag, or merges it into another.", tags.rename),
            .write("tag/delete", "Takes a tag off every transaction.", tags.delete),
            .query("report/spending", "Spending and income, by one or two keys.", ReportService(repository).spending),
            .write("budget/set", "Sets or ends a category's monthly budget.", budgets.set),
            .query("budget/status", "Each budget against one month's spending.", budgets.status),
            .write("rule/create", "Adds a rule for imported rows.", rules.create),
            .write("rule/update", "Changes or moves a rule.", rules.update),
            .write("rule/delete", "Deletes a rule.", rules.delete),
            .query("rule/list", "The rules, in the order they are tried.", rules.list),
            .write("rule/apply", "Runs the rules on stored transactions.", isSaved: \.isSaved, rules.apply),
            .longAction("import/run", "Adds what is new in a bank file.") {
                (params: Joined<ImportService.Params, Upload>, activity) in
                try ImportService(repository).run(params.first, params.second, activity: activity)
            },
            .longAction("export/run", "Writes transactions as CSV or as a journal.") { params, activity in
                try repository.read { try ExportService(repository).run(params, activity: activity) }
            },
        ]
    }
}
