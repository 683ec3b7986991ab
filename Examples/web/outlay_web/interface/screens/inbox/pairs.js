// Two transactions that may be one payment: the same one twice, or the two sides of a transfer.

import { save } from "../../app/saving.js";
import { button } from "../../components/button.js";
import { list } from "../../components/list.js";
import { emptyState } from "../../components/notice.js";
import { flow, money } from "../../components/values.js";
import { h } from "../../dom/element.js";
import { formatDate } from "../../format/dates.js";
import { joined } from "../../format/text.js";

/**
 * @param {Outlay.DuplicateSuggestion[]} pairs
 * @returns {HTMLElement}
 */
export function duplicateList(pairs) {
  if (pairs.length === 0) return emptyState("No duplicates", "A payment that seems to be there twice is listed here.");
  return list(
    pairs.map(({ id, keepId, dropId, ...pair }) => ({
      key: id,
      title: [
        side(pair.keepTitle, pair.keepDate, pair.accountName),
        side(pair.dropTitle, pair.dropDate, pair.accountName),
      ],
      figure: flow(pair.signedAmount, pair.currency),
      actions: [
        button("Merge", () => save("transaction/merge", { keepId, dropId }), { name: `Merge ${pair.keepTitle}` }),
        button("Keep both", () => save("suggestion/dismiss", { id }), { look: "quiet" }),
      ],
    })),
  );
}

/**
 * @param {Outlay.TransferSuggestion[]} pairs
 * @returns {HTMLElement}
 */
export function transferList(pairs) {
  if (pairs.length === 0) {
    return emptyState("No transfers to link", "Money that seems to move between your own accounts is listed here.");
  }
  return list(
    pairs.map(({ id, outId, inId, ...pair }) => ({
      key: id,
      title: [
        side(pair.outTitle, pair.outDate, `from ${pair.outAccountName}`),
        side(pair.inTitle, pair.inDate, `to ${pair.inAccountName}`),
      ],
      figure: [
        money(pair.amount, pair.currency),
        pair.receivedCurrency !== pair.currency && money(pair.receivedAmount, pair.receivedCurrency),
      ],
      actions: [
        button("Link", () => save("transfer/link", { ids: [outId, inId] }), { name: `Link ${pair.outTitle}` }),
        button("Not a transfer", () => save("suggestion/dismiss", { id }), { look: "quiet" }),
      ],
    })),
  );
}

/**
 * @param {string} title
 * @param {string} date
 * @param {string} account
 * @returns {HTMLElement}
 */
function side(title, date, account) {
  return h("div", "pair-side", h("span", {}, title), h("span", "item-detail", joined(formatDate(date), account)));
}
