import { accounts } from "../server/books.js";
import { keepingTypedText } from "./typing-ahead.js";

/** Opens the editor, whose modules the frame does not wait for at the start. */
export async function addTransaction() {
  await accounts.loaded();
  await keepingTypedText(import("../screens/transactions/editor/editor.js"), (editor) => editor.addTransaction());
}
