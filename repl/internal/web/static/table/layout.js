// Says where each pile is drawn, and how.

import { heading } from "../base/words.js";
import { room } from "../room/room.js";
import { listedMoves } from "./moves.js";
import { cardsIn, sorted } from "./places.js";

/** @import {Pile} from "../room/protocol.js" */

/** Reports whether the game has ended, with no question left to answer. */
export function isOver() {
  return room.table.result !== null && room.table.waiting.length === 0;
}

/** Reports whether the person has a hand and controls of their own on the screen. */
export function isPlaying() {
  return room.table.seat !== "" && !isOver();
}

/** @param {Pile} pile */
function shortName({ name, owner }) {
  return owner && name.startsWith(`${owner}.`) ? name.slice(owner.length + 1) : name;
}

/** @param {Pile} pile */
export function pileLook(pile) {
  const looks = room.table.rules.pile_looks ?? {};
  const name = [shortName(pile), pile.layout ?? ""].find((other) => Object.hasOwn(looks, other));
  return name ? looks[name] : {};
}

/** @param {Pile} pile */
export function pileTitle(pile) {
  return pile.slot ? `${layoutTitle(pile)} ${pile.slot}` : layoutTitle(pile);
}

/**
 * Gives the title that a slot shares with the others of its layout.
 * @param {Pile} pile
 */
export function layoutTitle(pile) {
  return pileLook(pile).title ?? heading(pile.layout ?? shortName(pile));
}

/**
 * Reports whether a pile shows each of its cards now.
 * @param {Pile} pile
 */
export function isSpread(pile) {
  const hasOwnPlaces = Boolean(pile.slot) || pile.seen === "others";
  const isKnown = pile.visible || (pile.places?.some((place) => hasOwnPlaces || place.face || place.hints) ?? false);
  return pile.count > 0 && (isChosenByPlace(pile) || (isKnown && spreadsOut(pile)));
}

/**
 * Reports whether a pile is of a kind that shows each of its cards.
 * @param {Pile} pile
 */
export function spreadsOut(pile) {
  const { style } = pileLook(pile);
  return style ? style === "spread" : pile.spread === true || pile.role === "hand" || pile.seen === "others";
}

/**
 * Reports whether a listed move names a hidden card of a pile that would not show on a stack.
 * @param {Pile} pile
 */
function isChosenByPlace({ name, count, role }) {
  return room.table.moves.some((move) => move.hidden?.some((card) => card.pile === name && (card.place < count || role === "hand")));
}

/**
 * @param {Pile} pile
 * @returns {"hand" | "middle" | "side" | "seat" | "nowhere"} "hand" is for the person's own
 */
export function placeOf(pile) {
  const { table } = room;
  if (pile.aside) return "nowhere"; // it is no part of this game, and the log has told of it
  const isOthers = Boolean(pile.owner) && pile.owner !== table.seat;
  if (pile.role === "hand" && pile.owner) {
    if (!isOthers && isPlaying()) return "hand";
    if (!isSpread(pile)) return "nowhere"; // a seat shows its count
    return isOthers ? "seat" : "side";
  }
  const { place } = pileLook(pile);
  if (pile.slot) return isOthers && !pile.passing && place !== "middle" ? "seat" : "middle";
  const isAtSeat = isOthers && (pile.spread || pile.role === "stock" || pile.seen === "owner" || table.seats.length > 2);
  const isIdle = pile.count === 0 && (pile.quiet || place === "side" || ((isAtSeat || (pile.owner && pile.spread)) && pile.role !== "stock" && !pile.empty));
  if (isIdle && !isTarget(pile)) return "nowhere";
  if (place === "middle" || place === "side") return place;
  if (isOthers) return isAtSeat ? "seat" : "middle";
  // A row of many piles needs the stock's room.
  const isCrowded = table.piles.filter((other) => other.role === undefined && !other.quiet && !other.owner && !other.slot).length > 3;
  return pile.role === "stock" && (pile.owner || (isCrowded && !hasSlots())) ? "side" : "middle";
}

/** Reports whether cards are laid out in slots. Those need all the room that a hand can spare. */
export function hasSlots() {
  return room.table.piles.some((pile) => pile.slot && !pile.passing);
}

/** @param {Pile} pile */
function isTarget({ name }) {
  return listedMoves(room.table).some((move) => move.parts.some((part) => part.type === "pile" && part.value === name));
}

/** @param {string} place */
export function pilesAt(place) {
  return room.table.piles.filter((pile) => placeOf(pile) === place);
}

/**
 * Gives the cards of a pile that are drawn. A hand is sorted, unless its places matter.
 * @param {Pile} pile
 */
export function drawnCards(pile) {
  const cards = cardsIn(pile);
  if (pile.role === "hand" && pile.visible && !pile.places) return sorted(cards);
  if (isSpread(pile)) return cards;
  return placeOf(pile) === "hand" ? [] : cards.slice(-1);
}
