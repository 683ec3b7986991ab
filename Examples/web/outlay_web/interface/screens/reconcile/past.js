import { save } from "../../app/saving.js";
import { button } from "../../components/button.js";
import { Dialog } from "../../components/dialog.js";
import { list } from "../../components/list.js";
import { live } from "../../components/live.js";
import { emptyState } from "../../components/notice.js";
import { money } from "../../components/values.js";
import { h } from "../../dom/element.js";
import { formatDate } from "../../format/dates.js";
import { counted } from "../../format/text.js";
import { accountWithId } from "../../server/books.js";
import { View } from "../../server/view.js";

/** @param {string} accountId */
export function showPastReconciliations(accountId) {
  const dialog = new Dialog(`Past statements of ${accountWithId(accountId)?.name}`);
  const past = new View(dialog.signal, "reconcile/list", { accountId });
  const content = live(dialog.signal, [past], ({ rows }) => {
    if (rows.length === 0) return emptyState("None yet", "Each statement that you finish is listed here.");
    return list(
      rows.map(({ id, date, count, holds, balance, currency }, index) => ({
        key: id,
        title: [formatDate(date), !holds && h("span", "chip bad", "No longer adds up")],
        detail: counted(count, "transaction"),
        figure: money(balance, currency),
        // Only the latest can be reopened.
        actions: index === 0 && button("Reopen", () => save("reconcile/delete", { id })),
      })),
    );
  });
  dialog.show(dialog.body(content));
}
