import { showToast } from "../../../components/toast.js";
import { call, status } from "../../../server/connection.js";

/**
 * A server may die between saving and saying so. Saving again would then attach the receipts twice.
 * @param {import("../../../components/dialog.js").Dialog} dialog
 * @param {string} id
 */
export async function closeIfSaved(dialog, id) {
  if (status.value.phase !== "up") return;
  const { rows } = await call("transaction/list", { filter: { ids: [id] } });
  if (rows.length === 0) return;
  dialog.close();
  showToast(`${rows[0].title} was saved before Outlay stopped`);
}
