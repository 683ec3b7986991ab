import { linkTo } from "../../app/router.js";
import { button } from "../../components/button.js";
import { card, figures } from "../../components/layout.js";
import { live } from "../../components/live.js";
import { emptyState } from "../../components/notice.js";
import { barRow, budgetMeter, money, remainder } from "../../components/values.js";
import { h } from "../../dom/element.js";
import { daysOf, thisMonth } from "../../format/dates.js";
import { isNegative } from "../../format/money.js";
import { formatCategory } from "../../format/text.js";
import { View } from "../../server/view.js";
import { linkToTransactions } from "../transactions/listing.js";

const MOST_SHOWN = 6;

/**
 * This month against its budgets, the nearest to running out first.
 * @param {AbortSignal} signal
 * @returns {HTMLElement}
 */
export function budgetsCard(signal) {
  const status = new View(signal, "budget/status", { month: thisMonth() });
  const content = live(signal, [status], ({ rows, summary }) => {
    if (rows.length === 0) {
      const add = button("Add a budget", addFirstBudget);
      return emptyState("No budgets", "Give a category a monthly amount, and see here what is left.", add);
    }
    const totals = summary.totals.map(({ available, spent, currency }) =>
      figures([
        ["Left", remainder(available, currency)],
        ["Spent", money(spent, currency)],
      ]),
    );
    const tightest = [...rows].sort((a, b) => b.used - a.used).slice(0, MOST_SHOWN);
    return [totals, h("div", "bar-rows", tightest.map(budgetRow))];
  });
  return card({ title: "This month’s budgets", actions: h("a", { href: linkTo("budgets") }, "All") }, content);
}

/**
 * @param {Outlay.BudgetStatus} budget
 * @returns {HTMLElement}
 */
function budgetRow(budget) {
  const { available, currency, categoryPath } = budget;
  const isOver = isNegative(available);
  const figure = [money(available.replace("-", ""), currency), isOver ? " over" : " left"];
  return barRow({
    key: budget.id,
    href: linkToTransactions({ category: categoryPath, ...daysOf(budget.month) }),
    label: formatCategory(categoryPath),
    figure: h("span", isOver ? "bad" : "", figure),
    meter: budgetMeter(budget),
  });
}

async function addFirstBudget() {
  const { addBudget } = await import("../budgets/editor.js");
  await addBudget(thisMonth());
}
