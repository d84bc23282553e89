// The control for one of many numbers: short cuts, a slider and a field, which all set the same number.

import { h } from "../base/dom.js";
import { redraw } from "../base/redraw.js";
import { heading } from "../base/words.js";
import { pick, tapOf } from "./picks.js";

/**
 * @typedef {object} Numbers
 * @property {string} param
 * @property {string} verb what the button says
 * @property {number} min
 * @property {number} max
 * @property {number[]} listed those that the room has listed, rising
 */

const mostShortCuts = 6;

/** What has been set, and for which range. Another range starts at its least. */
let chosen = { range: "", text: "" };

/** @param {Numbers} numbers */
export function rangeView({ param, verb, min, max, listed }) {
  const range = `${param} ${min} ${max}`;
  const text = chosen.range === range ? chosen.text : String(listed[0] ?? min);
  const label = `${heading(param)}, ${min} to ${max}`;
  const set = (/** @type {string | number} */ value) => {
    chosen = { range, text: String(value) };
    redraw();
  };
  const field = { min, max, value: text, oninput: (/** @type {Event} */ event) => set(/** @type {HTMLInputElement} */ (event.target).value) };
  const submit = (/** @type {Event} */ event) => {
    event.preventDefault();
    chosen = { range: "", text: "" };
    pick({ type: "number", value: String(Number(text)), param }, tapOf(event));
  };
  // The form is not validated, since a secret rule may allow more, and a refusal says why not.
  return h("form", { key: range, class: "range", novalidate: true, onsubmit: submit },
    h("div", { class: "range-short-cuts" }, shortCuts(listed).map((n) =>
      h("button", { type: "button", "data-short-cut": n, "aria-pressed": String(n) === text, onclick: () => set(n) }, n))),
    h("input", { type: "range", "aria-label": `Slider for ${label}`, ...field }),
    h("input", { type: "number", name: "number", inputmode: min < 0 ? null : "numeric", autocomplete: "off", "aria-label": label, ...field }),
    h("button", { type: "submit", "data-do": "send-typed", disabled: text === "" }, verb));
}

/**
 * Keeps the least, the greatest, and a few evenly between.
 * @param {number[]} listed
 */
function shortCuts(listed) {
  if (listed.length <= mostShortCuts) return listed;
  return Array.from({ length: mostShortCuts }, (_, i) => listed[Math.round((i * (listed.length - 1)) / (mostShortCuts - 1))]);
}
