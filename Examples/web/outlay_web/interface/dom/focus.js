const FOCUSABLE = "a[href], button:not(:disabled), input, select, textarea, summary, [tabindex='0']";

/** Held down, a key that moves goes on moving. Any other acts once, or Delete would eat its way down a list. */
const REPEATING_KEYS = /^(Arrow.+|Page.+|j|k)$/;

/**
 * @param {Element} parent
 * @returns {HTMLElement[]}
 */
export function focusablesIn(parent) {
  return /** @type {HTMLElement[]} */ ([...parent.querySelectorAll(FOCUSABLE)]);
}

/**
 * @param {ParentNode} parent
 * @param {string} selector
 * @param {FocusOptions} [options]
 * @returns {boolean} Whether an element matched.
 */
export function focusFirst(parent, selector, options) {
  /** @type {HTMLElement | null} */
  const element = parent.querySelector(selector);
  element?.focus(options);
  return element !== null;
}

/**
 * False while the page is an editor's tab and the user works elsewhere in that editor. Moving the focus then would take
 * it from where they are typing, and their letters would be taken for shortcuts.
 * @returns {boolean}
 */
export function mayMoveFocus() {
  return window === window.top || document.hasFocus();
}

/**
 * For a move that follows a wait. It is made at once if it may be, and otherwise when the user comes back to the page.
 * @param {() => unknown} moveFocus
 * @param {AbortSignal} [signal] Drops a move that is still waiting.
 */
export function whenFocusMayMove(moveFocus, signal) {
  if (mayMoveFocus()) moveFocus();
  else window.addEventListener("focus", moveFocus, { once: true, signal });
}

/**
 * Runs a change to the page. If that removes the row with the focus, the row that takes its place gets it, so that a
 * list can be worked through by keyboard.
 * @param {HTMLElement} region
 * @param {() => void} change
 */
export function keepingFocus(region, change) {
  const focused = document.activeElement;
  if (!(focused instanceof HTMLElement) || !region.contains(focused)) return change();
  const row = focused.closest("[data-key]");
  const list = row?.parentElement;
  const position = row && list ? [...list.children].indexOf(row) : 0;
  const column = row ? focusablesIn(row).indexOf(focused) : 0;

  change();

  if (focused === document.activeElement) return;
  if (focused.isConnected) return focused.focus();
  const successor = list?.isConnected ? (list.children[position] ?? list.lastElementChild) : null;
  const controls = successor ? focusablesIn(successor) : [];
  const target = controls[column] ?? controls.at(-1) ?? region.closest("main");
  target?.focus();
}

/**
 * Whether a key that is pressed now would be typed into a control.
 * @returns {boolean}
 */
export function isTyping() {
  return document.activeElement?.matches("input:not([type=checkbox], [type=radio]), select, textarea") ?? false;
}

/**
 * Names a key with its modifiers, such as "Ctrl+Shift+z" or "?". Ctrl stands for Command too.
 * @param {KeyboardEvent} event
 * @returns {string}
 */
function keyOf(event) {
  const isCharacter = event.key.length === 1;
  const hasControl = event.ctrlKey || event.metaKey;
  // Without Ctrl, a character already says whether Shift was down.
  const hasShift = event.shiftKey && (hasControl || !isCharacter);
  const key = hasControl && isCharacter ? event.key.toLowerCase() : event.key;
  return [hasControl && "Ctrl", event.altKey && "Alt", hasShift && "Shift", key].filter(Boolean).join("+");
}

/**
 * Runs the action for the pressed key, if there is one, in place of whatever else the key would do.
 * @param {KeyboardEvent} event
 * @param {Record<string, () => unknown>} actions
 */
export function handleKey(event, actions) {
  const action = event.isComposing ? undefined : actions[keyOf(event)];
  if (!action) return;
  event.preventDefault();
  event.stopPropagation();
  if (!event.repeat || REPEATING_KEYS.test(event.key)) action();
}
