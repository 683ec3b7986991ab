import Expenses
import ObjectGraph
import SQLite

/// The rules about money that span rows. The graph checks them on whatever a save or an undo touched.
enum ExpenseRules {
    static var transaction: [Constraint] {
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
        let isUnbalanced: SQL = "(SELECT sum(amount) FROM splits WHERE transaction_key = object.key) <> object.amount"
        let hasSplits: SQL = "EXISTS (SELECT 1 FROM splits WHERE transaction_key = object.key)"
        return [
            Constraint(
                field: "categoryId", reason: Settings.missingCategoryReason, violation: lacksCategory, on: [.save]),
            Constraint(
                field: "direction", reason: "must be opposite in the two legs of a transfer",
                violation: otherLeg("(other.amount > 0) = (object.amount > 0)")),
            Constraint(
                field: "accountId", reason: "must differ between the two legs of a transfer",
                violation: otherLeg("other.account_key = object.account_key")),
            Constraint(
                field: "amount", reason: "must be equal in both legs of a transfer within one currency",
                violation: otherLeg("abs(other.amount) <> abs(object.amount) AND \(sameCurrency)")),
            Constraint(
                field: "splits", reason: "must be empty in a leg of a transfer",
                violation: "object.transfer_key NOTNULL AND \(hasSplits)"),
            Constraint(
                field: "tags", reason: "may hold at most \(Tag.mostPerTransaction) tags",
                violation:
                    "(SELECT count(*) FROM transaction_tags WHERE transaction_key = object.key) > \(Tag.mostPerTransaction)",
                on: [.save]),
            Constraint(
                field: "accountId", reason: "has another currency now",
                violation: currencyDiffers(of: "object.account_key", fromLogged: "ASC"), on: [.undo]),
        ]
            // A write checks these where it changes them, so that what plain SQL left blocks no other edit. Nor does it
            // block the return of a transaction that was deleted in that state.
            + [
                (field: "splits", reason: "do not add up to the transaction", violation: isUnbalanced),
                ("categoryId", "is set on a split transaction", "object.category_key NOTNULL AND \(hasSplits)"),
            ].flatMap { field, reason, violation in
                [
                    Constraint(field: field, reason: reason, violation: violation, on: [.check]),
                    Constraint(
                        field: field, reason: reason,
                        violation: "\(violation) AND NOT \(Reversal.bringsBack("object.key", in: "transactions"))",
                        on: [.undo]),
                ]
            }
    }

    static var category: [Constraint] {
        let isOwnAncestor: SQL = """
            object.key IN (WITH RECURSIVE above(key) AS (
              SELECT object.parent_key UNION SELECT parent_key FROM categories JOIN above USING (key)) SELECT key FROM above)
            """
        return [
            Constraint(
                field: "parentId", reason: "puts the category under itself", violation: isOwnAncestor,
                on: [.undo, .check])
        ]
    }

    static var account: [Constraint] {
        let isInUse: SQL = "EXISTS (SELECT 1 FROM transactions WHERE account_key = object.key)"
        return [
            Constraint(
                field: "currency", reason: "is fixed, as the account has transactions",
                violation: "\(currencyDiffers(of: "object.key", fromLogged: "DESC")) AND \(isInUse)", on: [.undo])
        ]
    }

    /// Minor units mean something else in another currency, so an undo must not carry them across such a change.
    /// The first row logged since the step began has the currency from before it; the last, that from before the undo.
    private static func currencyDiffers(of account: SQL, fromLogged order: SQL) -> SQL {
        """
        (SELECT currency FROM outlay_old_accounts WHERE key = \(account) AND revision >= \(Reversal.startRevision)
          ORDER BY revision \(order) LIMIT 1) <> (SELECT currency FROM accounts WHERE key = \(account))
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
