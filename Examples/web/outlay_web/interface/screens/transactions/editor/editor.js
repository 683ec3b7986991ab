import { address } from "../../../app/router.js";
import { button } from "../../../components/button.js";
import { Dialog } from "../../../components/dialog.js";
import { live } from "../../../components/live.js";
import { notice } from "../../../components/notice.js";
import { showToast } from "../../../components/toast.js";
import { formatMoney } from "../../../format/money.js";
import { changedMembers, showForm } from "../../../forms/form.js";
import { accountWithId, openAccounts } from "../../../server/books.js";
import { call, status } from "../../../server/connection.js";
import { View } from "../../../server/view.js";
import { addTransfer } from "../../accounts/transfer-editor.js";
import { deleteTransactions } from "../deletion.js";
import { transactionFields } from "./fields.js";

/**
 * @typedef {import("./fields.js").TransactionFields} TransactionFields
 * @typedef {ReturnType<TransactionFields["params"]>} Params
 */

/** @param {Outlay.Transaction} [model] One to copy, but for what belongs to that one payment. */
export async function addTransaction(model) {
  const accountId = model?.accountId ?? address.value.params.get("accountId") ?? undefined;
  const ofOnePayment = { id: undefined, date: undefined, status: undefined, postedDate: null, bankTitle: null };
  const fields = transactionFields({ ...model, ...ofOnePayment, accountId, reconciliationId: null, receipts: [] });
  const id = crypto.randomUUID();

  /** @returns {Operation[]} */
  const create = () => [...fields.creations(), { method: "transaction/create", params: { id, ...fields.params() } }];

  const dialog = new Dialog("New transaction");
  const transferInstead = () => {
    dialog.close();
    addTransfer(fields.params());
  };
  acceptDroppedReceipts(dialog, fields);
  status.watch(dialog.signal, () => closeIfSaved(dialog, id));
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
    const edited = changedMembers(now, before);
    const isSameCurrency = accountWithId(now.accountId)?.currency === transaction.currency;
    const needed = neededWith(edited, now, isSameCurrency);
    const ifVersion = versionGuarding(Object.keys(needed).filter((name) => !(name in edited)));
    /** @type {Operation} */
    const own = { method: "transaction/update", params: { ...edited, ...needed, id, ifVersion } };
    return [...fields.creations(), own, ...(isSameCurrency ? updateOtherLeg(edited.amount) : [])];
  }

  /**
   * What is sent again, unedited, must not overwrite what was saved elsewhere meanwhile.
   * @param {string[]} resent The names of those members.
   */
  function versionGuarding(resent) {
    if (resent.length === 0) return undefined;
    const latest = stored.result?.rows.find((row) => row.id === id) ?? transaction;
    const changed = changedMembers(latest, transaction);
    return resent.some((name) => name in changed) ? transaction.version : latest.version;
  }

  const otherLeg = () => stored.result?.rows.find((row) => row.id === transferId);

  /**
   * Within one currency, the legs of a transfer must stay equal.
   * @param {string | undefined} amount
   * @returns {Operation[]}
   */
  function updateOtherLeg(amount) {
    const leg = otherLeg();
    if (!amount || leg?.currency !== transaction.currency) return [];
    return [{ method: "transaction/update", params: { id: leg.id, amount } }];
  }

  async function remove() {
    if (await deleteTransactions([transaction])) dialog.close();
  }

  acceptDroppedReceipts(dialog, fields);
  const remarks = live(
    dialog.signal,
    [stored],
    ({ rows }) => [transferNote(otherLeg()), changedElsewhere(transaction, rows)],
    { isQuiet: true },
  );
  await showForm(dialog, {
    ...fields.form,
    fields: [remarks, fields.form.fields],
    checked: update,
    operations: () => [...update(), ...fields.receiptChanges(id)],
    otherActions: button("Delete", remove, { look: "danger" }),
  });
}

/**
 * The members that the server wants beside the edited ones.
 * @param {Partial<Params>} edited
 * @param {Params} now
 * @param {boolean} isSameCurrency
 * @returns {Partial<Params>}
 */
function neededWith(edited, { amount, splits, originalAmount, originalCurrency }, isSameCurrency) {
  const isNewAmount = "amount" in edited || !isSameCurrency;
  const isNewPrice = "originalAmount" in edited || "originalCurrency" in edited;
  return {
    ...(isNewAmount && { amount }),
    ...(isNewAmount && splits.length > 0 && { splits }),
    ...(isNewPrice && { originalAmount, originalCurrency }),
  };
}

/**
 * @param {Dialog} dialog
 * @param {TransactionFields} fields
 */
function acceptDroppedReceipts(dialog, fields) {
  dialog.element.addEventListener("drop", (event) => fields.attach([...(event.dataTransfer?.files ?? [])]));
}

/**
 * A server may die between saving and saying so. Saving again would then attach the receipts twice.
 * @param {Dialog} dialog
 * @param {string} id
 */
async function closeIfSaved(dialog, id) {
  if (status.value.phase !== "up") return;
  const { rows } = await call("transaction/list", { filter: { ids: [id] } });
  if (rows.length === 0) return;
  dialog.close();
  showToast(`${rows[0].title} was saved before Outlay stopped`);
}

/**
 * @param {Outlay.Transaction | undefined} otherLeg
 * @returns {Child}
 */
function transferNote(otherLeg) {
  if (!otherLeg) return null;
  const amount = formatMoney(otherLeg.signedAmount, otherLeg.currency, { showPlus: true });
  return notice("good", `This is a transfer. Its other side is ${amount} in ${otherLeg.accountName}.`);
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
