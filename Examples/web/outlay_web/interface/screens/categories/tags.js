import { button } from "../../components/button.js";
import { Dialog } from "../../components/dialog.js";
import { list } from "../../components/list.js";
import { live } from "../../components/live.js";
import { emptyState } from "../../components/notice.js";
import { h } from "../../dom/element.js";
import { counted } from "../../format/text.js";
import { textField } from "../../forms/field.js";
import { deleteButton, showForm } from "../../forms/form.js";
import { View } from "../../server/view.js";
import { linkToTransactions } from "../transactions/listing.js";

/**
 * @param {AbortSignal} signal
 * @returns {HTMLElement}
 */
export function tagList(signal) {
  return live(signal, [new View(signal, "tag/list", {})], ({ rows }) => {
    if (rows.length === 0) return emptyState("No tags", "A tag cuts across categories. Add one to any transaction.");
    return list(
      rows.map(({ id, name, transactionCount }) => ({
        key: id,
        title: name,
        figure: h("a", { href: linkToTransactions({ tag: name }) }, counted(transactionCount, "transaction")),
        actions: button("Edit", () => editTag(name), { name: `Edit the tag ${name}` }),
      })),
    );
  });
}

/** @param {string} name */
async function editTag(name) {
  const dialog = new Dialog("Edit tag");
  const newName = textField("Name", name, { name: "newName", hint: "Another tag’s name merges the two." });
  await showForm(dialog, {
    fields: newName.element,
    operations: () => [{ method: "tag/rename", params: { name, newName: newName.get() } }],
    checked: null,
    otherActions: deleteButton(dialog, { method: "tag/delete", params: { name } }),
  });
}
