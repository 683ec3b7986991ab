import { button } from "../../components/button.js";
import { card, page } from "../../components/layout.js";
import { list } from "../../components/list.js";
import { live } from "../../components/live.js";
import { homeFirst, missingRates, money, remainder } from "../../components/values.js";
import { h } from "../../dom/element.js";
import { formatMoney } from "../../format/money.js";
import { joined } from "../../format/text.js";
import { accounts, settings } from "../../server/books.js";
import { netWorthFigures } from "../overview/net-worth-card.js";
import { linkToTransactions } from "../transactions/listing.js";
import { ACCOUNT_KINDS, editAccount } from "./editor.js";
import { addTransfer } from "./transfer-editor.js";

/** @type {ScreenFunction} */
export function makeScreen(signal) {
  const content = live(
    signal,
    [accounts, settings],
    ({ rows, summary }) => {
      const closed = rows.filter((account) => account.closed);
      return [
        card({ title: "Net worth" }, homeFirst(summary).map(netWorthFigures), missingRates(summary.unconverted)),
        card({ title: "Open accounts" }, accountList(rows.filter((account) => !account.closed))),
        closed.length > 0 && card({ title: "Closed accounts" }, accountList(closed)),
      ];
    },
    { class: "stack" },
  );
  const actions = [
    button("Transfer", () => addTransfer()),
    button("Add an account", () => editAccount(), { icon: "add" }),
  ];
  return page({ title: "Accounts", actions, class: "narrow" }, content);
}

/**
 * @param {Outlay.Account[]} shown
 * @returns {HTMLElement}
 */
export function accountList(shown) {
  return list(shown.map(accountItem));
}

/**
 * @param {Outlay.Account} account
 * @returns {import("../../components/list.js").Item}
 */
function accountItem(account) {
  const { id, name, balance, clearedBalance, homeBalance, currency } = account;
  const home = settings.result?.homeCurrency;
  const cleared = clearedBalance !== balance && `${formatMoney(clearedBalance, currency)} cleared`;
  return {
    key: id,
    title: h("a", { href: linkToTransactions({ accountId: id }) }, name),
    detail: joined(ACCOUNT_KINDS[account.kind], currency, cleared),
    figure: [
      remainder(balance, currency),
      home && home !== currency && homeBalance && h("span", "item-detail", money(homeBalance, home)),
    ],
    actions: button("Edit", () => editAccount(account), { name: `Edit ${name}` }),
  };
}
