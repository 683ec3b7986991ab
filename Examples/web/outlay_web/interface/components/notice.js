import { h } from "../dom/element.js";
import { icon } from "./icon.js";

/**
 * @param {"good" | "warning" | "error"} kind
 * @param {Child} message
 * @param {Child[]} actions
 * @returns {HTMLElement}
 */
export function notice(kind, message, ...actions) {
  return h(
    "div",
    { class: `notice ${kind}`, role: kind === "error" ? "alert" : null },
    icon(kind === "good" ? "cleared" : "warning"),
    h("div", "notice-text", message),
    actions,
  );
}

/**
 * What stands in for a list with nothing in it.
 * @param {string} title
 * @param {string} advice
 * @param {Child[]} actions
 * @returns {HTMLElement}
 */
export function emptyState(title, advice, ...actions) {
  return h("div", "empty", h("p", "empty-title", title), h("p", "muted", advice), h("div", "actions", actions));
}
