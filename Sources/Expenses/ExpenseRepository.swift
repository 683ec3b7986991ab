/// Storage for every expense service.
package typealias ExpenseRepository = AccountRepository & BudgetRepository & BulkEditRepository & CategoryRepository
    & ExportRepository & ImportRepository & ReceiptRepository & TagRepository & TitleRepository & TransferRepository
