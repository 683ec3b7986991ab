import { Dialog } from "../components/dialog.js";
import { h } from "../dom/element.js";
import { handleKey, isTyping } from "../dom/focus.js";
import { addTransaction } from "./add-transaction.js";
import { linkTo, navigate, route } from "./router.js";
import { redoLatest, undoLatest } from "./saving.js";
import { SCREENS, codeOf, screenNamed } from "./screens.js";
import { keepingTypedText } from "./typing-ahead.js";

/** @type {[string, string][]} */
const EVERYWHERE = [
  ["n", "Add a transaction"],
  ["/", "Search transactions"],
  ["u", "Undo (also Ctrl Z)"],
  ["U", "Redo (also Ctrl Shift Z)"],
  ["Ctrl Enter", "Save a form"],
  ["?", "Show these keys"],
];

/** @type {[string, string][]} */
const IN_THE_REGISTER = [
  ["↑ ↓", "Move (also k and j)"],
  ["Enter", "Edit"],
  ["Space", "Select"],
  ["Shift ↑ ↓", "Select several"],
  ["Ctrl A", "Select all"],
  ["c", "Choose a category"],
  ["p", "Mark as pending or cleared"],
  ["Delete", "Delete"],
  ["m", "More"],
];

export function listenForShortcuts() {
  let isGoing = false;
  const destinations = Object.fromEntries(SCREENS.map(({ key, name }) => [key, () => navigate(linkTo(name))]));
  const isFree = () => !isTyping() && !document.querySelector("dialog[open]");

  // The key after "g" is caught on its way down, before the register can take it for one of its own.
  const afterG = (/** @type {KeyboardEvent} */ event) => {
    if (isGoing && isFree()) handleKey(event, destinations);
    isGoing = false;
  };
  document.addEventListener("keydown", afterG, { capture: true });

  document.addEventListener("keydown", (event) => {
    if (!isFree()) return;
    handleKey(event, {
      g: () => (isGoing = true),
      n: addTransaction,
      "/": search,
      u: undoLatest,
      U: redoLatest,
      "Ctrl+z": undoLatest,
      "Ctrl+Shift+z": redoLatest,
      "?": showShortcuts,
    });
  });
}

export function showShortcuts() {
  /**
   * @param {string} title
   * @param {[string, string][]} keys
   */
  const section = (title, keys) =>
    h(
      "section",
      {},
      h("h3", {}, title),
      h(
        "dl",
        {},
        keys.map(([key, meaning]) => [h("dt", {}, h("kbd", {}, key)), h("dd", {}, meaning)]),
      ),
    );
  const sections = [
    section("Everywhere", EVERYWHERE),
    section("In a list of transactions", IN_THE_REGISTER),
    section(
      "Go to",
      SCREENS.map(({ key, title }) => [`g ${key}`, title]),
    ),
  ];
  new Dialog("Keys", { isWide: true }).show(h("div", "dialog-body shortcuts", sections));
}

async function search() {
  await keepingTypedText(codeOf(screenNamed("transactions")).loaded(), () => {
    if (route.value.screen !== "transactions") navigate(linkTo("transactions"));
    /** @type {HTMLInputElement | null} */ (document.querySelector("input[type=search]"))?.select();
  });
}
