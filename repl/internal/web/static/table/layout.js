// Says where each pile is drawn, and how.

import { heading } from "../base/words.js";
import { room } from "../room/room.js";
import { listedMoves } from "./moves.js";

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
  return Object.hasOwn(looks, shortName(pile)) ? looks[shortName(pile)] : {};
}

/** @param {Pile} pile */
export function pileTitle(pile) {
  return pileLook(pile).title ?? heading(shortName(pile));
}

/** @param {Pile} pile */
export function isSpread(pile) {
  const { style } = pileLook(pile);
  return pile.visible === true && pile.count > 0 && (style ? style === "spread" : pile.spread === true);
}

/**
 * @param {Pile} pile
 * @returns {"hand" | "middle" | "side" | "seat" | "nowhere"} "hand" is for the person's own
 */
export function placeOf(pile) {
  const { table } = room;
  if (pile.aside) return "nowhere"; // it is no part of this game, and the log has told of it
  if (pile.role === "hand" && pile.owner) {
    if (pile.owner === table.seat && isPlaying()) return "hand";
    if (!pile.visible || pile.count === 0) return "nowhere"; // a seat shows its count
    return pile.owner === table.seat ? "side" : "seat";
  }
  const { place } = pileLook(pile);
  const isIdle = pile.count === 0 && (pile.quiet || place === "side" || (pile.owner && pile.spread && !pile.empty));
  if (isIdle && !isTarget(pile)) return "nowhere";
  if (place === "middle" || place === "side") return place;
  if (pile.owner && pile.owner !== table.seat) return pile.spread || pile.role === "stock" ? "seat" : "middle";
  // A row of many piles needs the stock's room.
  const isCrowded = table.piles.filter((other) => other.role === undefined && !other.quiet && !other.owner).length > 3;
  return pile.role === "stock" && (pile.owner || isCrowded) ? "side" : "middle";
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
 * Gives the cards of a pile that are drawn.
 * @param {Pile} pile
 */
export function shownFaces(pile) {
  const faces = pile.cards ?? [];
  return isSpread(pile) || placeOf(pile) === "hand" ? faces : faces.slice(-1);
}
