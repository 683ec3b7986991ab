import { saveWhileBusy } from "../../app/saving.js";
import { h } from "../../dom/element.js";
import { counted } from "../../format/text.js";
import { checkboxField } from "../../forms/field.js";
import { askFor } from "../../forms/form.js";

const MOST_DELETED_UNASKED = 20;

/**
 * Asks first if they are many, or if one side of a transfer would be left to count as spending or income.
 * @param {Outlay.Transaction[]} rows
 * @returns {Promise<boolean>} Whether the user went ahead.
 */
export async function deleteTransactions(rows) {
  const chosen = new Set(rows.map((row) => row.id));
  const otherLegs = rows.flatMap(({ transferId }) => (transferId && !chosen.has(transferId) ? [transferId] : []));
  const label =
    otherLegs.length === 1
      ? "the other side of the transfer"
      : `the other sides of ${counted(otherLegs.length, "transfer")}`;
  const bothSides = checkboxField(`Also delete ${label}`, true);

  if (rows.length > MOST_DELETED_UNASKED || otherLegs.length > 0) {
    const aboutTransfers = [bothSides.element, h("p", "muted", "A side that stays counts as spending or income.")];
    const fields = otherLegs.length > 0 ? aboutTransfers : "You can undo this.";
    if (!(await askFor(`Delete ${counted(rows.length, "transaction")}?`, fields, "Delete"))) return false;
  }
  const ids = [...chosen, ...(bothSides.get() ? otherLegs : [])];
  await saveWhileBusy("Deleting", "transaction/delete", { ids });
  return true;
}
