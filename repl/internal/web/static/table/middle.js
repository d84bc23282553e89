// The middle of the table: the piles that are in play, and the game's own words about them.

import { h } from "../base/dom.js";
import { Measure } from "../base/measure.js";
import { withFaces } from "../cards/signs.js";
import { me, room } from "../room/room.js";
import { factView } from "./facts.js";
import { pilesAt } from "./layout.js";
import { hasMoved } from "./picks.js";
import { pileView } from "./pile.js";

/** @import {Pile} from "../room/protocol.js" */

const space = new Measure();

export function middleView() {
  const seatOf = (/** @type {Pile} */ pile) => room.table.seats.findIndex((seat) => seat.name === pile.owner);
  const isOwn = (/** @type {Pile} */ pile) => Number(pile.owner === room.table.seat);
  const middle = pilesAt("middle").sort((a, b) => isOwn(a) - isOwn(b) || seatOf(a) - seatOf(b));
  const side = pilesAt("side");
  return h("div", { class: "middle", mounted: space.mounted },
    h("div", { class: "piles", role: "group", "aria-label": "Piles", vars: { "--card": `${cardWidth(middle, side.length)}px` } },
      middle.map(pileView),
      side.length > 0 && h("div", { key: "side", class: "small-piles" }, side.map(pileView))));
}

/**
 * Finds the widest card at which the piles fit, in rows that wrap.
 * @param {Pile[]} piles
 * @param {number} smallPiles how many lie at the side, or else on a row of their own
 */
function cardWidth(piles, smallPiles) {
  const unit = space.em;
  const captionHeight = (Math.max(1, ...piles.map(captionLines)) * 0.95 + 0.9) * unit;
  const smallest = 3 * unit;
  const fits = [];
  for (let card = Math.floor(Math.min(9 * unit, space.width / 3.2)); card >= smallest; card -= 2) {
    const widths = piles.map((pile) => Math.max(3.6 * unit, card * cardsAcross(pile)));
    const rows = rowsOf(widths, card / 6);
    const sideWraps = smallPiles > 0 && rowsOf([...widths, 6.5 * unit * smallPiles], card / 6) > rows;
    const height = rows * (card * 1.4 + captionHeight) + (sideWraps ? 3 * unit : 0);
    if (height <= space.height && Math.max(0, ...widths) <= space.width) fits.push({ card, rows });
  }
  // One row is easier to take in, and is worth smaller cards.
  return (fits.find((fit) => fit.rows === 1 && fit.card > 1.2 * smallest) ?? fits[0])?.card ?? smallest;
}

/** @param {Pile} pile */
function captionLines({ owner, label, spread, facts = [] }) {
  return 1 + [owner, label, spread].filter(Boolean).length + 3 * facts.length; // a fact wraps under a narrow pile
}

/**
 * A shared spread keeps room for a card from each seat, so that the table does not jump as it fills.
 * @param {Pile} pile
 */
function cardsAcross(pile) {
  if (!pile.spread) return 1;
  const kept = pile.owner || pile.empty ? 1 : Math.min(4, room.table.seats.length - 1);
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

/** Says who the creator is, until the person has begun to play. */
function creatorView() {
  const { rules, round, result } = room.table;
  if (!(rules.creator || rules.bot_creator) || hasMoved || round > 1 || result) return null;
  const other = `${rules.bot_creator ? "A bot" : rules.creator} is the creator, and may make secret rules.`;
  return h("p", { class: "creator", "data-creator": true }, me().creator ? "You are the creator. Make secret rules at your Desk." : other);
}

export function statusView() {
  const { facts, statuses } = room.table;
  return h("div", { class: "statuses" },
    creatorView(),
    facts.filter((fact) => !fact.seat).map((fact) => factView(fact)),
    statuses.map((status) => h("p", { "data-status": true }, withFaces(status))));
}
