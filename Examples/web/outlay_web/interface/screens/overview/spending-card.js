import { linkTo } from "../../app/router.js";
import { card, figures } from "../../components/layout.js";
import { live } from "../../components/live.js";
import { emptyState } from "../../components/notice.js";
import { homeFirst, money } from "../../components/values.js";
import { h } from "../../dom/element.js";
import { daysOf, thisMonth } from "../../format/dates.js";
import { View } from "../../server/view.js";
import { categoryBar } from "../reports/by-category.js";

const MOST_SHOWN = 6;

/**
 * @param {AbortSignal} signal
 * @returns {HTMLElement}
 */
export function spendingCard(signal) {
  const days = daysOf(thisMonth());
  const outline = new View(signal, "report/outline", { filter: days, categoryDepth: 1, convert: true });
  const content = live(signal, [outline], ({ rows, summary }) => {
    if (rows.length === 0) return emptyState("Nothing yet this month", "Its largest categories will be here.");
    return homeFirst(summary).map(({ spent, income, currency }) => {
      const largest = rows.filter((row) => row.kind === "expense" && row.currency === currency).slice(0, MOST_SHOWN);
      const bars = largest.map((row) => categoryBar(row, days));
      return [
        figures([
          ["Spent", money(spent, currency)],
          ["Income", money(income, currency)],
        ]),
        h("div", "bar-rows", bars),
      ];
    });
  });
  return card({ title: "This month’s spending", actions: h("a", { href: linkTo("reports", days) }, "All") }, content);
}
