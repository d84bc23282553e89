// One setting, with the control that its type calls for.

import { h } from "../base/dom.js";
import { redraw } from "../base/redraw.js";
import { heading } from "../base/words.js";
import { button, toggle } from "./parts.js";

/** @import {Setting} from "../room/protocol.js" */

/**
 * @typedef {object} Handling
 * @property {(value: string, event: Event) => Promise<boolean>} set reports whether the value was taken
 * @property {(event: Event) => unknown} [reset]
 * @property {boolean} [isLocked]
 * @property {boolean} [atOnce] a typed value counts when the person leaves its field
 */

/** @type {Map<string, string>} What has been typed and not yet set, by the setting's id. */
const typed = new Map();

/** @param {{file: string, name: string}} declared */
export function idOf({ file, name }) {
  return `${file}.${name}`;
}

/**
 * @param {Setting} setting
 * @param {Handling} how
 */
export function settingRow(setting, how) {
  const { name, text, differs } = setting;
  const canReset = how.reset && !how.isLocked && differs?.startsWith("was");
  return h("li", { key: idOf(setting), class: "entry", "data-setting": name, "data-differs": differs },
    h("span", { class: "words grow" },
      h("span", { class: "words-head" }, h("strong", null, heading(name)), differs && h("span", { class: "tag changed" }, differs)),
      text && h("span", { class: "muted" }, text),
      canReset && button("unset", "Put it back", (event) => how.reset?.(event), { class: "quiet inline", "aria-label": `Put it back: ${heading(name)}` })),
    control(setting, how));
}

/**
 * @param {Setting} setting
 * @param {Handling} how
 */
function control(setting, how) {
  const { value, type, choices = [], min = 0, max } = setting;
  const id = idOf(setting);
  const label = heading(setting.name);
  if (type === "boolean") {
    return toggle(label, value === "true", { disabled: how.isLocked, onclick: (/** @type {Event} */ event) => how.set(String(value !== "true"), event) });
  }
  const shown = typed.get(id) ?? value;
  const commit = async (/** @type {Event} */ event) => {
    event.preventDefault();
    const wanted = typed.get(id);
    if (wanted === undefined || wanted === value) return;
    const isTaken = await how.set(wanted, event);
    if ((isTaken || how.atOnce || type === "word") && typed.get(id) === wanted) typed.delete(id);
    redraw();
  };
  const oninput = (/** @type {{target: HTMLInputElement}} */ event) => {
    typed.set(id, event.target.value);
    redraw();
  };
  const field = { name: "value", "aria-label": label, disabled: how.isLocked, value: shown, oninput };
  if (type === "word") {
    return h("select", { ...field, class: "setting-field", onchange: commit }, choices.map((choice) => h("option", null, choice)));
  }
  return h("form", { class: "setting-field stack", novalidate: true, onsubmit: how.atOnce ? (/** @type {Event} */ event) => event.preventDefault() : commit },
    h("input", { ...field, ...(type === "number" && { type: "number", min, max }), autocomplete: "off", onchange: how.atOnce && commit }),
    !how.atOnce && shown !== value && h("button", { class: "primary", "data-do": "set" }, "Set"));
}
