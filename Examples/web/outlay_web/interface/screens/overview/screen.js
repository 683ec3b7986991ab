import { linkTo, showCurrentRoute } from "../../app/router.js";
import { linkButton } from "../../components/button.js";
import { page } from "../../components/layout.js";
import { failure, live, loading } from "../../components/live.js";
import { h } from "../../dom/element.js";
import { today } from "../../format/dates.js";
import { counted } from "../../format/text.js";
import { unfiled } from "../../server/books.js";
import { View } from "../../server/view.js";
import { budgetsCard } from "./budgets-card.js";
import { dueCard } from "./due-card.js";
import { forecastCard } from "./forecast-card.js";
import { netWorthCard } from "./net-worth-card.js";
import { spendingCard } from "./spending-card.js";

const MINUTE = 60_000;

/**
 * The dashboard, or the first steps for as long as there is no transaction.
 * @type {ScreenFunction}
 */
export function makeScreen(signal) {
  const element = h("div", {}, loading());
  const all = new View(signal, "transaction/list", { limit: 0 });
  /** @type {boolean | null} */
  let wasEmpty = null;

  async function showWelcome() {
    const { welcome } = await import("./welcome.js");
    element.replaceChildren(welcome(signal));
  }

  all.watch(signal, () => {
    if (!all.result) return element.replaceChildren(failure(all));
    const isEmpty = all.result.summary.count === 0;
    if (isEmpty === wasEmpty) return;
    if (wasEmpty !== null) showCurrentRoute();
    else if (isEmpty) showWelcome();
    else element.replaceChildren(dashboard(signal));
    wasEmpty = isEmpty;
  });
  return element;
}

/**
 * @param {AbortSignal} signal
 * @returns {HTMLElement}
 */
function dashboard(signal) {
  // The cards' dates are worked out once, and a page may be left open for days.
  const day = today();
  const timer = setInterval(() => today() !== day && showCurrentRoute(), MINUTE);
  signal.addEventListener("abort", () => clearInterval(timer));

  const toFile = live(
    signal,
    [unfiled],
    ({ summary: { count } }) => count > 0 && linkButton(`Categorise ${counted(count, "transaction")}`, linkTo("inbox")),
    { isQuiet: true },
  );
  const cards = [netWorthCard, forecastCard, budgetsCard, spendingCard, dueCard].map((make) => make(signal));
  return page({ title: "Overview", actions: toFile }, h("div", "dashboard", cards));
}
