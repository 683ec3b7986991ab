import { save } from "../app/saving.js";
import { button } from "../components/button.js";
import { Dialog } from "../components/dialog.js";
import { notice } from "../components/notice.js";
import { draw } from "../dom/draw.js";
import { h } from "../dom/element.js";
import { focusFirst, handleKey, whenFocusMayMove } from "../dom/focus.js";
import { call } from "../server/connection.js";
import { asFailure } from "../server/errors.js";
import { checkReadable, showProblems } from "./problems.js";

/**
 * @typedef {object} FormOptions
 * @property {Child} fields
 * @property {() => Operation[]} operations What saving would do now. They are saved as one step.
 * @property {(() => Operation[]) | null} [checked] What to try in a dry run as the user types. By default it is
 *   `operations`, and null turns the dry runs off.
 * @property {(results: unknown[] | null) => void} [onChecked] Gets the results of each dry run, or null if it failed.
 * @property {() => void} [onChange] Called at the start and after each edit, to show the fields that apply.
 * @property {boolean} [startsEdited] The fields hold what was typed in another form, so one Escape must not close it.
 * @property {string} [submitLabel]
 * @property {Child} [otherActions] Buttons at the start of the footer.
 */

/** Milliseconds after the last edit at which the dry run starts. */
const CHECK_DELAY = 200;

/**
 * Shows a form in a dialog. The form checks nothing itself: it tries each edit in a dry run on the server, and shows
 * the server's problems beside the fields.
 * @param {string | Dialog} dialogOrTitle
 * @param {FormOptions} options
 * @returns {Promise<boolean>} Whether it was saved.
 */
export async function showForm(dialogOrTitle, options) {
  const dialog = typeof dialogOrTitle === "string" ? new Dialog(dialogOrTitle) : dialogOrTitle;
  const { operations, checked = operations } = options;
  const message = h("div", "form-message");
  /** @type {WeakSet<Element>} Until the form is submitted, only these fields show their problems. */
  const edited = new WeakSet();
  let wasSubmitted = false;
  let isSaved = false;
  let editCount = 0;
  let hasUnwarnedEdits = options.startsEdited ?? false;

  /** @param {Error | null} error */
  function show(error) {
    const unplaced = showProblems(form, error, (field) => wasSubmitted || edited.has(field));
    if (wasSubmitted) draw(message, unplaced !== "" && notice("error", unplaced));
  }

  /** @param {Event} event */
  function oninput(event) {
    const target = /** @type {Element} */ (event.target);
    if (!wasSubmitted) draw(message, null);
    for (const field of form.querySelectorAll("[data-field]")) if (field.contains(target)) edited.add(field);
    hasUnwarnedEdits = true;
    options.onChange?.();
    const edit = ++editCount;
    setTimeout(() => check(() => edit === editCount && !dialog.signal.aborted), CHECK_DELAY);
  }

  /** @param {() => boolean} isLatest */
  async function check(isLatest) {
    if (!checked || !isLatest()) return;
    const outcome = await call("store/batch", { operations: checked(), dryRun: true }).catch(asFailure);
    if (!isLatest()) return;
    show(outcome instanceof Error ? outcome : null);
    options.onChecked?.(outcome instanceof Error ? null : outcome.results);
  }

  /** @param {Event} event */
  async function onsubmit(event) {
    event.preventDefault();
    if (form.ariaBusy === "true" || !checkReadable(form)) return;
    form.ariaBusy = "true";
    wasSubmitted = true;
    // A dry run that is still under way must not replace the problems of this save.
    editCount++;
    try {
      await save("store/batch", { operations: operations() }, { signal: dialog.signal });
      isSaved = true;
      dialog.close();
    } catch (error) {
      // If the dialog was closed meanwhile, a toast must say that nothing was saved.
      if (dialog.signal.aborted) throw error;
      show(asFailure(error));
      whenFocusMayMove(() => focusFirst(form, "[aria-invalid=true]"), dialog.signal);
    } finally {
      form.ariaBusy = "false";
    }
  }

  /** @param {Event} event */
  function warnOfDiscarding(event) {
    if (!hasUnwarnedEdits || !event.cancelable) return;
    event.preventDefault();
    hasUnwarnedEdits = false;
    draw(message, notice("warning", "Press Escape again to discard your changes."));
  }

  /** @param {KeyboardEvent} event */
  const onkeydown = (event) => handleKey(event, { "Ctrl+Enter": () => form.requestSubmit() });

  /** @type {HTMLFormElement} */
  const form = h(
    "form",
    { class: "dialog-content", novalidate: true, oninput, onsubmit, onkeydown },
    dialog.body(options.fields),
    message,
    dialog.footer(options.submitLabel ?? "Save", options.otherActions),
  );
  dialog.element.addEventListener("cancel", warnOfDiscarding);
  options.onChange?.();
  await dialog.show(form);
  return isSaved;
}

/**
 * The button of a form that deletes its record. It asks nothing, since the toast offers to undo.
 * @param {Dialog} dialog
 * @param {Operation} deletion
 * @returns {HTMLElement}
 */
export function deleteButton(dialog, deletion) {
  async function remove() {
    await save("store/batch", { operations: [deletion] });
    dialog.close();
  }
  return button("Delete", remove, { look: "danger" });
}

/**
 * Shows a dialog that saves nothing. The caller reads the fields once the user has gone ahead.
 * @param {string} title
 * @param {Child} fields
 * @param {string} submitLabel
 * @returns {Promise<boolean>} Whether the user went ahead.
 */
export async function askFor(title, fields, submitLabel) {
  const dialog = new Dialog(title);
  let wasSubmitted = false;
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    wasSubmitted = true;
    dialog.close();
  };
  await dialog.show(h("form", { class: "dialog-content", onsubmit }, dialog.body(fields), dialog.footer(submitLabel)));
  return wasSubmitted;
}

/**
 * Leaves out the members that are as they were, so that an edit does not undo what was saved elsewhere meanwhile.
 * @template {object} Members
 * @param {Members} now
 * @param {Members} before
 * @returns {Partial<Members>}
 */
export function changedMembers(now, before) {
  const changed = Object.entries(now).filter(
    ([name, value]) => JSON.stringify(value) !== JSON.stringify(Reflect.get(before, name)),
  );
  return /** @type {Partial<Members>} */ (Object.fromEntries(changed));
}
