// Small parts that the lobby and the rules share.

import { h } from "../base/dom.js";
import { redraw } from "../base/redraw.js";
import { closeSheet, openSheet } from "../base/sheet.js";

/** @import {Props, View} from "../base/dom.js" */
import { heading } from "../base/words.js";
/** @import {Choice} from "../room/protocol.js" */

/**
 * @param {string} does names it for tests
 * @param {View} label
 * @param {(event: Event) => unknown} onclick
 * @param {Props} [props]
 */
export function button(does, label, onclick, props) {
  return h("button", { type: "button", "data-do": does, onclick, ...props }, label);
}

/**
 * @param {string} label
 * @param {boolean} isOn
 * @param {Props} props
 */
export function toggle(label, isOn, props) {
  return h("button", { type: "button", class: "toggle", role: "switch", "aria-checked": isOn, "aria-label": label, ...props },
    h("span", { "aria-hidden": true }, isOn ? "on" : "off"));
}

/**
 * A heading in a sheet, and what it is about.
 * @param {string} title
 * @param {...View} content
 */
export function part(title, ...content) {
  return h("section", { key: title, class: "part" }, h("h3", null, title), content);
}

/** @param {Choice} choice */
export function choiceWords({ name, title, text, players }) {
  return h("span", { class: "words" },
    h("span", { class: "words-head" }, h("strong", null, title || heading(name)), players && h("span", { class: "tag" }, players)),
    text && h("span", { class: "muted" }, text));
}

/**
 * A described list, in which a tap picks one.
 * @param {Choice[] | undefined} choices undefined while they are on their way
 * @param {(name: string, event: Event) => unknown} pick
 * @param {string} [current]
 */
export function choiceList(choices, pick, current) {
  if (!choices) return h("p", { class: "muted" }, "Looking…");
  return h("ul", { class: "plain-list choices" }, choices.map((choice) =>
    h("li", { key: choice.name },
      h("button", {
        type: "button", "data-choice": choice.name, "aria-current": choice.name === current,
        onclick: (/** @type {Event} */ event) => pick(choice.name, event),
      }, choiceWords(choice)))));
}

/** A field that narrows a long list of choices to those that hold its words. */
export class Search {
  static #fewest = 10; // a shorter list is quicker to read
  #text = "";

  /**
   * @param {string} label
   * @param {Choice[]} choices
   * @param {(found: Choice[]) => View} view
   */
  view(label, choices, view) {
    if (choices.length < Search.#fewest) return view(choices);
    const words = this.#text.toLowerCase().split(/\s+/);
    const found = choices.filter((choice) => words.every((word) => Object.values(choice).join(" ").toLowerCase().includes(word)));
    const set = (/** @type {string} */ text) => {
      this.#text = text;
      redraw();
    };
    return h("div", { class: "stack" },
      h("input", {
        type: "search", name: "search", autocomplete: "off", "aria-label": label, placeholder: label, mounted: () => set(""),
        oninput: (/** @type {Event} */ event) => set(/** @type {HTMLInputElement} */ (event.target).value),
      }),
      found.length > 0 ? view(found) : h("p", { class: "muted", role: "status" }, "Nothing has those words."));
  }
}

/**
 * Asks before something that cannot be taken back. The sheet closes once act gives true.
 * @param {{title: string, text: string, yes: string, act: (event: Event) => Promise<boolean>}} question
 */
export function confirmFirst({ title, text, yes, act }) {
  const agree = async (/** @type {Event} */ event) => (await act(event)) && closeSheet("confirm");
  openSheet({
    name: "confirm",
    title,
    body: () => h("p", null, text),
    footer: () => h("div", { class: "row ends" },
      button("cancel", "Cancel", () => closeSheet("confirm")),
      button("confirm", yes, agree, { class: "danger" })),
  });
}

/** @param {string} message */
export function errorView(message) {
  return message && h("p", { class: "error", role: "alert", "data-error": true }, message);
}
