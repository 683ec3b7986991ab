import { h } from "../dom/element.js";
import { focusablesIn, handleKey } from "../dom/focus.js";
import { iconButton } from "./button.js";
import { placeBeside } from "./popup.js";

/** @typedef {{label: string, run: () => unknown, key?: string} | false} MenuItem `false` for one that does not apply. */

/**
 * @param {string} name
 * @param {() => MenuItem[]} items
 * @returns {HTMLButtonElement}
 */
export function menuButton(name, items) {
  const element = iconButton("more", name, (event) => openMenu(/** @type {Element} */ (event.currentTarget), items()));
  element.setAttribute("aria-haspopup", "menu");
  return element;
}

/**
 * @param {Element} anchor
 * @param {MenuItem[]} items
 */
export function openMenu(anchor, items) {
  const close = () => {
    menu.close();
    menu.remove();
  };

  /** @param {number} distance */
  function step(distance) {
    const buttons = focusablesIn(menu);
    const position = buttons.findIndex((each) => each === document.activeElement);
    buttons.at((position + distance) % buttons.length)?.focus();
  }

  const entries = items.map((item) => {
    if (!item) return null;
    const onclick = () => {
      close();
      item.run();
    };
    const hint = item.key && h("kbd", { "aria-hidden": true }, item.key);
    return h("button", { type: "button", role: "menuitem", onclick }, item.label, hint);
  });

  /** @type {HTMLDialogElement} */
  const menu = h(
    "dialog",
    {
      class: "menu",
      "aria-label": "Menu",
      onclose: close,
      // A click outside a modal dialog counts as one on the dialog itself.
      onclick: (event) => event.target === menu && close(),
      onkeydown: (event) => handleKey(event, { ArrowDown: () => step(1), ArrowUp: () => step(-1), Tab: close }),
    },
    h("div", { role: "menu" }, entries),
  );
  document.body.append(menu);
  menu.showModal();
  placeBeside(menu, anchor);
}
