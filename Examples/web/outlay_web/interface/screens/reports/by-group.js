import { live } from "../../components/live.js";
import { PAGE_SIZE, showMore } from "../../components/show-more.js";
import { table } from "../../components/table.js";
import { meter, money } from "../../components/values.js";
import { h } from "../../dom/element.js";
import { formatShare, isZero } from "../../format/money.js";
import { View } from "../../server/view.js";
import { linkToTransactions } from "../transactions/listing.js";
import { byCurrency } from "./totals.js";

const HEADINGS = { title: "Payee", tag: "Tag", account: "Account" };

/**
 * @param {AbortSignal} signal
 * @param {import("./screen.js").Scope} scope
 * @param {keyof typeof HEADINGS} key
 * @returns {HTMLElement}
 */
export function groupedReport(signal, scope, key) {
  const params = { groupBy: [key], filter: scope, convert: true, limit: PAGE_SIZE };
  const report = new View(signal, "report/spending", params);

  /** @param {Outlay.ReportRow} row */
  function name({ title, tag, accountId, accountName }) {
    const text = title ?? tag ?? accountName;
    if (!text) return h("span", "muted", "No tag");
    const group = { title: title ?? undefined, tag: tag ?? undefined, accountId: accountId ?? scope.accountId };
    return h("a", { href: linkToTransactions({ ...scope, ...group, transfers: "none" }) }, text);
  }

  /** @param {"spent" | "income"} side */
  const amount = (side) => (/** @type {Outlay.ReportRow} */ row) =>
    !isZero(row[side]) && money(row[side], row.currency);

  /** @type {import("../../components/table.js").Column<Outlay.ReportRow>[]} */
  const columns = [
    { heading: HEADINGS[key], class: "wraps", cell: name },
    { heading: "Count", class: "number optional", cell: (row) => row.count.toLocaleString() },
    { heading: "Spent", class: "number", cell: amount("spent") },
    { heading: "Income", class: "number", cell: amount("income") },
    {
      heading: "Share of spending",
      class: "optional",
      cell: ({ share }) => h("div", "share-bar", h("span", "share", formatShare(share)), meter(share, "var(--accent)")),
    },
  ];
  return live(signal, [report], ({ rows, summary }) => [
    byCurrency(summary, ({ currency }) =>
      table(
        `By ${HEADINGS[key].toLowerCase()}`,
        rows.filter((row) => row.currency === currency),
        columns,
      ),
    ),
    showMore(report),
  ]);
}
