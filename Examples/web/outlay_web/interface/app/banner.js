import { button } from "../components/button.js";
import { live } from "../components/live.js";
import { notice } from "../components/notice.js";
import { h } from "../dom/element.js";
import { forever } from "../server/books.js";
import { connect, status } from "../server/connection.js";

/**
 * Says so while there is no server.
 * @param {import("../host.js").Host} host
 * @returns {HTMLElement}
 */
export function connectionBanner(host) {
  /** @param {import("../server/connection.js").Status} current */
  function render({ phase, reason }) {
    if (phase === "up" || reason === "") return null;
    if (phase === "starting") return notice("warning", "Outlay stopped. Starting it again…");
    const message = ["Outlay has stopped, so what you see may be out of date.", h("p", "reason", reason)];
    return notice(
      "error",
      message,
      button("Start again", () => connect(host)),
    );
  }
  return live(forever, [status], render, { class: "banner" });
}
