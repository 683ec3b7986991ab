import { failure, loading } from "../components/live.js";
import { h } from "../dom/element.js";
import { accountsScreen } from "../screens/accounts/screen.js";
import { budgetsScreen } from "../screens/budgets/screen.js";
import { categoriesScreen } from "../screens/categories/screen.js";
import { historyScreen } from "../screens/history/screen.js";
import { importScreen } from "../screens/import/screen.js";
import { inboxScreen } from "../screens/inbox/screen.js";
import { overviewScreen } from "../screens/overview/screen.js";
import { ratesScreen } from "../screens/rates/screen.js";
import { reconcileScreen } from "../screens/reconcile/screen.js";
import { reportsScreen } from "../screens/reports/screen.js";
import { rulesScreen } from "../screens/rules/screen.js";
import { schedulesScreen } from "../screens/schedules/screen.js";
import { transactionsScreen } from "../screens/transactions/screen.js";
import { accounts, forever } from "../server/books.js";
import { route } from "./router.js";

/**
 * @typedef {object} Screen
 * @property {import("../components/icon.js").IconName} name Its part of the address, and its icon.
 * @property {string} title
 * @property {string} key Pressed after "g", it goes there.
 * @property {ScreenFunction} make
 */

/** @type {Screen[]} */
export const DAILY_SCREENS = [
  { name: "overview", title: "Overview", key: "o", make: overviewScreen },
  { name: "transactions", title: "Transactions", key: "t", make: transactionsScreen },
  { name: "inbox", title: "Inbox", key: "i", make: inboxScreen },
  { name: "budgets", title: "Budgets", key: "b", make: budgetsScreen },
  { name: "schedules", title: "Schedules", key: "s", make: schedulesScreen },
  { name: "reports", title: "Reports", key: "r", make: reportsScreen },
  { name: "import", title: "Import", key: "m", make: importScreen },
  { name: "reconcile", title: "Reconcile", key: "e", make: reconcileScreen },
];

/** @type {Screen[]} */
export const SETUP_SCREENS = [
  { name: "accounts", title: "Accounts", key: "a", make: accountsScreen },
  { name: "categories", title: "Categories", key: "c", make: categoriesScreen },
  { name: "rules", title: "Rules", key: "u", make: rulesScreen },
  { name: "rates", title: "Rates", key: "x", make: ratesScreen },
  { name: "history", title: "History", key: "h", make: historyScreen },
];

export const SCREENS = [...DAILY_SCREENS, ...SETUP_SCREENS];

/** @returns {HTMLElement} Where the screen that the address names is shown. */
export function screenArea() {
  const area = h("main", { tabindex: -1 });
  /** @type {AbortController | null} */
  let visit = null;

  function show() {
    // Screens may take the accounts for granted.
    if (!accounts.result) return area.replaceChildren(accounts.error ? failure(accounts) : loading());
    visit?.abort();
    visit = new AbortController();
    const screen = SCREENS.find(({ name }) => name === route.value.screen) ?? SCREENS[0];
    document.title = `${screen.title} · Outlay`;
    area.replaceChildren(screen.make(visit.signal, route.value.params));
    area.scrollTop = 0;
    /** @type {HTMLElement} */ (area.querySelector("[autofocus]") ?? area).focus({ preventScroll: true });
  }

  route.watch(forever, show);
  accounts.watch(forever, () => visit ?? show());
  show();
  return area;
}
