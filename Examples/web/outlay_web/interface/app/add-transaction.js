import { accounts } from "../server/books.js";
import { keepingTypedText } from "./typing-ahead.js";

/** Opens the editor, whose modules the frame does not wait for at the start. */
export async function addTransaction() {
  const loading = Promise.all([import("../screens/transactions/editor/editor.js"), accounts.loaded()]);
  await keepingTypedText(loading, ([editor]) => editor.addTransaction());
}
