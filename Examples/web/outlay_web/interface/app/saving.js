// Every write goes through here, so every write can be undone from its toast.

import { showToast } from "../components/toast.js";
import { call } from "../server/connection.js";
import { Failure, ServerError } from "../server/errors.js";

/**
 * @template {keyof Outlay.Params} Method
 * @param {Method} method
 * @param {Outlay.Params[Method]} params
 * @param {Parameters<typeof call>[2]} [options]
 * @returns {Promise<Outlay.Results[Method]>}
 */
export async function save(method, params, options) {
  const result = await call(method, params, options);
  offerUndo(/** @type {{stepId: string | null}} */ (result).stepId);
  return result;
}

/** @param {string} [stepId] By default, the latest step. */
export async function undo(stepId) {
  const { step } = await call("history/undo", { stepId }).catch(orIfNone("There is nothing to undo."));
  showToast(`Undone: ${step.summary}`, { action: { label: "Redo", run: () => redo(step.id) } });
}

/** @param {string} [stepId] By default, the step that was undone last. */
export async function redo(stepId) {
  const { step } = await call("history/redo", { stepId }).catch(orIfNone("There is nothing to redo."));
  showToast(`Redone: ${step.summary}`, { action: { label: "Undo", run: () => undo(step.id) } });
}

/** @param {string | null} stepId */
async function offerUndo(stepId) {
  if (!stepId) return showToast("Nothing needed changing");
  // Another program may have saved since, so the step need not be the latest.
  const { rows } = await call("history/list", { limit: 10 });
  const summary = rows.find((step) => step.id === stepId)?.summary ?? "Saved";
  showToast(summary, { action: { label: "Undo", run: () => undo(stepId) } });
}

/**
 * @param {string} message
 * @returns {(error: unknown) => never}
 */
function orIfNone(message) {
  return (error) => {
    throw error instanceof ServerError && error.data.kind === "notFound" ? new Failure(message) : error;
  };
}
