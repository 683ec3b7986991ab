import { today } from "../../format/dates.js";
import { accountField } from "../../forms/account-field.js";
import { amountField, fieldRow, textField } from "../../forms/field.js";
import { showForm } from "../../forms/form.js";
import { accountWithId, openAccounts } from "../../server/books.js";

/** @param {string} [fromAccountId] */
export async function addTransfer(fromAccountId) {
  const source = accountField("From", fromAccountId, { name: "fromAccountId" });
  const target = accountField("To", openAccounts().find(({ id }) => id !== source.get())?.id, { name: "toAccountId" });
  const amount = amountField("Amount", "", { name: "amount" });
  const received = amountField("Amount received", "", { name: "receivedAmount" });
  const date = textField("Date", today(), { name: "date", type: "date" });
  const title = textField("Title", "", { name: "title", placeholder: "Transfer" });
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
  await showForm("New transfer", {
    fields: [fieldRow(source, target), fieldRow(amount, received), fieldRow(date, title)],
    onChange,
    operations: () => [{ method: "transfer/create", params: params() }],
  });
}
