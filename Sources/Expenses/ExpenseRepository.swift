/// Storage for every expense service.
package typealias ExpenseRepository = TransactionRepository & CategoryRepository & SettingsRepository
