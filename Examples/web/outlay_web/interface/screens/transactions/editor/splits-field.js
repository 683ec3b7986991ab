import { button, iconButton } from "../../../components/button.js";
import { h } from "../../../dom/element.js";
import { amountToEdit, isNegative } from "../../../format/money.js";
import { NO_CATEGORY, categoryField, categoryOf, categoryParams } from "../../../forms/category-field.js";
import { amountField, announceChange, textField } from "../../../forms/field.js";

/**
 * @typedef {import("../../../forms/category-field.js").CategoryChoice} CategoryChoice
 * @typedef {import("../../../forms/field.js").Field<string>} TextField
 * @typedef {{element: HTMLElement, category: ReturnType<typeof categoryField>, amount: TextField, notes: TextField}} Part
 */

/**
 * @typedef {object} SplitsField
 * @property {HTMLElement} element
 * @property {() => boolean} isInUse
 * @property {(category: CategoryChoice) => void} begin Starts with two parts, the first in that category.
 * @property {() => Outlay.SplitInput[]} params
 * @property {() => CategoryChoice[]} categories
 * @property {(results: unknown[] | null) => void} showRest Shows what a dry run gave the part without an amount.
 */

const HINT = "Leave one amount empty to give it the rest. A negative one goes the other way, as a discount does.";

/**
 * @param {Partial<Outlay.Transaction>} initial
 * @param {{get: () => Outlay.Transaction["direction"]}} direction
 * @returns {SplitsField}
 */
export function splitsField(initial, direction) {
  /** @type {Part[]} */
  let parts = [];
  const list = h("div", "stack");
  const addButton = button("Add a part", () => add(NO_CATEGORY).category.combobox.input.focus(), { icon: "add" });
  const element = h(
    "fieldset",
    { class: "splits", "data-field": "splits", "data-label": "The parts", hidden: true },
    h("legend", {}, "Split into"),
    list,
    h("p", "hint", HINT),
    h("p", "problem"),
    addButton,
  );

  /**
   * @param {CategoryChoice} choice
   * @param {string} [amount]
   * @param {string | null} [notes]
   * @returns {Part}
   */
  function add(choice, amount, notes) {
    const fields = {
      category: categoryField("Category", choice),
      amount: amountField("Amount", amount, { placeholder: "The rest", maybeNegative: true }),
      notes: textField("Note", notes),
    };
    const removal = iconButton("close", "Remove this part", () => remove(part));
    const children = [fields.category.element, fields.amount.element, fields.notes.element, removal];
    /** @type {Part} */
    const part = { ...fields, element: h("div", { class: "split", role: "group" }, children) };
    list.append(part.element);
    setParts([...parts, part]);
    return part;
  }

  /** @param {Part} part */
  function remove(part) {
    part.element.remove();
    setParts(parts.filter((each) => each !== part));
    announceChange(element);
    addButton.focus();
  }

  /** @param {Part[]} all */
  function setParts(all) {
    parts = all;
    element.hidden = parts.length === 0;
    parts.forEach((part, index) => {
      part.element.ariaLabel = `Part ${index + 1}`;
      part.category.element.dataset.field = `splits[${index}].categoryId`;
      part.amount.element.dataset.field = `splits[${index}].amount`;
      part.notes.element.dataset.field = `splits[${index}].notes`;
    });
  }

  /**
   * @param {Part} part
   * @returns {Outlay.SplitInput}
   */
  function paramsOf(part) {
    const amount = part.amount.get();
    const opposite = direction.get() === "out" ? "in" : "out";
    const size = { amount: amount.replace(/^-/, ""), direction: isNegative(amount) ? opposite : direction.get() };
    const common = { ...categoryParams(part.category.get()), notes: part.notes.get() || null };
    return /** @type {Outlay.SplitInput} */ ({ ...common, ...(amount ? size : { rest: true }) });
  }

  /** @param {unknown[] | null} results */
  function showRest(results) {
    const replies = /** @type {{transaction?: Outlay.Transaction}[]} */ (results ?? []);
    const splits = replies.find((reply) => reply.transaction)?.transaction?.splits ?? [];
    parts.forEach((part, index) => {
      const rest = splits[index] && !part.amount.get() ? amountToEdit(splits[index].amount) : "The rest";
      part.amount.element.querySelector("input")?.setAttribute("placeholder", rest);
    });
  }

  for (const split of initial.splits ?? []) {
    add(categoryOf(split), (split.direction === initial.direction ? "" : "-") + split.amount, split.notes);
  }
  return {
    element,
    isInUse: () => parts.length > 0,
    begin(category) {
      add(category);
      add(NO_CATEGORY);
      parts[0].category.combobox.input.focus();
    },
    params: () => parts.map(paramsOf),
    categories: () => parts.map((part) => part.category.get()),
    showRest,
  };
}
