import { linkTo } from "../../app/router.js";
import { card } from "../../components/layout.js";
import { list } from "../../components/list.js";
import { live } from "../../components/live.js";
import { emptyState } from "../../components/notice.js";
import { h } from "../../dom/element.js";
import { View } from "../../server/view.js";
import { occurrenceItem } from "../schedules/due.js";

const MOST_SHOWN = 6;

/**
 * @param {AbortSignal} signal
 * @returns {HTMLElement}
 */
export function dueCard(signal) {
  const due = new View(signal, "schedule/due", { limit: MOST_SHOWN });
  const content = live(signal, [due], ({ rows }) =>
    rows.length > 0 ? list(rows.map(occurrenceItem)) : emptyState("Nothing is due", "Not in the next 30 days."),
  );
  return card({ title: "Due", actions: h("a", { href: linkTo("schedules") }, "All") }, content);
}
