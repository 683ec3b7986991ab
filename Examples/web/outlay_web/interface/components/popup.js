const GAP = 4;

/**
 * Puts a popup with a fixed position below its anchor, or above if there is no room, and inside the window.
 * @param {HTMLElement} popup
 * @param {Element} anchor
 */
export function placeBeside(popup, anchor) {
  const { top, bottom, right } = anchor.getBoundingClientRect();
  const { width, height } = popup.getBoundingClientRect();
  const fitsBelow = bottom + GAP + height <= window.innerHeight;
  popup.style.top = `${Math.max(GAP, fitsBelow ? bottom + GAP : top - GAP - height)}px`;
  popup.style.left = `${Math.max(GAP, right - width)}px`;
}
