// A card that can be tapped or dragged.

import { h } from "../base/dom.js";
import { room } from "../room/room.js";
import { startDrag } from "./drag.js";
import { listedMoves } from "./moves.js";
import { isPicked, marked, offer, pick, sending, tapOf } from "./picks.js";
import { cardWords, placeView } from "./places.js";

/** @import {Part} from "./moves.js" */
/** @import {PlacedCard} from "./places.js" */

/**
 * @param {PlacedCard} card
 * @param {{vars?: Record<string, string>, isTwin?: boolean}} [options] a move means the card in the hand, and not its twin
 */
export function cardButton(card, { vars, isTwin = false } = {}) {
  const picked = isPicked(card);
  const isMarked = !picked && !isTwin && marked("card", card.value) !== undefined;
  return h("button", {
    key: card.place, type: "button", class: "card-button", vars,
    "data-card": card.value, "data-marked": isMarked,
    "aria-pressed": picked, "aria-busy": picked && sending !== "",
    onclick: (/** @type {Event} */ event) => pick(wordOn(card) ?? card, tapOf(event)),
    onpointerdown: (/** @type {PointerEvent} */ event) => startDrag(event, card),
  }, placeView(card), h("span", { class: "unseen" }, cardWords(card), isMarked && ", playable"));
}

/**
 * Where a move takes a word and no move takes a card, a card stands for the word on its face.
 * @param {Part} card
 */
function wordOn(card) {
  const parts = listedMoves(room.table).flatMap((move) => move.parts);
  if (room.table.question || isPicked(card) || offer().needs || parts.some((part) => part.type === "card")) return undefined;
  return parts.find((part) => part.type === "word" && card.value.split("-").includes(part.value));
}
