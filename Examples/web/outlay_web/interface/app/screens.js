import { failure, loading } from "../components/live.js";
import { h } from "../dom/element.js";
import { focusFirst, whenFocusMayMove } from "../dom/focus.js";
import { accounts, forever } from "../server/books.js";
import { Failure } from "../server/errors.js";
import { Source } from "../server/source.js";
import { route } from "./router.js";

/**
 * @typedef {object} Screen
 * @property {import("../components/icon.js").IconName} name Its part of the address, and its icon.
 * @property {string} title
 * @property {string} key The key that leads to it after "g".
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

/** Milliseconds after the start at which the other screens' code is fetched, so as not to slow the first screen. */
const PRELOAD_DELAY = 1500;

/** @type {Map<string, Source<ScreenFunction>>} */
const codeByName = new Map();

/**
 * A screen's modules are fetched when they are first wanted, so that the first screen does not wait for the others.
 * @param {Screen} screen
 * @returns {Source<ScreenFunction>}
 */
export function codeOf({ name, load }) {
  const known = codeByName.get(name);
  if (known) return known;
  /** @type {Source<ScreenFunction>} */
  const source = new Source();
  // A browser remembers that a module failed to load, until the page is reloaded.
  source.retry = () => location.reload();
  load().then(
    ({ makeScreen }) => source.publish(makeScreen),
    () => source.fail(new Failure("This screen could not be loaded.")),
  );
  codeByName.set(name, source);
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
    if (!source.result) return waitFor(source);
    // Every screen may assume that the accounts are loaded.
    if (!accounts.result) return waitFor(accounts);
    document.title = `${screen.title} · Outlay`;
    area.replaceChildren(source.result(visit.signal, route.value.params));
    area.scrollTop = 0;
    whenFocusMayMove(focusScreen, visit.signal);
  }

  function focusScreen() {
    if (!focusFirst(area, "[autofocus]", { preventScroll: true })) area.focus({ preventScroll: true });
  }

  /** @param {Source<unknown>} source */
  function waitFor(source) {
    area.replaceChildren(source.error ? failure(source) : loading());
    // `show` may add a listener to this source. If it ran at once, the source would call that one too, without end.
    source.watch(visit.signal, () => queueMicrotask(show));
  }

  route.watch(forever, show);
  show();
  setTimeout(() => SCREENS.forEach(codeOf), PRELOAD_DELAY);
  return area;
}
