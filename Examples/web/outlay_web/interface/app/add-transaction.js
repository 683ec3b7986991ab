/** Opens the editor, whose modules the frame does not wait for at the start. */
export async function addTransaction() {
  const editor = await import("../screens/transactions/editor/editor.js");
  await editor.addTransaction();
}
