// The cards of the rules in force, by face.

import { room } from "../room/room.js";
import { cardView, namedCardView } from "./card.js";
import { lookOf } from "./look.js";

/** @import {Description} from "../base/dom.js" */
/** @import {Card} from "../room/protocol.js" */
/** @import {CardLook} from "./look.js" */

/**
 * @typedef {object} DeckCard
 * @property {number} order
 * @property {CardLook} look
 * @property {string} title its own name, or else its face
 * @property {string} text what it does, or ""
 * @property {string} name all that is on it, for a screen reader
 * @property {boolean} hasWords which other cards should not cover
 * @property {Description} view
 */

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
    const card = deck[order] ?? { face };
    const look = lookOf(card, order / (deck.length + 1));
    const { name: ownName = "", text = "" } = card;
    const name = [...new Set([ownName || face.replace(/(?<=.)-/g, " "), ...look.captions, text])].filter(Boolean).join(", ");
    const isNamed = ownName !== "" || (look.isWordy && text !== "");
    const view = isNamed ? namedCardView(face, look, { name: ownName || look.title, text }) : cardView(face, look);
    known.set(face, { order, look, title: ownName || face, text, name, hasWords: isNamed || look.isWordy, view });
  }
  return /** @type {DeckCard} */ (known.get(face));
}

/** @param {string} word */
export function isFace(word) {
  return room.table.rules.deck.some((card) => card.face === word);
}
