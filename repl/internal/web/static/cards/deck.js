// The cards of the rules in force, by face.

import { room } from "../room/room.js";
import { cardView } from "./card.js";
import { lookOf } from "./look.js";

/** @import {Description} from "../base/dom.js" */
/** @import {Card} from "../room/protocol.js" */
/** @import {CardLook} from "./look.js" */

/** @typedef {{order: number, look: CardLook, name: string, view: Description}} DeckCard */

/** @type {WeakMap<Card[], Map<string, DeckCard>>} */
const decks = new WeakMap();

/**
 * Finds a card. A secret rule may have brought one that the deck lacks, which is made from its face.
 * @param {string} face
 */
export function cardOf(face) {
  const { deck } = room.table.rules;
  const known = decks.get(deck) ?? new Map();
  decks.set(deck, known);
  if (!known.has(face)) {
    const found = deck.findIndex((card) => card.face === face);
    const order = found < 0 ? deck.length : found;
    const look = lookOf(deck[order] ?? { face }, order / (deck.length + 1));
    const name = [face.replace(/(?<=.)-/g, " "), ...look.captions].join(", ");
    known.set(face, { order, look, name, view: cardView(face, look) });
  }
  return /** @type {DeckCard} */ (known.get(face));
}

/** @param {string} word */
export function isFace(word) {
  return room.table.rules.deck.some((card) => card.face === word);
}

/** @param {string[]} faces */
export function sorted(faces) {
  return [...faces].sort((a, b) => cardOf(a).order - cardOf(b).order);
}
