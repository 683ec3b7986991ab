import { Dialog } from "../../components/dialog.js";
import { h } from "../../dom/element.js";
import { today } from "../../format/dates.js";
import { accountField } from "../../forms/account-field.js";
import { amountField, fieldRow, textField } from "../../forms/field.js";
import { showForm } from "../../forms/form.js";
import { accountWithId, openAccounts, usualAccount } from "../../server/books.js";
import { status } from "../../server/connection.js";
import { closeIfSaved } from "../transactions/editor/close-if-saved.js";

/**
 * @param {Partial<Outlay.Params["transaction/create"]>} [typed] What the user has said already.
 * @param {import("../transactions/editor/annotation-fields.js").AnnotationFields} [annotations] From another form.
 */
export async function addTransfer(typed = {}, annotations) {
  const ownId = typed.accountId ?? usualAccount()?.id;
  const otherId = openAccounts().find(({ id }) => id !== ownId)?.id;
  const [fromId, toId] = typed.direction === "in" ? [otherId, ownId] : [ownId, otherId];
  const isExchange = accountWithId(fromId)?.currency !== accountWithId(toId)?.currency;
  const typedAmount = String(typed.amount ?? "");
  const source = accountField("From", fromId, { name: "fromAccountId" });
  const target = accountField("To", toId, { name: "toAccountId" });
  const amount = amountField("Amount", typed.direction === "in" && isExchange ? "" : typedAmount, { name: "amount" });
  const received = amountField("Amount received", typed.direction === "in" ? typedAmount : "", {
    name: "receivedAmount",
  });
  const date = textField("Date", typed.date ?? today(), { name: "date", type: "date" });
  const title = textField("Title", typed.title, { name: "title", placeholder: "Transfer" });
  const id = crypto.randomUUID();

  function onChange() {
    amount.element.dataset.unit = accountWithId(source.get())?.currency;
    received.element.dataset.unit = accountWithId(target.get())?.currency;
    received.element.hidden = amount.element.dataset.unit === received.element.dataset.unit;
  }

  const params = () => ({
    id,
    fromAccountId: source.get(),
    toAccountId: target.get(),
    amount: amount.get(),
    receivedAmount: received.element.hidden ? null : received.get(),
    date: date.get(),
    title: title.get().trim() || null,
  });

  /** @returns {Operation[]} */
  function create() {
    /** @type {Operation[]} */
    const operations = [{ method: "transfer/create", params: params() }];
    if (annotations) operations.push({ method: "transaction/update", params: { id, ...annotations.params() } });
    return operations;
  }

  const dialog = new Dialog("New transfer");
  annotations?.acceptDrops(dialog.element);
  status.watch(dialog.signal, () => closeIfSaved(dialog, id));
  await showForm(dialog, {
    fields: [
      fieldRow(source, target),
      fieldRow(amount, received),
      fieldRow(date, title),
      annotations && [h("p", "muted", "These go with the side that the money leaves."), annotations.elements],
    ],
    onChange,
    startsEdited: Boolean(annotations || typed.title || typed.amount),
    checked: create,
    operations: () => [...create(), ...(annotations?.receiptChanges(id) ?? [])],
  });
}
