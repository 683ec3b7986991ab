import { failure, loading } from "../components/live.js";
import { h } from "../dom/element.js";
import { accounts, forever } from "../server/books.js";
import { Failure } from "../server/errors.js";
import { Source } from "../server/source.js";
import { route } from "./router.js";

/**
 * @typedef {object} Screen
 * @property {import("../components/icon.js").IconName} name Its part of the address, and its icon.
 * @property {string} title
 * @property {string} key Pressed after "g", it goes there.
 * @property {() => Promise<{makeScreen: ScreenFunction}>} load
 */

/** @type {Screen[]} */
export const DAILY_SCREENS = [
  { name: "overview", title: "Overview", key: "o", load: () => import("../screens/overview/screen.js") },
  { name: "transactions", title: "Transactions", key: "t", load: () => import("../screens/transactions/screen.js") },
  { name: "inbox", title: "Inbox", key: "i", load: () => import("../screens/inbox/screen.js") },
  { name: "budgets", title: "Budgets", key: "b", load: () => import("../screens/budgets/screen.js") },
  { name: "schedules", title: "Schedules", key: "s", load: () => import("../screens/schedules/screen.js") },
  { name: "reports", title: "Reports", key: "r", load: () => import("../screens/reports/screen.js") },
  { name: "import", title: "Import", key: "m", load: () => import("../screens/import/screen.js") },
  { name: "reconcile", title: "Reconcile", key: "e", load: () => import("../screens/reconcile/screen.js") },
];

/** @type {Screen[]} */
export const SETUP_SCREENS = [
  { name: "accounts", title: "Accounts", key: "a", load: () => import("../screens/accounts/screen.js") },
  { name: "categories", title: "Categories", key: "c", load: () => import("../screens/categories/screen.js") },
  { name: "rules", title: "Rules", key: "u", load: () => import("../screens/rules/screen.js") },
  { name: "rates", title: "Rates", key: "x", load: () => import("../screens/rates/screen.js") },
  { name: "history", title: "History", key: "h", load: () => import("../screens/history/screen.js") },
];

export const SCREENS = [...DAILY_SCREENS, ...SETUP_SCREENS];

/** The first screen has this long to itself before the code of the others is fetched. */
const PRELOAD_DELAY = 1500;

/** @type {Map<string, Source<ScreenFunction>>} */
const code = new Map();

/**
 * A screen's modules are fetched when they are first wanted, so that the first screen does not wait for the others.
 * @param {Screen} screen
 * @returns {Source<ScreenFunction>}
 */
export function codeOf({ name, load }) {
  const known = code.get(name);
  if (known) return known;
  /** @type {Source<ScreenFunction>} */
  const source = new Source();
  // A browser does not try a module again in the same page.
  source.retry = () => location.reload();
  load().then(
    ({ makeScreen }) => source.publish(makeScreen),
    () => source.fail(new Failure("This screen could not be loaded.")),
  );
  code.set(name, source);
  return source;
}

/**
 * @param {string} name
 * @returns {Screen} The overview, for a name that is no screen's.
 */
export function screenNamed(name) {
  return SCREENS.find((screen) => screen.name === name) ?? SCREENS[0];
}

/** @returns {HTMLElement} Where the screen that the address names is shown. */
export function screenArea() {
  const area = h("main", { tabindex: -1 });
  let visit = new AbortController();

  function show() {
    visit.abort();
    visit = new AbortController();
    const screen = screenNamed(route.value.screen);
    const source = codeOf(screen);
    // Screens may take the accounts for granted.
    if (!source.result || !accounts.result) return waitFor(source.result ? accounts : source);
    document.title = `${screen.title} · Outlay`;
    area.replaceChildren(source.result(visit.signal, route.value.params));
    area.scrollTop = 0;
    /** @type {HTMLElement} */ (area.querySelector("[autofocus]") ?? area).focus({ preventScroll: true });
  }

  /** @param {Source<unknown>} source */
  function waitFor(source) {
    area.replaceChildren(source.error ? failure(source) : loading());
    // Not at once, since the source is still calling its listeners, and this would add another.
    source.watch(visit.signal, () => queueMicrotask(show));
  }

  route.watch(forever, show);
  show();
  setTimeout(() => SCREENS.forEach(codeOf), PRELOAD_DELAY);
  return area;
}
