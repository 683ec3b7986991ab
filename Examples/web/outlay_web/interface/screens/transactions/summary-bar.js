import { button, iconButton } from "../../components/button.js";
import { live } from "../../components/live.js";
import { menuButton } from "../../components/menu.js";
import { money } from "../../components/values.js";
import { h } from "../../dom/element.js";
import { isZero } from "../../format/money.js";
import { counted } from "../../format/text.js";
import { View } from "../../server/view.js";
import { bulkMenu, categoriseSelection, deleteSelection } from "./bulk-actions.js";

/**
 * The totals of the list, or those of the selection with what can be done to it.
 * @param {AbortSignal} signal
 * @param {import("../../components/register/row-window.js").RowWindow<"transaction/list">} rows
 * @param {import("./selection.js").Selection} selection
 * @returns {HTMLElement}
 */
export function summaryBar(signal, rows, selection) {
  const params = () => ({ filter: selection.isEmpty ? { ids: [] } : selection.filter, limit: 0 });
  const selected = new View(signal, "transaction/list", params());
  selection.watch(signal, () => selected.update(params()));
  selected.watch(signal, () => selected.isCurrent && selection.noteCount(selected.result?.summary.count ?? 0));

  /**
   * @param {Outlay.Results["transaction/list"]} all
   * @param {Outlay.Results["transaction/list"]} chosen
   */
  function render(all, chosen) {
    if (selection.isEmpty || chosen.summary.count === 0) {
      return totals(counted(all.summary.count, "transaction"), all.summary.totals);
    }
    const actions = [
      button("Categorise", () => categoriseSelection(selection)),
      button("Delete", () => deleteSelection(selection), { look: "danger" }),
      menuButton("More for the selection", () => bulkMenu(selection)),
      iconButton("close", "Select none", () => selection.clear()),
    ];
    const count = `${chosen.summary.count.toLocaleString()} selected`;
    return [totals(count, chosen.summary.totals), h("div", "actions", actions)];
  }
  return live(signal, [rows.view, selected, selection], render, { class: "summary-bar", isQuiet: true });
}

/**
 * @param {string} count
 * @param {Outlay.Totals[]} byCurrency
 * @returns {HTMLElement}
 */
function totals(count, byCurrency) {
  /**
   * @param {string} name
   * @param {"spent" | "income"} side
   */
  function sums(name, side) {
    const amounts = byCurrency.filter((each) => !isZero(each[side])).map((each) => money(each[side], each.currency));
    return amounts.length > 0 && h("span", "sums", h("span", "muted", name), amounts);
  }
  const props = { class: "totals", role: "status", "aria-label": "Totals" };
  return h("div", props, h("strong", {}, count), sums("Spent", "spent"), sums("Income", "income"));
}
