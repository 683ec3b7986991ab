import { save } from "../../app/saving.js";
import { button } from "../../components/button.js";

const SPENDING = [
  "Food:Groceries",
  "Food:Eating out",
  "Home:Rent or mortgage",
  "Home:Utilities",
  "Home:Household",
  "Transport",
  "Health",
  "Insurance",
  "Clothing",
  "Leisure",
  "Subscriptions",
  "Travel",
  "Gifts",
  "Fees and taxes",
];
const INCOME = ["Salary", "Other income"];

/** @returns {HTMLElement} For books that have no category yet. */
export function starterCategoriesButton() {
  const operations = [
    ...SPENDING.map((path) => ({ method: "category/create", params: { path } })),
    ...INCOME.map((path) => ({ method: "category/create", params: { path, kind: "income" } })),
  ];
  const add = () => save("store/batch", { operations, summary: "Added the common categories" });
  return button("Add the common categories", add);
}
