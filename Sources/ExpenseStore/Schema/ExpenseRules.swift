import Expenses
import ObjectGraph
import SQLite

/// The rules about money that span rows. The graph checks them on whatever a save or an undo touched.
enum ExpenseRules {
    static var transaction: [Rule] {
        let lacksCategory: SQL = """
            (SELECT max(require_category) FROM settings) AND object.transfer_key IS NULL AND coalesce(
              (SELECT max(category_key IS NULL) FROM splits WHERE transaction_key = object.key), object.category_key IS NULL)
            """
        func otherLeg(_ condition: SQL) -> SQL {
            """
            object.transfer_key NOTNULL
              AND EXISTS (SELECT 1 FROM transactions AS other WHERE other.key = object.transfer_key AND \(condition))
            """
        }
        let sameCurrency: SQL = """
            (SELECT count(DISTINCT currency) FROM accounts WHERE key IN (object.account_key, other.account_key)) = 1
            """
        let hasSplits: SQL = "EXISTS (SELECT 1 FROM splits WHERE transaction_key = object.key)"
        return [
            Rule(field: "categoryId", reason: Settings.missingCategoryReason, violation: lacksCategory, on: [.save]),
            Rule(
                field: "direction", reason: "must be opposite in the two legs of a transfer",
                violation: otherLeg("(other.amount > 0) = (object.amount > 0)")),
            Rule(
                field: "accountId", reason: "must differ between the two legs of a transfer",
                violation: otherLeg("other.account_key = object.account_key")),
            Rule(
                field: "amount", reason: "must be equal in both legs of a transfer within one currency",
                violation: otherLeg("abs(other.amount) <> abs(object.amount) AND \(sameCurrency)")),
            Rule(
                field: "splits", reason: "must be empty in a leg of a transfer",
                violation: "object.transfer_key NOTNULL AND \(hasSplits)"),
            // A write checks these where it changes them, so that what plain SQL left does not block other edits.
            Rule(
                field: "splits", reason: "do not add up to the transaction",
                violation: "(SELECT sum(amount) FROM splits WHERE transaction_key = object.key) <> object.amount",
                on: [.undo, .check]),
            Rule(
                field: "categoryId", reason: "is set on a split transaction",
                violation: "object.category_key NOTNULL AND \(hasSplits)",
                on: [.undo, .check]),
            Rule(
                field: "accountId", reason: "has another currency now",
                violation: currencyChanged("object.account_key"), on: [.undo]),
        ]
    }

    static var category: [Rule] {
        let isOwnAncestor: SQL = """
            object.key IN (WITH RECURSIVE above(key) AS (
              SELECT object.parent_key UNION SELECT parent_key FROM categories JOIN above USING (key)) SELECT key FROM above)
            """
        return [
            Rule(
                field: "parentId", reason: "puts the category under itself", violation: isOwnAncestor,
                on: [.undo, .check])
        ]
    }

    static var account: [Rule] {
        let isInUse: SQL = "EXISTS (SELECT 1 FROM transactions WHERE account_key = object.key)"
        return [
            Rule(
                field: "currency", reason: "is fixed, as the account has transactions",
                violation: "\(currencyChanged("object.key")) AND \(isInUse)", on: [.undo])
        ]
    }

    /// Minor units mean something else in another currency, so an undo must not carry them across such a change.
    private static func currencyChanged(_ account: SQL) -> SQL {
        """
        EXISTS (SELECT 1 FROM outlay_old_accounts AS was JOIN accounts AS now USING (key)
          WHERE key = \(account) AND was.revision >= \(Reversal.startRevision) AND was.currency <> now.currency)
        """
    }

    /// What the services see to for Outlay's own writes.
    static var plainSQLTriggers: [Trigger] {
        [
            Trigger(
                "default_account", before: .delete, on: "accounts",
                when: ["OLD.key = \(literal: ExpenseModel.defaultAccountKey)"],
                [Trigger.refuse("the default account cannot be deleted")]),
            Trigger(
                "fixed_currency", before: .update, on: "accounts",
                when: [Trigger.isOtherProgram, "NEW.currency <> OLD.currency"],
                [
                    Trigger.refuse(
                        "an account's currency is fixed once it has transactions",
                        if: "EXISTS (SELECT 1 FROM transactions WHERE account_key = OLD.key)")
                ]),
            Trigger(
                "lift_children", before: .delete, on: "categories", when: [Trigger.isOtherProgram],
                ["UPDATE categories SET parent_key = OLD.parent_key WHERE parent_key = OLD.key AND key <> OLD.key"]),
        ]
    }
}
