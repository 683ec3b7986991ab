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

/**
 * @param {string} text
 * @returns {boolean} Whether it can be formatted as an amount. `Intl` has a limit on decimals.
 */
export function isAmount(text) {
  return /^-?\d+(\.\d{1,20})?$/.test(text);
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

/** Thousands marked off as most of the world does, or as India does, and then maybe decimals after another mark. */
const GROUPED = /^([1-9]\d{0,2}([ .,'])(?:\d{3}\2)*\d{3}|[1-9]\d?,(?:\d\d,)+\d{3})(?:([.,])(\d*))?$/;
const UNGROUPED = /^(?=.*\d)(\d*)(?:([.,])(\d*))?$/;

/**
 * Reads a typed amount. Only one such as "1.200" has two readings, and the reader's locale decides between them.
 * @param {string} typed
 * @param {{isRate?: boolean}} options A rate often has three decimals, so its one mark is never taken for thousands.
 * @returns {string | null} Null if the locale does not decide. Text that is no number comes back, for the server to refuse.
 */
export function readAmount(typed, { isRate = false } = {}) {
  const [, sign, number = ""] = plain(typed).match(/^([-+]?) ?(.*)$/) ?? [];
  const grouped = readGrouped(number);
  const ungrouped = number.match(UNGROUPED);
  const decimal = ungrouped && decimalString(ungrouped[1], ungrouped[3]);

  let amount = grouped ?? decimal;
  if (grouped && ungrouped) {
    const mark = ungrouped[2];
    if (mark === plain(amountToEdit("0.5")).charAt(1)) amount = decimal;
    else if (isRate || !marksThousands(mark)) return null;
  }
  return amount ? (sign === "-" ? "-" : "") + amount : typed.trim();
}

/**
 * @param {string} number
 * @returns {string | null}
 */
function readGrouped(number) {
  const [, whole, , decimalMark, fraction] = number.match(GROUPED) ?? [];
  if (!whole || (decimalMark && whole.includes(decimalMark))) return null;
  return decimalString(whole.replace(/\D/g, ""), fraction);
}

/**
 * @param {string} whole
 * @param {string | undefined} fraction
 * @returns {string}
 */
function decimalString(whole, fraction) {
  return (whole || "0") + (fraction ? `.${fraction}` : "");
}

/**
 * Some locales, such as Austria's, group money with another mark than other numbers.
 * @param {string} mark
 * @returns {boolean}
 */
function marksThousands(mark) {
  return [formatNumber("1000000"), formatMoney("1000000", "EUR")].some((text) => plain(text).includes(`${mark}000`));
}

/**
 * @param {string} text
 * @returns {string} With the locale's digits, marks and spaces in ASCII.
 */
function plain(text) {
  const localDigits = [..."0123456789"].map(amountToEdit);
  /** @type {Record<string, string>} */
  const marks = { "−": "-", "’": "'", "٫": ".", "٬": "," };
  // Only spaces and full-width forms are normalised, or a "²" that was struck by mistake would become a digit.
  const narrow = text.replace(/[\p{Zs}！-～]/gu, (character) => character.normalize("NFKC"));
  return [...narrow.replace(/\p{Cf}/gu, "").trim()]
    .map((character) => (localDigits.includes(character) ? localDigits.indexOf(character) : character))
    .map((character) => marks[character] ?? character)
    .join("");
}
