import { h } from "../dom/element.js";

/**
 * @template Row
 * @typedef {{heading: string, cell: (row: Row) => Child, class?: string}} Column
 */

/**
 * A table that scrolls sideways where it does not fit.
 * @template Row
 * @param {string} name
 * @param {Row[]} rows
 * @param {Column<Row>[]} columns
 * @param {(row: Row) => string} [rowClass]
 * @returns {HTMLElement}
 */
export function table(name, rows, columns, rowClass) {
  const headings = columns.map((column) => h("th", { scope: "col", class: column.class }, column.heading));
  const cellsOf = (/** @type {Row} */ row) =>
    columns.map((column) => h("td", { class: column.class }, column.cell(row)));
  const body = rows.map((row) => h("tr", { class: rowClass?.(row) }, cellsOf(row)));
  return h(
    "div",
    "table-scroller",
    h("table", { "aria-label": name }, h("thead", {}, h("tr", {}, headings)), h("tbody", {}, body)),
  );
}
