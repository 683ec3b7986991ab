/// Storage for every expense service.
package typealias ExpenseRepository = AccountRepository & BudgetRepository & BulkEditRepository & CategoryRepository
    & ReceiptRepository & TagRepository & TitleRepository & TransferRepository
