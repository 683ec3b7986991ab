import { save, saveWhileBusy } from "../../app/saving.js";
import { button, iconButton } from "../../components/button.js";
import { whileBusy } from "../../components/dialog.js";
import { page } from "../../components/layout.js";
import { list } from "../../components/list.js";
import { live } from "../../components/live.js";
import { emptyState } from "../../components/notice.js";
import { showToast } from "../../components/toast.js";
import { h } from "../../dom/element.js";
import { capitalised, counted } from "../../format/text.js";
import { askFor } from "../../forms/form.js";
import { call } from "../../server/connection.js";
import { View } from "../../server/view.js";
import { editRule } from "./editor.js";

/** @type {ScreenFunction} */
export function makeScreen(signal) {
  const content = live(signal, [new View(signal, "rule/list", {})], ({ rows }) => {
    if (rows.length === 0) return emptyState("No rules", "A rule categorises, renames or tags what you import.");
    const advice = h("p", "muted", "Each imported row gets the first rule that matches it.");
    return [advice, list(rows.map((rule) => ruleItem(rule, rows.length)))];
  });
  const actions = [
    button("Apply to past transactions", applyRules),
    button("Add a rule", () => editRule(), { icon: "add" }),
  ];
  return page({ title: "Rules", actions, class: "narrow" }, h("section", "card", content));
}

/**
 * @param {Outlay.Rule} rule
 * @param {number} count
 * @returns {import("../../components/list.js").Item}
 */
function ruleItem(rule, count) {
  const { id, position, description } = rule;
  /**
   * @param {"up" | "down"} direction
   * @param {number} target
   */
  function mover(direction, target) {
    const move = () => save("rule/update", { id, position: target });
    const control = iconButton(direction, `Move rule ${position + 1} ${direction}`, move);
    control.disabled = target < 0 || target >= count;
    return control;
  }
  return {
    key: id,
    title: capitalised(description),
    actions: [
      mover("up", position - 1),
      mover("down", position + 1),
      button("Edit", () => editRule(rule), { name: `Edit rule ${position + 1}` }),
    ],
  };
}

async function applyRules() {
  const { updated } = await whileBusy("Trying the rules", (options) => call("rule/apply", { dryRun: true }, options));
  if (updated === 0) return showToast("The rules would change nothing");
  const explanation = "A category that you chose yourself stays as it is.";
  if (!(await askFor(`Change ${counted(updated, "transaction")}?`, explanation, "Apply the rules"))) return;
  await saveWhileBusy("Applying the rules", "rule/apply", {});
}
