import { button } from "../../components/button.js";
import { notice } from "../../components/notice.js";
import { h } from "../../dom/element.js";
import { accountChoices } from "../../forms/account-field.js";
import { chooser, toggle } from "../../forms/controls.js";
import { editAccount } from "../accounts/editor.js";

/** @typedef {import("./job.js").ImportJob} ImportJob */

const DETECT = "detect";
const EACH_ITS_OWN = "each";

/** @type {[keyof Outlay.Columns, string][]} */
const COLUMN_ROLES = [
  ["date", "Date"],
  ["title", "Title"],
  ["amount", "Amount"],
  ["debit", "Money out"],
  ["credit", "Money in"],
  ["notes", "Notes"],
  ["category", "Category"],
];

/** @type {["dateOrder" | "decimalMark" | "outflowSign" | "encoding", string, Record<string, string>][]} */
const READING_OPTIONS = [
  ["dateOrder", "Dates", { dmy: "Day first", mdy: "Month first", ymd: "Year first" }],
  ["decimalMark", "Numbers", { ".": "1,234.50", ",": "1.234,50" }],
  ["outflowSign", "Money out is", { negative: "Negative", positive: "Positive" }],
  [
    "encoding",
    "Encoding",
    {
      "utf-8": "Unicode",
      "windows-1252": "Western European",
      "windows-1250": "Central European",
      "windows-1251": "Cyrillic",
      shift_jis: "Japanese",
      gb18030: "Chinese",
    },
  ],
];

/** Whether the user has unfolded how the file is read. It outlasts each new reading. */
let isUnfolded = false;

/**
 * Where the rows go, and how the file is read.
 * @param {ImportJob} job
 * @returns {HTMLElement}
 */
export function importSettings(job) {
  const { params } = job;
  const ontoggle = (/** @type {Event} */ event) => (isUnfolded = /** @type {HTMLDetailsElement} */ (event.target).open);
  const reading = h(
    "details",
    { open: isUnfolded, ontoggle },
    h("summary", {}, "How the file is read"),
    h("div", "field-row", optionChoosers(job), columnChoosers(job)),
    params.options && button("Detect everything again", () => job.change({ options: undefined }), { look: "quiet" }),
  );
  return h(
    "fieldset",
    { class: "stack", disabled: job.isSaving },
    h(
      "div",
      "import-choices",
      accountChooser(job),
      button("New account…", () => sendTo(job, undefined)),
      toggle("Match with what was typed or is due", !!params.match, (match) => job.change({ match })),
      toggle("Categorise as in the past", !!params.learn, (learn) => job.change({ learn })),
    ),
    firstImportNotice(job),
    reading,
  );
}

/**
 * @param {string} choice An account's id, `DETECT` or `EACH_ITS_OWN`.
 * @returns {import("./job.js").ImportParams}
 */
export function destination(choice) {
  const [detectAccount, allAccounts] = [choice === DETECT, choice === EACH_ITS_OWN];
  return { detectAccount, allAccounts, accountId: detectAccount || allAccounts ? undefined : choice };
}

/**
 * A file need not name its currency, and this is the last moment to change the account's.
 * @param {ImportJob} job
 * @returns {Child}
 */
function firstImportNotice(job) {
  const account = job.unusedAccount;
  if (!account) return null;
  const message = `${account.name} is in ${account.currency}. Its currency is fixed once it has transactions.`;
  return notice(
    "warning",
    message,
    button("Change the currency…", () => sendTo(job, account)),
  );
}

/**
 * @param {ImportJob} job
 * @param {Outlay.Account | undefined} account The one to edit first, or none for a new one.
 */
async function sendTo(job, account) {
  const id = await editAccount(account);
  if (id) job.change(destination(id));
}

/**
 * @param {ImportJob} job
 * @returns {HTMLElement}
 */
function accountChooser(job) {
  const { accountId, allAccounts } = job.params;
  /** @type {[string, string][]} */
  const choices = [
    [DETECT, "The one that had such a file before"],
    ...accountChoices(accountId),
    [EACH_ITS_OWN, "Each of the file’s accounts into its own"],
  ];
  const chosen = accountId ?? (allAccounts ? EACH_ITS_OWN : DETECT);
  return chooser("Into account", choices, chosen, (choice) => job.change(destination(choice)));
}

/**
 * @param {ImportJob} job
 * @returns {Child}
 */
function optionChoosers(job) {
  const { options } = job.params;
  return READING_OPTIONS.map(([option, label, meanings]) => {
    const detected = job.lastReading?.options[option];
    const automatic =
      detected && !options?.[option] ? `Detected: ${meanings[detected.toLowerCase()] ?? detected}` : "Detect";
    const choose = (/** @type {string} */ value) =>
      job.change({ options: { ...options, [option]: value || undefined } });
    return chooser(label, [["", automatic], ...Object.entries(meanings)], options?.[option] ?? "", choose);
  });
}

/**
 * @param {ImportJob} job
 * @returns {Child}
 */
function columnChoosers(job) {
  const headings = job.lastReading?.header ?? job.lastReading?.sampleRows?.[0];
  const used = job.lastReading?.options.columns;
  if (!headings || !used) return null;
  /** @type {[string, string][]} */
  const choices = [
    ["-1", "None"],
    ...headings.map((text, index) => /** @type {[string, string]} */ ([`${index}`, text])),
  ];

  return COLUMN_ROLES.map(([role, label]) => {
    const column = job.params.options?.columns?.[role] ?? used[role];
    const current = typeof column === "number" ? column : headings.indexOf(column ?? "\0");
    const choose = (/** @type {string} */ index) =>
      job.change({ options: withColumn(job, role, current, Number(index)) });
    return chooser(`${label} column`, choices, String(current), choose);
  });
}

/**
 * A role has no column only if the one that would be detected for it is ignored.
 * @param {ImportJob} job
 * @param {keyof Outlay.Columns} role
 * @param {number} former
 * @param {number} chosen -1 for none.
 * @returns {Outlay.ImportOptionsInput}
 */
function withColumn({ params: { options } }, role, former, chosen) {
  const stillIgnored = (options?.ignoreColumns ?? []).filter((column) => column !== chosen);
  return {
    ...options,
    columns: { ...options?.columns, [role]: chosen < 0 ? undefined : chosen },
    ignoreColumns: chosen < 0 ? [...stillIgnored, former] : stillIgnored,
  };
}
