import { save } from "../../app/saving.js";
import { button } from "../../components/button.js";
import { card, page } from "../../components/layout.js";
import { list } from "../../components/list.js";
import { live } from "../../components/live.js";
import { emptyState } from "../../components/notice.js";
import { swatch } from "../../components/values.js";
import { h } from "../../dom/element.js";
import { counted } from "../../format/text.js";
import { toggle } from "../../forms/controls.js";
import { settings } from "../../server/books.js";
import { View } from "../../server/view.js";
import { linkToTransactions } from "../transactions/listing.js";
import { editCategory } from "./editor.js";
import { starterCategoriesButton } from "./starter.js";
import { tagList } from "./tags.js";

/** @type {ScreenFunction} */
export function makeScreen(signal) {
  const categories = new View(signal, "category/list", {});
  const tree = live(signal, [categories], ({ rows }) => {
    if (rows.length > 0) return list(rows.map((category) => categoryItem(category, rows)));
    return emptyState("No categories", "Start with the common ones, or add your own.", starterCategoriesButton());
  });
  const requirement = live(signal, [settings], ({ requireCategory }) =>
    toggle("Refuse to save a transaction without a category", requireCategory, (isOn) =>
      save("settings/update", { requireCategory: isOn }),
    ),
  );
  const add = button("Add a category", () => editCategory(null, categories.result?.rows ?? []), { icon: "add" });
  return page(
    { title: "Categories", actions: add, class: "narrow" },
    h("section", "card", tree),
    card({ title: "Tags" }, tagList(signal)),
    h("section", "card", requirement),
  );
}

/**
 * @param {Outlay.CategoryUsage} category
 * @param {Outlay.CategoryUsage[]} all
 * @returns {import("../../components/list.js").Item}
 */
function categoryItem(category, all) {
  const { name, path, subtreeCount } = category;
  const uses = h("a", { href: linkToTransactions({ category: path }) }, counted(subtreeCount, "transaction"));
  return {
    key: category.id,
    depth: category.depth,
    title: [swatch(category.colorHex), name, category.kind === "income" && h("span", "chip", "Income")],
    figure: subtreeCount > 0 && uses,
    actions: button("Edit", () => editCategory(category, all), { name: `Edit ${path}` }),
  };
}
