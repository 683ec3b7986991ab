import { svg } from "../dom/element.js";

/** Strokes on a grid of 20 by 20. */
const PATHS = {
  accounts: "M3 8l7-4.5L17 8zM5 8v6M10 8v6M15 8v6M3 16.5h14",
  add: "M10 4v12M4 10h12",
  budgets: "M10 3a7 7 0 1 0 7 7h-7zM13 3.5a7 7 0 0 1 3.5 3.5",
  categories: "M3 3h6.5l7.5 7.5-6.5 6.5L3 9.5zM6.5 6.5h.01",
  check: "M4.5 10.5l3.5 3.5 7.5-8",
  cleared: "M10 3a7 7 0 1 0 0 14 7 7 0 0 0 0-14zM7 10.2l2 2 4-4.2",
  close: "M5 5l10 10M15 5L5 15",
  down: "M5 7.5l5 5 5-5",
  filter: "M3 5h14M6 10h8M8.5 15h3",
  history: "M3.5 10a6.5 6.5 0 1 0 2-4.7L3.5 7M3.5 3.5V7H7M10 6.5V10l2.5 1.5",
  import: "M10 3v9M6.5 8.5L10 12l3.5-3.5M3.5 13v3.5h13V13",
  inbox: "M3 11l2-7h10l2 7v5H3zM3 11h4l1 2h4l1-2h4",
  keys: "M2.5 5.5h15v9h-15zM6 8.5h.01M10 8.5h.01M14 8.5h.01M7 11.7h6",
  left: "M12.5 5l-5 5 5 5",
  menu: "M3 5h14M3 10h14M3 15h14",
  more: "M4 10a.6.6 0 1 0 .01 0M10 10a.6.6 0 1 0 .01 0M16 10a.6.6 0 1 0 .01 0",
  notes: "M4.5 6h11M4.5 10h11M4.5 14h6",
  overview: "M3.5 3.5h5v7h-5zM11.5 3.5h5v4h-5zM11.5 10.5h5v6h-5zM3.5 13.5h5v3h-5z",
  pending: "M10 3a7 7 0 1 0 0 14 7 7 0 0 0 0-14z",
  rates: "M3.5 7h12L12.5 4M16.5 13h-12l3 3",
  receipt: "M5 3h10v14l-2.5-1.5L10 17l-2.5-1.5L5 17zM8 7h4M8 10.5h4",
  reconcile: "M2.5 10.5L6 14l7-8M10 13l1 1 7-8",
  reconciled: "M5 9h10v7.5H5zM7 9V6.5a3 3 0 0 1 6 0V9",
  reports: "M4.5 16.5v-6M10 16.5v-13M15.5 16.5v-9",
  right: "M7.5 5l5 5-5 5",
  rules: "M11 2.5L4.5 11H10l-1 6.5L15.5 9H10z",
  schedules: "M3.5 5h13v11.5h-13zM3.5 8.5h13M7 3v3M13 3v3",
  search: "M9 3.5a5.5 5.5 0 1 0 0 11 5.5 5.5 0 0 0 0-11zM13 13l4 4",
  transactions: "M7 5h10M7 10h10M7 15h10M3.5 5h.01M3.5 10h.01M3.5 15h.01",
  up: "M5 12.5l5-5 5 5",
  warning: "M10 3l7.5 13.5h-15zM10 8.5v3.5M10 14.2h.01",
};

/** @typedef {keyof typeof PATHS} IconName */

/**
 * @param {IconName} name
 * @param {string} [label] For an icon that says something which no text beside it does.
 * @returns {SVGElement}
 */
export function icon(name, label) {
  const meaning = label ? { role: "img", "aria-label": label } : { "aria-hidden": true };
  return svg("svg", { class: "icon", viewBox: "0 0 20 20", ...meaning }, svg("path", { d: PATHS[name] }));
}
