import { address } from "../../../app/router.js";

import { button } from "../../../components/button.js";
import { Dialog } from "../../../components/dialog.js";
import { live } from "../../../components/live.js";
import { notice } from "../../../components/notice.js";
import { changedMembers, deleteButton, showForm } from "../../../forms/form.js";
import { accounts, openAccounts } from "../../../server/books.js";
import { View } from "../../../server/view.js";
import { addTransfer } from "../../accounts/transfer-editor.js";
import { transactionFields } from "./fields.js";

/** @param {Outlay.Transaction} [model] One to copy, but for what belongs to that one payment. */
export async function addTransaction(model) {
  await accounts.loaded();
  const accountId = model?.accountId ?? address.value.params.get("accountId") ?? undefined;
  const ofOnePayment = { id: undefined, date: undefined, status: undefined, postedDate: null, bankTitle: null };
  const fields = transactionFields({ ...model, ...ofOnePayment, accountId, reconciliationId: null, receipts: [] });
  // With an id of its own, saving again after a lost connection adds nothing twice.
  const id = crypto.randomUUID();

  /** @returns {Operation[]} */
  const create = () => [...fields.creations(), { method: "transaction/create", params: { id, ...fields.params() } }];

  const dialog = new Dialog("New transaction");
  const transferInstead = () => {
    dialog.close();
    addTransfer(accountId);
  };
  await showForm(dialog, {
    ...fields.form,
    checked: create,
    operations: () => [...create(), ...fields.receiptChanges(id)],
    otherActions: openAccounts().length > 1 && button("Transfer instead", transferInstead, { look: "quiet" }),
  });
}

/** @param {Outlay.Transaction} transaction */
export async function editTransaction(transaction) {
  const { id, transferId } = transaction;
  const dialog = new Dialog("Edit transaction");
  const fields = transactionFields(transaction);
  const before = fields.params();
  const stored = new View(dialog.signal, "transaction/list", { filter: { ids: transferId ? [id, transferId] : [id] } });

  /** @returns {Operation[]} */
  function update() {
    const now = fields.params();
    const changes = changedMembers(now, before);
    // An account in another currency needs the amount to be said again, and a new amount its splits.
    if (changes.accountId) changes.amount = now.amount;
    if (changes.amount && now.splits.length > 0) changes.splits = now.splits;
    return [...fields.creations(), { method: "transaction/update", params: { ...changes, id } }, ...otherLeg(changes)];
  }

  /**
   * Within one currency, the legs of a transfer must stay equal.
   * @param {{amount?: string}} changes
   * @returns {Operation[]}
   */
  function otherLeg({ amount }) {
    const leg = stored.result?.rows.find((row) => row.id === transferId && row.currency === transaction.currency);
    return leg && amount ? [{ method: "transaction/update", params: { id: leg.id, amount } }] : [];
  }

  const warning = live(dialog.signal, [stored], ({ rows }) => changedElsewhere(transaction, rows), { isQuiet: true });
  await showForm(dialog, {
    ...fields.form,
    fields: [warning, fields.form.fields],
    checked: update,
    operations: () => [...update(), ...fields.receiptChanges(id)],
    otherActions: deleteButton(dialog, { method: "transaction/delete", params: { ids: [id] } }),
  });
}

/**
 * @param {Outlay.Transaction} opened
 * @param {Outlay.Transaction[]} stored
 * @returns {Child}
 */
function changedElsewhere(opened, stored) {
  const now = stored.find((row) => row.id === opened.id);
  if (now?.version === opened.version) return null;
  if (!now) return notice("warning", "This transaction has been deleted elsewhere.");
  return notice("warning", "This transaction has been changed elsewhere. Saving replaces only what you have edited.");
}
