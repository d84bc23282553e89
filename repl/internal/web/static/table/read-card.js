// Shows a card large, with all its text and hints: on a long press, a right click or the I key.

import { h } from "../base/dom.js";
import { openSheet } from "../base/sheet.js";
import { capitalized } from "../base/words.js";
import { cardBack } from "../cards/card.js";
import { cardOf } from "../cards/deck.js";

const pressTime = 500; // milliseconds
const slack = 10; // pixels that a press may wander

/** Whether the press that is under way has opened a card, and so is no tap. */
let hasOpened = false;

// An iPhone sends no contextmenu for a long press, so this makes one.
addEventListener("pointerdown", (down) => {
  hasOpened = false;
  const { target } = down;
  if (!(target instanceof Element) || !readableAt(target)) return;
  const timer = setTimeout(() => target.dispatchEvent(new Event("contextmenu", { bubbles: true })), pressTime);
  const listening = new AbortController();
  const stop = (/** @type {PointerEvent} */ event) => {
    if (event.type === "pointermove" && Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY) < slack) return;
    clearTimeout(timer);
    listening.abort();
  };
  addEventListener("pointermove", stop, { signal: listening.signal });
  addEventListener("pointerup", stop, { signal: listening.signal });
  addEventListener("pointercancel", stop, { signal: listening.signal });
});

addEventListener("contextmenu", (event) => {
  if (hasOpened || readCardAt(event.target)) {
    hasOpened = true;
    event.preventDefault();
  }
});

addEventListener("click", (event) => {
  if (hasOpened) event.stopPropagation();
  hasOpened = false;
}, true);

addEventListener("keydown", (event) => {
  hasOpened = false;
  if (event.key === "i" && !event.ctrlKey && !event.metaKey && !event.altKey) readCardAt(event.target);
});

/**
 * Finds the card at an element, or the top one in a button, if there is more to read of it.
 * @param {Element} element
 */
function readableAt(element) {
  const inside = element.matches("button") ? [...element.querySelectorAll(".card")].at(-1) : undefined;
  const card = element.closest(".card") ?? inside;
  if (!card?.closest(".table")) return undefined;
  const face = card.getAttribute("data-face");
  const notes = card.closest("[data-notes]")?.getAttribute("data-notes")?.split("\n") ?? [];
  const known = face ? cardOf(face) : undefined;
  const hasWords = known && (known.hasWords || known.text !== "" || known.look.captions.length > 0);
  return hasWords || notes.length > 0 ? { face, notes } : undefined;
}

/**
 * @param {EventTarget | null} target
 * @returns {boolean} whether there was a card to read
 */
function readCardAt(target) {
  const found = target instanceof Element && readableAt(target);
  if (!found) return false;
  const card = found.face ? cardOf(found.face) : undefined;
  const lines = [...(card?.look.captions ?? []), ...found.notes].filter((line) => line !== card?.title).map(capitalized);
  openSheet({
    name: "card",
    title: card ? capitalized(card.title) : "A hidden card",
    body: () => h("div", { class: "read-card" },
      card?.view ?? cardBack,
      h("div", { class: "stack" }, card?.text && h("p", null, card.text), lines.map((line) => h("p", { class: "muted" }, line)))),
  });
  return true;
}
