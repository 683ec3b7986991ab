import { button } from "../../components/button.js";
import { card, page } from "../../components/layout.js";
import { list } from "../../components/list.js";
import { live } from "../../components/live.js";
import { emptyState } from "../../components/notice.js";
import { PAGE_SIZE, showMore } from "../../components/show-more.js";
import { h } from "../../dom/element.js";
import { formatDate } from "../../format/dates.js";
import { formatNumber } from "../../format/money.js";
import { currencyChoices } from "../../forms/account-field.js";
import { selectField } from "../../forms/field.js";
import { showForm } from "../../forms/form.js";
import { settings } from "../../server/books.js";
import { View } from "../../server/view.js";
import { editRate } from "./editor.js";
import { importRates } from "./import.js";

/** @type {ScreenFunction} */
export function makeScreen(signal) {
  const rates = new View(signal, "rate/list", { limit: PAGE_SIZE });
  const home = live(signal, [settings], ({ homeCurrency }) =>
    h(
      "div",
      "card-header",
      h("p", {}, "Reports and net worth are shown in ", h("strong", {}, homeCurrency), "."),
      button("Change", () => chooseHomeCurrency(homeCurrency), { name: "Change the home currency" }),
    ),
  );
  const content = live(signal, [rates], ({ rows }) => {
    if (rows.length > 0) return [list(rows.map(rateItem)), showMore(rates)];
    const advice = "Add one, or import the European Central Bank’s CSV file or the prices in a ledger journal.";
    return emptyState("No rates", advice);
  });
  const actions = [button("Import rates", importRates), button("Add a rate", () => editRate(), { icon: "add" })];
  return page(
    { title: "Rates", actions, class: "narrow" },
    h("section", "card", home),
    card({ title: "Exchange rates" }, content),
  );
}

/**
 * @param {Outlay.Rate} row
 * @returns {import("../../components/list.js").Item}
 */
function rateItem(row) {
  const { id, date, base, quote, rate } = row;
  const name = `${base} to ${quote} on ${formatDate(date)}`;

  return {
    key: id,
    title: `1 ${base} = ${formatNumber(rate)} ${quote}`,
    detail: formatDate(date),
    actions: button("Edit", () => editRate(row), { name: `Edit ${name}` }),
  };
}

/** @param {string | null} current */
async function chooseHomeCurrency(current) {
  const currency = selectField("Home currency", await currencyChoices(), current, { name: "homeCurrency" });
  await showForm("Change the home currency", {
    fields: currency.element,
    operations: () => [{ method: "settings/update", params: { homeCurrency: currency.get() } }],
  });
}
