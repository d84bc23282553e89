// Text that is being typed. It survives redrawing, a closed sheet and a reload of the tab.

import { redraw } from "./redraw.js";

export class Draft {
  #key;
  #text = "";

  /** @param {string} name */
  constructor(name) {
    this.#key = `${location.pathname} ${name}`;
    try {
      this.#text = sessionStorage.getItem(this.#key) ?? "";
    } catch {
      // The browser allows no storage, so a reload loses it.
    }
  }

  get text() {
    return this.#text;
  }

  set text(text) {
    this.#text = text;
    redraw();
    try {
      sessionStorage.setItem(this.#key, text);
    } catch {
      // As above.
    }
  }

  /** Gives the props that tie an input or a textarea to the draft. */
  props() {
    return {
      value: this.text,
      oninput: (/** @type {{target: HTMLInputElement}} */ event) => {
        this.text = event.target.value;
      },
    };
  }
}
