import { live } from "../../components/live.js";
import { barRow, meter, money, swatch } from "../../components/values.js";
import { h } from "../../dom/element.js";
import { formatShare } from "../../format/money.js";
import { formatCategory } from "../../format/text.js";
import { View } from "../../server/view.js";
import { UNCATEGORISED, linkToTransactions } from "../transactions/listing.js";
import { byCurrency } from "./totals.js";

/** @typedef {import("./screen.js").Scope} Scope */

/**
 * @param {AbortSignal} signal
 * @param {Scope} scope
 * @returns {HTMLElement}
 */
export function categoryReport(signal, scope) {
  const outline = new View(signal, "report/outline", { filter: scope, convert: true });
  return live(signal, [outline], ({ rows, summary }) =>
    byCurrency(summary, ({ currency }) => {
      /**
       * @param {string} title
       * @param {Outlay.OutlineRow["kind"]} kind
       */
      function side(title, kind) {
        const own = rows.filter((row) => row.currency === currency && row.kind === kind);
        const bars = own.map((row) => categoryBar(row, scope));
        return own.length > 0 && h("div", "bar-rows", h("h3", {}, title), bars);
      }
      return h("div", "side-by-side", side("Spending", "expense"), side("Income", "income"));
    }),
  );
}

/**
 * @param {Outlay.OutlineRow} row
 * @param {Scope} scope
 * @returns {HTMLElement}
 */
export function categoryBar(row, scope) {
  const { categoryColorHex, share } = row;
  return barRow({
    key: row.id,
    href: linkToCategory(row, scope),
    label: [swatch(categoryColorHex), formatCategory(row.categoryName)],
    figure: [money(row.amount, row.currency), h("span", "share", formatShare(share))],
    meter: meter(share, categoryColorHex ?? "var(--muted)"),
    depth: row.depth,
  });
}

/**
 * @param {Outlay.OutlineRow} row
 * @param {Scope} scope
 * @returns {string} To the transactions that the row counts.
 */
export function linkToCategory({ categoryPath, kind }, scope) {
  if (categoryPath) return linkToTransactions({ ...scope, category: categoryPath });
  const direction = kind === "expense" ? "out" : "in";
  return linkToTransactions({ ...scope, category: UNCATEGORISED, direction, transfers: "none" });
}
