// A card that can be tapped or dragged.

import { h } from "../base/dom.js";
import { cardOf } from "../cards/deck.js";
import { room } from "../room/room.js";
import { startDrag } from "./drag.js";
import { listedMoves } from "./moves.js";
import { isPicked, marked, offer, pick, sending, tapOf } from "./picks.js";

/** @import {Part} from "./moves.js" */

/**
 * Gives each card of a pile a place that stays the same while others come and go.
 * @param {string} pile
 * @param {string[]} faces
 * @returns {Part[]}
 */
export function cardsOf(pile, faces) {
  const copies = new Map();
  return faces.map((face) => {
    copies.set(face, (copies.get(face) ?? 0) + 1);
    return { type: "card", value: face, place: `${pile} ${face} ${copies.get(face)}` };
  });
}

/**
 * @param {Part} card
 * @param {Record<string, string | number>} [vars]
 */
export function cardButton(card, vars) {
  const { name, view } = cardOf(card.value);
  const picked = isPicked(card);
  const isMarked = !picked && marked("card", card.value) !== undefined;
  return h("button", {
    key: card.place, type: "button", class: "card-button", vars,
    "data-card": card.value, "data-marked": isMarked,
    "aria-pressed": picked, "aria-busy": picked && sending !== "",
    onclick: (/** @type {Event} */ event) => pick(wordOn(card) ?? card, tapOf(event)),
    onpointerdown: (/** @type {PointerEvent} */ event) => startDrag(event, card),
  }, view, h("span", { class: "unseen" }, name, isMarked && ", playable"));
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
