import { classes, h } from "../dom/element.js";
import { focusFirst, mayMoveFocus, whenFocusMayMove } from "../dom/focus.js";
import { button, iconButton, submitButton } from "./button.js";
import { raiseToasts } from "./toast.js";

/** Milliseconds that a call may take before a dialog says that it is running. */
const BUSY_DELAY = 400;

/** A modal dialog. It is made first and shown later, so that its content can use its signal. */
export class Dialog {
  #lifetime = new AbortController();
  /** Aborted when the dialog closes. */
  signal = this.#lifetime.signal;

  /**
   * @param {string} title
   * @param {{isWide?: boolean}} options
   */
  constructor(title, { isWide = false } = {}) {
    const closeButton = iconButton("close", "Close", () => this.close());
    this.element = h(
      "dialog",
      { class: classes("dialog", isWide && "wide"), "aria-label": title, onclose: () => this.close() },
      h("header", "dialog-header", h("h2", {}, title), closeButton),
    );
  }

  /**
   * @param {HTMLElement} content
   * @returns {Promise<void>} Settled when the dialog closes.
   */
  show(content) {
    this.element.append(content);
    document.body.append(this.element);
    whenFocusMayMove(() => {
      this.element.showModal();
      if (!focusFirst(content, "[autofocus]")) focusFirst(content, "input, select, textarea, button");
    }, this.signal);
    return new Promise((resolve) => this.signal.addEventListener("abort", () => resolve()));
  }

  /**
   * @param {Child} content
   * @returns {HTMLElement} The part that scrolls.
   */
  body(content) {
    return h("div", "dialog-body stack", content);
  }

  /**
   * @param {string} submitLabel
   * @param {Child} [otherActions]
   * @returns {HTMLElement} The buttons of a form.
   */
  footer(submitLabel, otherActions) {
    const cancel = button("Cancel", () => this.close());
    return h("footer", {}, h("div", "actions", otherActions), cancel, submitButton(submitLabel));
  }

  close() {
    if (this.signal.aborted) return;
    // Closing the element gives the focus back to the control that opened it. Removing it does not.
    if (mayMoveFocus()) this.element.close();
    this.element.remove();
    raiseToasts();
    whenFocusMayMove(recoverLostFocus);
    this.#lifetime.abort();
  }
}

/** A dialog can leave the focus nowhere, as when the row of the control that opened it has been removed. */
function recoverLostFocus() {
  if (document.activeElement === document.body) document.querySelector("main")?.focus();
}

/**
 * Runs a call that may take long. If it does, a dialog says so and lets the user cancel it.
 * @template Result
 * @param {string} title
 * @param {(options: {signal: AbortSignal}) => Promise<Result>} run
 * @returns {Promise<Result>}
 */
export async function whileBusy(title, run) {
  const dialog = new Dialog(title);
  const cancel = button("Cancel", () => dialog.close());
  const content = h(
    "div",
    "dialog-content",
    dialog.body(h("progress", { "aria-label": title })),
    h("footer", {}, cancel),
  );
  const timer = setTimeout(() => dialog.show(content), BUSY_DELAY);
  try {
    return await run({ signal: dialog.signal });
  } finally {
    clearTimeout(timer);
    dialog.close();
  }
}
