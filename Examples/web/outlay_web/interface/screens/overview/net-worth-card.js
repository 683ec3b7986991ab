import { linkTo } from "../../app/router.js";
import { card, figures } from "../../components/layout.js";
import { lineChart } from "../../components/line-chart.js";
import { live } from "../../components/live.js";
import { homeFirst, missingRates, money } from "../../components/values.js";
import { h } from "../../dom/element.js";
import { addMonths, daysOf, thisMonth, today } from "../../format/dates.js";
import { settings } from "../../server/books.js";
import { View } from "../../server/view.js";

/**
 * @param {AbortSignal} signal
 * @returns {HTMLElement}
 */
export function netWorthCard(signal) {
  const { startDate } = daysOf(addMonths(thisMonth(), -12));
  const now = new View(signal, "account/list", { date: today(), convert: true });
  const past = new View(signal, "report/balance", { startDate, endDate: today(), interval: "month", convert: true });

  const content = live(signal, [now, past, settings], ({ summary }, { rows }, { homeCurrency }) => {
    const points = rows.filter(({ currency }) => currency === homeCurrency);
    return [
      homeFirst(summary).map(netWorthFigures),
      points.length > 0 && lineChart("Net worth", points, points[0].currency),
      missingRates(summary.unconverted),
    ];
  });
  const more = h("a", { href: linkTo("reports", { by: "balance" }) }, "Report");
  return card({ title: "Net worth", actions: more, class: "half" }, content);
}

/**
 * @param {Outlay.NetWorth} totals
 * @returns {HTMLElement}
 */
export function netWorthFigures({ net, assets, debts, currency }) {
  return figures([
    ["Net", money(net, currency)],
    ["Assets", money(assets, currency)],
    ["Debts", money(debts, currency)],
  ]);
}
