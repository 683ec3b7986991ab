import { formatMoney } from "../../../format/money.js";
import { joined } from "../../../format/text.js";
import { Combobox } from "../../../forms/combobox.js";
import { labelled } from "../../../forms/field.js";
import { call } from "../../../server/connection.js";

const MOST_SUGGESTIONS = 6;

/**
 * A title, with past ones to choose from.
 * @param {string | undefined} initial
 * @param {(lastUse: Outlay.TitleSuggestion) => void} onPick
 * @returns {import("../../../forms/field.js").Field<string>}
 */
export function titleField(initial, onPick) {
  /** @param {string} prefix */
  async function suggest(prefix) {
    if (prefix.trim() === "") return [];
    const { rows } = await call("transaction/suggest", { prefix, limit: MOST_SUGGESTIONS });
    return rows.map((row) => ({
      label: row.title,
      detail: joined(row.categoryName, formatMoney(row.amount, row.currency)),
      take: () => {
        set(row.title);
        onPick(row);
      },
    }));
  }

  const combobox = new Combobox(suggest, { isChoice: false });
  const set = (/** @type {string} */ title) => (combobox.input.value = title);
  set(initial ?? "");
  const element = labelled("Title", combobox.input, { name: "title", autofocus: true }, combobox.element);
  return { element, get: () => combobox.input.value, set };
}
