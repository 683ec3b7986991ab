import { saveFile } from "../../app/files.js";
import { linkTo, remember } from "../../app/router.js";
import { button, linkButton } from "../../components/button.js";
import { whileBusy } from "../../components/dialog.js";
import { page } from "../../components/layout.js";
import { live } from "../../components/live.js";
import { menuButton } from "../../components/menu.js";
import { emptyState } from "../../components/notice.js";
import { Register } from "../../components/register/register.js";
import { RowWindow } from "../../components/register/row-window.js";
import { h } from "../../dom/element.js";
import { whenFocusMayMove } from "../../dom/focus.js";
import { today } from "../../format/dates.js";
import { textField } from "../../forms/field.js";
import { askFor } from "../../forms/form.js";
import { accountWithId, accounts } from "../../server/books.js";
import { call } from "../../server/connection.js";
import { State } from "../../server/source.js";
import { addTransfer } from "../accounts/transfer-editor.js";
import { bulkKeys } from "./bulk-actions.js";
import { addTransaction } from "./editor/editor.js";
import { filterBar } from "./filter-bar.js";
import { filterOf, listParamsOf, readListing, sortOf } from "./listing.js";
import { rowActions } from "./row-actions.js";
import { Selection } from "./selection.js";
import { summaryBar } from "./summary-bar.js";

/** @typedef {import("./listing.js").Listing} Listing */

/** @type {ScreenFunction} */
export function makeScreen(signal, params) {
  const listing = new State(readListing(params));
  const rows = new RowWindow(signal, "transaction/list", listParamsOf(listing.value));
  const selection = new Selection(rows, listing);
  const change = (/** @type {Listing} */ changes) => listing.publish({ ...listing.value, ...changes });

  /** @param {import("../../components/register/rows.js").SortKey} sort */
  function sortBy(sort) {
    const current = sortOf(listing.value);
    const ascending = sort === current.sort ? !current.ascending : sort === "title";
    change({ sort, order: ascending ? "ascending" : undefined });
  }

  const register = new Register(signal, {
    name: "Transactions",
    rows,
    ticks: selection.ticks(),
    actions: rowActions,
    selectionKeys: () => bulkKeys(selection),
    empty: () => nothingListed(listing.value),
    sorting: { current: () => sortOf(listing.value), choose: sortBy },
  });

  selection.watch(signal, () => register.redraw());
  listing.watch(signal, () => {
    remember(listing.value);
    rows.setParams(listParamsOf(listing.value));
    selection.clear();
    register.goTo(0);
  });

  async function goToDate() {
    const date = textField("Date", today(), { type: "date" });
    if (!(await askFor("Go to a date", date.element, "Go"))) return;
    // The offset of a one-row page around a date is the index of the row at that date.
    const around = { date: date.get() };
    const { summary } = await call("transaction/list", { ...listParamsOf(listing.value), around, limit: 1 });
    register.goTo(summary.offset ?? 0);
    whenFocusMayMove(() => register.focus(), signal);
  }

  const title = live(signal, [listing, accounts], ({ accountId }) => accountWithId(accountId)?.name ?? "Transactions");
  const actions = menuButton("More for this list", () => [
    { label: "Add a transfer…", run: () => addTransfer({ accountId: listing.value.accountId }) },
    sortOf(listing.value).sort === "date" && { label: "Go to a date…", run: goToDate },
    { label: "Export as CSV", run: () => exportListing(listing.value, "csv") },
    { label: "Export for ledger or hledger", run: () => exportListing(listing.value, "journal") },
  ]);
  return page(
    { title, actions, class: "full-height" },
    filterBar(signal, listing, () => register.focus()),
    h("div", "register-card", register.element, summaryBar(signal, rows, selection)),
  );
}

/**
 * @param {Listing} listing
 * @returns {HTMLElement}
 */
function nothingListed({ accountId, ...rest }) {
  if (Object.values(filterOf(rest)).some((value) => value !== undefined)) {
    const all = linkButton("Show all", linkTo("transactions", { accountId }));
    return emptyState("Nothing matches", "Try fewer words or filters.", all);
  }
  return emptyState(
    "No transactions yet",
    "Import a statement from your bank, or add one by hand.",
    linkButton("Import a statement", linkTo("import"), "primary"),
    button("Add one", () => addTransaction()),
  );
}

/**
 * @param {Listing} listing
 * @param {"csv" | "journal"} format
 */
async function exportListing(listing, format) {
  const params = { format, filter: filterOf(listing) };
  const { dataBase64 } = await whileBusy("Exporting", (options) => call("export/run", params, options));
  saveFile(`outlay-${today()}.${format}`, dataBase64 ?? "");
}
