import { today } from "../../format/dates.js";
import { currencyChoices } from "../../forms/account-field.js";
import { amountField, fieldRow, selectField, textField } from "../../forms/field.js";
import { showForm } from "../../forms/form.js";
import { openAccounts, settings } from "../../server/books.js";

/** @param {Outlay.Rate} [stored] Without one, it adds one. */
export async function editRate(stored) {
  const currencies = await currencyChoices();
  const home = settings.result?.homeCurrency;
  const foreign = openAccounts().find(({ currency }) => currency !== home)?.currency;
  const base = selectField("One", currencies, stored?.base ?? foreign, { name: "base" });
  const quote = selectField("In", currencies, stored?.quote ?? home, { name: "quote" });
  const rate = amountField("Is worth", stored?.rate, { name: "rate", autofocus: true });
  const date = textField("From", stored?.date ?? today(), { name: "date", type: "date" });

  /** @returns {Operation[]} */
  function operations() {
    const params = { date: date.get(), base: base.get(), quote: quote.get() };
    /** @type {Operation} */
    const set = { method: "rate/set", params: { ...params, rate: rate.get() } };
    if (!stored) return [set];
    // A rate is known by its day and currencies, so one with others is another rate, and the old one must go.
    const isSame = params.date === stored.date && params.base === stored.base && params.quote === stored.quote;
    const removal = { date: stored.date, base: stored.base, quote: stored.quote, rate: null };
    return isSame ? [set] : [{ method: "rate/set", params: removal }, set];
  }
  await showForm(stored ? "Edit rate" : "New rate", {
    fields: [base.element, fieldRow(rate, quote), date.element],
    operations,
  });
}
