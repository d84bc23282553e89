// Playing by keyboard. Every control is a button that Tab reaches, and this adds the short cuts.

import { picks, setPicks } from "./picks.js";

const choices = ".table :is([data-marked], [aria-pressed=true], .controls button)";

/** @type {Record<string, number>} */
const steps = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

let usesKeys = false;
/** @type {Element | null} */
let focused = null;

addEventListener("pointerdown", () => {
  usesKeys = false;
});

addEventListener("focusin", (event) => {
  focused = event.target instanceof Element && event.target.closest(".table") ? event.target : null;
});

// The arrows go round whatever can be chosen now, and Escape puts the picks back.
addEventListener("keydown", (event) => {
  usesKeys = true;
  const isBusy = event.target instanceof Element && event.target.closest("dialog, input, .log, .ending");
  if (event.key === "Escape" && picks.length > 0 && !document.querySelector("dialog")) setPicks([]);
  if (isBusy || !steps[event.key] || event.altKey || event.metaKey || event.ctrlKey) return;
  const all = /** @type {HTMLElement[]} */ ([...document.querySelectorAll(choices)]);
  const at = all.indexOf(/** @type {HTMLElement} */ (document.activeElement));
  all.at(at < 0 ? 0 : (at + steps[event.key]) % all.length)?.focus();
  event.preventDefault();
});

/**
 * Keeps the focus at the table when its control has gone, as a card does when it is played.
 * It goes to the prompt, where one more Enter can do no harm, and from which Tab leads to the moves.
 */
export function keepFocus() {
  if (!usesKeys || !focused || focused.isConnected || document.activeElement !== document.body) return;
  /** @type {HTMLElement | null} */ (document.querySelector(".table :is(.prompt, .ending-story)"))?.focus();
}
