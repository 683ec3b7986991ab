import { chooseFile, readFile } from "../../app/files.js";
import { linkTo, navigate } from "../../app/router.js";
import { button } from "../../components/button.js";
import { icon } from "../../components/icon.js";
import { card, page } from "../../components/layout.js";
import { live } from "../../components/live.js";
import { notice } from "../../components/notice.js";
import { h } from "../../dom/element.js";
import { Failure } from "../../server/errors.js";
import { ImportJob } from "./job.js";
import { nextSteps } from "./next-steps.js";
import { preview } from "./preview.js";
import { refusal } from "./refusal.js";
import { importSettings } from "./settings.js";

/** @typedef {import("../../app/files.js").Upload} Upload */

/** @type {Upload | null} The file for the import screen that is about to be made. */
let handedOver = null;

/** @param {Upload} upload */
export function beginImport({ fileName, dataBase64 }) {
  handedOver = { fileName, dataBase64 };
  navigate(linkTo("import"));
}

/** A file can be dropped on any screen. Left to itself, the browser would show it in place of Outlay. */
export function acceptDroppedFiles() {
  const hasFiles = (/** @type {DragEvent} */ event) => event.dataTransfer?.types.includes("Files");
  document.addEventListener("dragover", (event) => hasFiles(event) && event.preventDefault());
  document.addEventListener("drop", async (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    const [file, another] = event.dataTransfer?.files ?? [];
    if (!file || document.querySelector("dialog[open]")) return;
    if (another) throw new Failure("Drop one statement at a time. Each has its own preview.");
    beginImport(await readFile(file));
  });
}

/** @returns {HTMLElement} */
export function dropZone() {
  return h(
    "div",
    "drop-zone",
    icon("import"),
    h("p", "empty-title", "Drop a statement here"),
    h(
      "p",
      "muted",
      "CSV, OFX, QIF, CAMT or MT940, as your bank gives it. You see what it would add before it is saved.",
    ),
    button("Choose a file", importChosenFile, { look: "primary" }),
  );
}

/** @type {ScreenFunction} */
export function importScreen(signal) {
  const upload = handedOver;
  handedOver = null;
  if (!upload) return page({ title: "Import", class: "narrow" }, dropZone());

  const job = new ImportJob(signal, upload);
  const content = live(
    signal,
    [job],
    (stage) => [
      card({ title: upload.fileName }, stage.name === "saved" ? nextSteps(stage.result) : importSettings(job)),
      outcome(job, stage),
    ],
    { class: "stack" },
  );
  return page({ title: "Import", actions: button("Choose another file", importChosenFile) }, content);
}

async function importChosenFile() {
  const upload = await chooseFile();
  if (upload) beginImport(upload);
}

/**
 * @param {ImportJob} job
 * @param {import("./job.js").Stage} stage
 * @returns {Child}
 */
function outcome(job, stage) {
  switch (stage.name) {
    case "working": {
      const title = stage.isSaving ? "Saving" : "Reading the file";
      const bar = h("progress", { "aria-label": title, max: 100, value: stage.percentage });
      return card({ title, actions: button("Cancel", () => job.cancel()) }, bar);
    }
    case "cancelled":
      return notice(
        "warning",
        "Cancelled. Nothing was saved.",
        button("Read it again", () => job.change({})),
      );
    case "refused":
      return refusal(job, stage.error);
    case "read":
      return preview(job, stage.result);
    case "saved":
      return null;
  }
}
