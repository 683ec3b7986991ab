import { textField } from "../../../forms/field.js";
import { tagsField } from "../../../forms/tags-field.js";
import { receiptsField } from "./receipts-field.js";

/**
 * @typedef {object} AnnotationFields
 * @property {HTMLElement[]} elements
 * @property {() => boolean} isEmpty
 * @property {() => {tags: string[], notes: string | null}} params
 * @property {(transactionId: string) => Operation[]} receiptChanges
 * @property {(area: HTMLElement) => void} acceptDrops Attaches the files that are dropped there.
 */

/**
 * Tags, notes and receipts, which a transaction's form can hand on to a transfer's.
 * @param {Partial<Outlay.Transaction>} initial
 * @returns {AnnotationFields}
 */
export function annotationFields(initial) {
  const tags = tagsField("Tags", initial.tags ?? []);
  const notes = textField("Notes", initial.notes, { name: "notes", type: "textarea" });
  const receipts = receiptsField(initial.receipts ?? []);
  return {
    elements: [tags.element, notes.element, receipts.element],
    isEmpty: () => tags.get().length === 0 && !notes.get() && receipts.isEmpty(),
    params: () => ({ tags: tags.get(), notes: notes.get() || null }),
    receiptChanges: receipts.changes,
    acceptDrops: (area) =>
      area.addEventListener("drop", (event) => receipts.attach([...(event.dataTransfer?.files ?? [])])),
  };
}
