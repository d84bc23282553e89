// The middle of the table: the piles that are in play, and the game's own words about them.

import { h } from "../base/dom.js";
import { Measure, rem } from "../base/measure.js";
import { withSigns } from "../cards/signs.js";
import { room } from "../room/room.js";
import { factView } from "./facts.js";
import { isSpread, pilesAt } from "./layout.js";
import { pileView } from "./pile.js";

/** @import {Pile} from "../room/protocol.js" */

const space = new Measure();

export function middleView() {
  const seatOf = (/** @type {Pile} */ pile) => room.table.seats.findIndex((seat) => seat.name === pile.owner);
  const isOwn = (/** @type {Pile} */ pile) => Number(pile.owner === room.table.seat);
  const middle = pilesAt("middle").sort((a, b) => isOwn(a) - isOwn(b) || seatOf(a) - seatOf(b));
  const side = pilesAt("side");
  // An empty stock is no use to anyone, and a row of many piles needs the room.
  for (const pile of middle.filter((other) => other.role === "stock" && (other.count === 0 || middle.length > 4))) {
    side.unshift(...middle.splice(middle.indexOf(pile), 1));
  }
  return h("div", { class: "middle", mounted: space.mounted },
    h("div", { class: "piles", role: "group", "aria-label": "Piles", vars: { "--card": `${cardWidth(middle, side.length > 0)}px` } },
      middle.map(pileView),
      side.length > 0 && h("div", { key: "side", class: "side-piles" }, side.map(pileView))));
}

/**
 * Finds the widest card at which the piles fit, in rows that wrap.
 * @param {Pile[]} piles
 * @param {boolean} hasSide
 */
function cardWidth(piles, hasSide) {
  const unit = rem();
  const lines = Math.max(1, ...piles.map((pile) => 1 + Number(Boolean(pile.label)) + (pile.facts?.length ?? 0) + Number(isSpread(pile))));
  const captionHeight = (lines * 1.05 + 1) * unit;
  for (let card = 8 * unit; card > 3 * unit; card -= 2) {
    const widths = piles.map((pile) => Math.max(3.5 * unit, card * cardsAcross(pile)));
    if (hasSide) widths.push(3.5 * unit);
    if (rowsOf(widths, card / 6) * (card * 1.4 + captionHeight) <= space.height && Math.max(0, ...widths) <= space.width) return card;
  }
  return 3 * unit;
}

/**
 * A shared spread keeps room for a card from each seat, so that the table does not jump as it fills.
 * @param {Pile} pile
 */
function cardsAcross(pile) {
  if (!pile.spread) return 1;
  const kept = pile.owner ? 1 : Math.min(4, room.table.seats.length);
  return 1.08 * Math.max(kept, Math.min(pile.count, 4));
}

/**
 * @param {number[]} widths
 * @param {number} gap
 */
function rowsOf(widths, gap) {
  let rows = 1;
  let used = -gap;
  for (const width of widths) {
    used += gap + width;
    if (used > space.width) {
      rows++;
      used = width;
    }
  }
  return rows;
}

export function statusView() {
  const { facts, statuses } = room.table;
  return h("div", { class: "statuses" },
    facts.filter((fact) => !fact.seat).map((fact) => factView(fact)),
    statuses.map((status) => h("p", { "data-status": true }, withSigns(status))));
}
