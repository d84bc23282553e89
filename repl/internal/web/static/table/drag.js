// Dragging a card onto the table. It ends in the same picks as tapping.

import { drop } from "./picks.js";

/** @import {Part} from "./moves.js" */

const slack = 12; // pixels that a tap may wander

/**
 * @param {PointerEvent} down
 * @param {Part} card
 */
export function startDrag(down, card) {
  if (!down.isPrimary || down.button !== 0) return;
  const button = /** @type {HTMLElement} */ (down.currentTarget);
  const listening = new AbortController();
  /** @type {HTMLElement | undefined} */
  let ghost;

  /** @param {PointerEvent} event */
  const move = (event) => {
    const x = event.clientX - down.clientX;
    const y = event.clientY - down.clientY;
    if (event.pointerId !== down.pointerId || (!ghost && Math.hypot(x, y) < slack)) return;
    ghost ??= lift(button);
    ghost.style.translate = `${x}px ${y}px`;
  };

  /** @param {PointerEvent} event */
  const end = (event) => {
    if (event.pointerId !== down.pointerId) return;
    listening.abort();
    if (!ghost) return;
    const near = ghost.getBoundingClientRect();
    ghost.remove();
    delete button.dataset.lifted;
    const under = document.elementFromPoint(event.clientX, event.clientY);
    const isPutBack = (button.closest("[data-pile]") ?? button).contains(under);
    if (event.type === "pointerup" && under?.closest(".felt") && !isPutBack) drop(card, targetAt(under), { near });
  };

  addEventListener("pointermove", move, { signal: listening.signal });
  addEventListener("pointerup", end, { signal: listening.signal });
  addEventListener("pointercancel", end, { signal: listening.signal });
}

/**
 * Makes the copy of a card that follows the finger.
 * @param {HTMLElement} button
 */
function lift(button) {
  const card = /** @type {HTMLElement} */ ([...button.querySelectorAll(".card")].at(-1));
  const { x, y, width } = card.getBoundingClientRect();
  const ghost = document.createElement("div");
  ghost.className = "ghost dragged";
  ghost.append(card.cloneNode(true));
  ghost.style.setProperty("--card", `${width}px`);
  Object.assign(ghost.style, { left: `${x}px`, top: `${y}px` });
  document.body.append(ghost);
  button.dataset.lifted = "";
  return ghost;
}

/**
 * @param {Element} element
 * @returns {Part | undefined}
 */
function targetAt(element) {
  const pile = element.closest("[data-pile]")?.getAttribute("data-pile");
  if (pile) return { type: "pile", value: pile };
  const seat = element.closest("[data-seat]")?.getAttribute("data-seat");
  return seat ? { type: "seat", value: seat } : undefined;
}
