import { iconButton } from "../components/button.js";
import { h } from "../dom/element.js";
import { call } from "../server/connection.js";
import { Combobox } from "./combobox.js";
import { announceChange, labelled } from "./field.js";

const MOST_SUGGESTIONS = 20;

/**
 * Tags as chips, and an input for one more.
 * @param {string} label
 * @param {string[]} initial
 * @param {import("./field.js").FieldOptions} [options]
 * @returns {import("./field.js").Field<string[]>}
 */
export function tagsField(label, initial, options) {
  let tags = initial;
  const chips = h("div", "chips");
  /** @type {Promise<Outlay.Results["tag/list"]> | null} */
  let known = null;

  /** @param {string[]} names */
  function set(names) {
    tags = [...new Set(names)];
    chips.replaceChildren(...tags.map(chip));
  }

  /** @param {string} name */
  function chip(name) {
    const remove = () => {
      set(tags.filter((tag) => tag !== name));
      combobox.input.focus();
      announceChange(chips);
    };
    return h("span", "chip", name, iconButton("close", `Remove the tag ${name}`, remove));
  }

  /** @param {string} name */
  function add(name) {
    set([...tags, name]);
    combobox.input.value = "";
    combobox.close();
  }

  /** @param {string} text */
  async function suggest(text) {
    known = known ?? call("tag/list", {});
    const fits = (await known).rows.filter(({ name }) => name.toLowerCase().includes(text.trim().toLowerCase()));
    return fits.slice(0, MOST_SUGGESTIONS).map(({ name }) => ({ label: name, take: () => add(name) }));
  }

  const combobox = new Combobox(suggest, { isChoice: false });
  const typed = () => combobox.input.value.trim();
  combobox.element.onkeydown = (event) => {
    if (!["Enter", ","].includes(event.key) || event.isComposing || !typed()) return;
    event.preventDefault();
    add(typed());
  };
  set(initial);
  const content = h("div", "tags", chips, combobox.element);
  const element = labelled(label, combobox.input, { name: "tags", placeholder: "Add a tag", ...options }, content);
  // A tag that was typed counts even if Enter did not make it a chip.
  return { element, get: () => (typed() ? [...tags, typed()] : tags), set };
}
