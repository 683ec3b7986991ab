/** A page can acquire this only once. */
export const editor = acquireVsCodeApi();
