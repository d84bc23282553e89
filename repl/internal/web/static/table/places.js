// The cards of a pile, place by place, with as much as the person knows of each.

import { h } from "../base/dom.js";
import { icon } from "../base/icons.js";
import { cardBack } from "../cards/card.js";
import { cardOf } from "../cards/deck.js";
import { colorNamed, shapeOfColor, symbolNamed, symbolView } from "../cards/symbols.js";
import { hiddenName } from "./moves.js";

/** @import {Hint, Pile, Place} from "../room/protocol.js" */
/** @import {Part} from "./moves.js" */

/** @typedef {Part & Place & {number: number}} PlacedCard its number counts from 1, at the bottom */

/** @type {WeakMap<Pile, PlacedCard[]>} */
const cardsByPile = new WeakMap();

/**
 * Gives every card of a pile, from the bottom.
 * @param {Pile} pile
 */
export function cardsIn(pile) {
  const { name, count, cards = [], places } = pile;
  const hidden = count - cards.length;
  const found = cardsByPile.get(pile) ?? cardsOf(name, places ?? Array.from({ length: count }, (_, i) => ({ face: cards[i - hidden] })));
  cardsByPile.set(pile, found);
  return found;
}

/**
 * Gives each known card a place on the screen that stays the same while others come and go.
 * @param {string} pile
 * @param {Place[]} places
 * @returns {PlacedCard[]}
 */
export function cardsOf(pile, places) {
  const copies = new Map();
  return places.map((known, i) => {
    const value = known.face ?? hiddenName(pile, i + 1);
    copies.set(value, (copies.get(value) ?? 0) + 1);
    return { ...known, type: "card", value, place: `${pile} ${value} ${copies.get(value)}`, number: i + 1 };
  });
}

/**
 * Puts known cards in the order of the deck.
 * @param {PlacedCard[]} cards
 */
export function sorted(cards) {
  return [...cards].sort((a, b) => cardOf(a.value).order - cardOf(b.value).order);
}

/**
 * Says all that is known of a card.
 * @param {PlacedCard} card
 */
export function cardWords(card) {
  return [card.face ? cardOf(card.face).name : `hidden card ${card.number}`, ...notesOn(card)].join(", ");
}

/**
 * Says what is known of a card besides what is printed on it.
 * @param {Place} card
 */
export function notesOn({ shown, hints = [] }) {
  const hinted = hints.map(({ field, text }) => `hinted ${field}: ${text}`);
  return shown ? ["face down, but known to you", ...hinted] : hinted;
}

/**
 * Draws a card's front or back, with its hints and marks.
 * @param {PlacedCard} card
 */
export function placeView(card) {
  const { face, shown, hints = [] } = card;
  const view = face ? cardOf(face).view : cardBack;
  if (!shown && hints.length === 0) return view;
  const unsure = face ? [] : hints.filter((hint) => !hint.sure);
  return h("span", { class: "noted", "aria-hidden": true, "data-shown": shown, "data-notes": notesOn(card).join("\n") },
    view,
    shown && h("span", { class: "noted-eye" }, icon("eye")),
    h("span", { class: "hints" },
      h("span", { class: "hints-sure" }, hints.filter((hint) => hint.sure).map(sureHintView)),
      unsure.map((hint) => h("span", { class: "hint-unsure" }, hint.text))));
}

/** @param {Hint} hint */
function sureHintView({ text }) {
  const color = colorNamed(text);
  const symbol = color ? shapeOfColor[color] : symbolNamed(text);
  return h("span", { class: "hint", "data-hint": text, "data-color": color, "data-long": !symbol && text.length > 2 }, symbol ? symbolView(symbol) : text);
}
