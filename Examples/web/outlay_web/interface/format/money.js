// Amounts are the server's decimal strings. They are formatted and read here, and never added up.

/** @type {Map<string, Intl.NumberFormat>} */
const formats = new Map();

/**
 * `Intl` formats a decimal string exactly, though TypeScript's library does not say that it takes one.
 * @param {string} amount
 * @param {Intl.NumberFormatOptions} options
 * @returns {string}
 */
function format(amount, options) {
  const digits = amount.split(".")[1]?.length ?? 0;
  const exact = { ...options, minimumFractionDigits: digits, maximumFractionDigits: digits };
  const key = JSON.stringify(exact);
  const numberFormat = formats.get(key) ?? new Intl.NumberFormat(undefined, exact);
  formats.set(key, numberFormat);
  return numberFormat.format(/** @type {any} */ (amount));
}

/**
 * @param {string} amount
 * @param {string} currency
 * @param {{showPlus?: boolean}} options
 * @returns {string}
 */
export function formatMoney(amount, currency, { showPlus = false } = {}) {
  return format(amount, { style: "currency", currency, signDisplay: showPlus ? "exceptZero" : "auto" });
}

/**
 * @param {string} amount
 * @returns {string} Without a currency, for a rate or for a table that is all in one.
 */
export function formatNumber(amount) {
  return format(amount, {});
}

/**
 * @param {number} thousandths
 * @returns {string}
 */
export function formatShare(thousandths) {
  return (thousandths / 1000).toLocaleString(undefined, { style: "percent" });
}

/** @param {string} amount */
export function isNegative(amount) {
  return amount.startsWith("-");
}

/** @param {string} amount */
export function isZero(amount) {
  return !/[1-9]/.test(amount);
}

/**
 * @param {string} amount
 * @returns {string} As the reader would type it.
 */
export function amountToEdit(amount) {
  return format(amount, { useGrouping: false });
}

/**
 * Reads an amount as the reader's locale writes it. A mark that cannot be grouping thousands there is the decimal mark,
 * so "4.50" and "4,50" work everywhere. Text that is no number comes back for the server to refuse.
 * @param {string} typed
 * @returns {string}
 */
export function readAmount(typed) {
  const text = plain(typed);
  const [, sign, number] = text.match(/^([-+]?)([\d.,']*\d[.,]?)$/) ?? [];
  if (!number) return typed.trim();

  const decimalMark = plain(amountToEdit("0.5")).charAt(1);
  const [whole, fraction = "", ...extra] = number.split(decimalMark);
  const digits = whole.replace(/\D/g, "");
  const isGrouped = digits !== whole && plain(grouped(digits)) === whole && extra.length === 0;
  const ungrouped = isGrouped ? `${digits}.${fraction}` : number.replace(",", ".");
  if (!/^\d*\.?\d*$/.test(ungrouped)) return typed.trim();
  return (sign === "-" ? "-" : "") + ungrouped.replace(/^\./, "0.").replace(/\.$/, "");
}

/**
 * Some locales leave out the mark in a number of four digits, but their readers may still type it.
 * @param {string} digits
 * @returns {string}
 */
function grouped(digits) {
  return format(digits, { useGrouping: /** @type {any} */ ("always") });
}

/**
 * @param {string} text
 * @returns {string} With the locale's digits and marks in ASCII, and without spaces.
 */
function plain(text) {
  const localDigits = [..."0123456789"].map(amountToEdit);
  /** @type {Record<string, string>} */
  const marks = { "−": "-", "’": "'", "٫": ".", "٬": "," };
  return [...text.normalize("NFKC").replace(/[\s\p{Cf}]/gu, "")]
    .map((character) => (localDigits.includes(character) ? localDigits.indexOf(character) : character))
    .map((character) => marks[character] ?? character)
    .join("");
}
