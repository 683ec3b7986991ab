import { redo, undo } from "../../app/saving.js";
import { button } from "../../components/button.js";
import { page } from "../../components/layout.js";
import { list } from "../../components/list.js";
import { live } from "../../components/live.js";
import { emptyState } from "../../components/notice.js";
import { PAGE_SIZE, showMore } from "../../components/show-more.js";
import { h } from "../../dom/element.js";
import { formatTime } from "../../format/dates.js";
import { joined } from "../../format/text.js";
import { View } from "../../server/view.js";

/** @type {ScreenFunction} */
export function makeScreen(signal) {
  const steps = new View(signal, "history/list", { limit: PAGE_SIZE });
  const content = live(signal, [steps], ({ rows }) => {
    if (rows.length === 0) return emptyState("Nothing yet", "Each change is listed here, from any program, to undo.");
    return [list(rows.map(stepItem)), showMore(steps)];
  });
  return page({ title: "History", class: "narrow" }, h("section", "card", content));
}

/**
 * @param {Outlay.Step} step
 * @returns {import("../../components/list.js").Item}
 */
function stepItem({ id, summary, time, undone }) {
  const verb = undone ? "Redo" : "Undo";
  return {
    key: id,
    title: summary,
    detail: joined(formatTime(time), undone && "undone"),
    actions: button(verb, () => (undone ? redo(id) : undo(id)), { name: `${verb}: ${summary}` }),
    isFaded: undone,
  };
}
