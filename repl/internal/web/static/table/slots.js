// Piles that lie together: the slots of a layout, in their rows and columns, and those that come and go.

import { h } from "../base/dom.js";
import { room } from "../room/room.js";
import { tableSize } from "./hand.js";
import { drawnCards, layoutTitle, placeOf, spreadsOut } from "./layout.js";
import { describe, fullTitle, isInPlay, pictureOf, pileView } from "./pile.js";

/** @import {Pile} from "../room/protocol.js" */

// How much shows of a card that the next one covers, in widths of a card. slots.css has the same.
const frontShows = 0.46;
const backShows = 0.14;
/** Shared slots keep room for so many cards, so that the table does not jump as they fill. */
const keptCards = 5;

/**
 * Gathers the slots of each layout. Any other pile is a group of its own.
 * @param {Pile[]} piles
 */
export function grouped(piles) {
  /** @type {Map<string, Pile[]>} */
  const groups = new Map();
  for (const pile of piles) groups.set(keyOf(pile), [...(groups.get(keyOf(pile)) ?? []), pile]);
  return [...groups.values()];
}

/** @param {Pile} pile */
function keyOf({ name, slot, owner, layout }) {
  return slot ? `${owner} ${layout}` : name;
}

/**
 * Gives how many slots lie side by side. A wide screen has too little height for many rows, and doubles them up.
 * @param {Pile[]} slots
 */
function columnsOf(slots) {
  const isWide = tableSize.width >= 700 && tableSize.width > tableSize.height;
  if (isWide && fanOf(slots) === "across" && placeOf(slots[0]) === "middle" && slots.length > 3) return 2;
  return Math.min(slots[0].columns || slots.length, slots.length);
}

/**
 * Says which way the cards of each slot are spread: down where slots lie side by side, and otherwise across.
 * @param {Pile[]} slots
 */
export function fanOf(slots) {
  if (!spreadsOut(slots[0])) return undefined;
  return slots[0].passing || slots[0].columns === 1 ? "across" : "down";
}

/**
 * Gives the room that a layout takes, in widths of a card.
 * @param {Pile[]} slots
 */
export function sizeOf(slots) {
  const columns = columnsOf(slots);
  const fan = fanOf(slots);
  const lengthOf = (/** @type {Pile} */ slot) => drawnCards(slot).slice(0, -1).reduce((sum, card) => sum + (card.face ? frontShows : backShows), 0);
  const longest = Math.max(slots[0].owner ? 0 : (keptCards - 1) * frontShows, ...slots.map(lengthOf));
  return {
    across: columns * (fan === "across" ? 1.16 * Math.max(keptCards, ...slots.map((slot) => slot.count)) : 1.08),
    down: Math.ceil(slots.length / columns) * (1.48 + (fan === "down" ? longest : 0)),
  };
}

/**
 * Draws one of the groups that grouped gives.
 * @param {Pile[]} piles
 */
export function groupView(piles) {
  const [first] = piles;
  if (!first.slot) return pileView(first);
  const title = fullTitle(first, layoutTitle(first));
  // At another's seat the slots are too small to tap, and grow when a move takes one.
  const isSmall = placeOf(first) === "seat" && !piles.some(isInPlay);
  const isTitled = placeOf(first) === "middle" && Boolean(first.owner) && room.table.seats.length > 1;
  return h("div", { key: keyOf(first), class: "layout", role: "group", "aria-label": title, "data-passing": first.passing, "data-small": isSmall },
    h("div", { class: "slots", "data-fan": fanOf(piles), vars: { "--columns": columnsOf(piles) } }, piles.map(isSmall ? smallPileView : pileView)),
    isTitled && h("span", { class: "pile-caption pile-title", "aria-hidden": true }, title));
}

/**
 * Draws a pile that is too small to tap.
 * @param {Pile} pile
 */
export function smallPileView(pile) {
  return h("div", { key: pile.name, class: "pile", role: "img", "aria-label": describe(pile, drawnCards(pile)), "data-pile": pile.name }, pictureOf(pile));
}
