// The middle of the table: the piles that are in play, and the game's own words about them.

import { h } from "../base/dom.js";
import { Measure } from "../base/measure.js";
import { withFaces } from "../cards/signs.js";
import { me, room } from "../room/room.js";
import { factView } from "./facts.js";
import { hasSlots, isSpread, pilesAt } from "./layout.js";
import { hasMoved } from "./picks.js";
import { mostApart, pileView } from "./pile.js";
import { fanOf, groupView, grouped, sizeOf } from "./slots.js";

/** @import {Pile} from "../room/protocol.js" */

const space = new Measure();

export function middleView() {
  const seatOf = (/** @type {Pile} */ pile) => room.table.seats.findIndex((seat) => seat.name === pile.owner);
  const isOwn = (/** @type {Pile} */ pile) => Number(pile.owner === room.table.seat);
  const isFanned = (/** @type {Pile[]} */ group) => Number(group[0].slot !== undefined && fanOf(group) !== undefined);
  const groups = grouped(pilesAt("middle")).sort((a, b) => isOwn(a[0]) - isOwn(b[0]) || seatOf(a[0]) - seatOf(b[0]) || isFanned(a) - isFanned(b));
  const fixed = groups.filter(([pile]) => !pile.passing);
  const passing = groups.filter(([pile]) => pile.passing);
  const side = pilesAt("side");
  const passingCard = space.width > 36 * space.em ? 3.8 * space.em : 2.4 * space.em;
  const card = cardWidth(fixed, side.length, space.height - passingHeight(passing.flat(), passingCard));
  return h("div", { class: "middle", mounted: space.mounted },
    h("div", { class: "piles", role: "group", "aria-label": "Piles", "data-slots": hasSlots(), vars: { "--card": `${card}px`, "--passing-card": `${passingCard}px` } },
      fixed.map(groupView),
      side.length > 0 && h("div", { key: "side", class: "small-piles" }, side.map(pileView)),
      passing.map(groupView)));
}

/**
 * Gives the height of the piles that come and go. They lie below the others, with small cards.
 * @param {Pile[]} piles
 * @param {number} card its width
 */
function passingHeight(piles, card) {
  return pack(piles.map((pile) => ({ width: card * (0.54 + 0.46 * pile.count), height: card * 1.4 + 10 })), 10).height;
}

/**
 * Finds the widest card at which the piles fit, in rows that wrap.
 * @param {Pile[][]} groups
 * @param {number} smallPiles how many lie at the side, or else on a row of their own
 * @param {number} height that they may take
 */
function cardWidth(groups, smallPiles, height) {
  const unit = space.em;
  const layouts = groups.filter(([pile]) => pile.slot);
  const widestLayout = Math.max(1, ...layouts.map((slots) => sizeOf(slots).across));
  const isInRows = layouts.some((slots) => fanOf(slots) === "across"); // a whole row is easy to hit
  const smallest = Math.floor(Math.min((isInRows ? 1.75 : 2.75) * unit, space.width / widestLayout));
  const side = isInRows ? { width: 6.5 * unit, height: (space.width > 36 * unit ? 4.4 : 3) * unit * smallPiles } : { width: 6.5 * unit * smallPiles, height: 3 * unit };
  const fits = [];
  for (let card = Math.floor(Math.min(9 * unit, space.width / 3.2)); card >= Math.max(1, smallest); card--) {
    const boxes = groups.map((group) => boxOf(group, card));
    const packed = pack(smallPiles > 0 ? [...boxes, side] : boxes, card / 6);
    if (packed.height <= height && boxes.every((box) => box.width <= space.width)) fits.push({ card, rows: pack(boxes, card / 6).rows });
  }
  // One row is easier to take in, and is worth smaller cards.
  return (fits.find((fit) => fit.rows === 1 && layouts.length === 0 && fit.card > 3.6 * unit) ?? fits[0])?.card ?? smallest;
}

/**
 * @param {Pile[]} group
 * @param {number} card its width
 */
function boxOf(group, card) {
  const [pile] = group;
  const unit = space.em;
  if (!pile.slot) return { width: Math.max(hasSlots() ? 0 : 3.6 * unit, card * cardsAcross(pile)), height: card * 1.4 + (captionLines(pile) * 0.95 + 0.9) * unit };
  const { across, down } = sizeOf(group);
  return { width: card * across, height: card * down + (pile.owner ? 1.6 : 0.5) * unit };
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
  if (pile.count > 0 ? !isSpread(pile) : !pile.spread) return 1;
  const kept = pile.owner || pile.empty ? 1 : Math.min(4, room.table.seats.length - 1);
  return 1.08 * Math.max(kept, Math.min(pile.count, Math.max(mostApart, room.table.seats.length)));
}

/**
 * Lays boxes in rows that wrap.
 * @param {{width: number, height: number}[]} boxes
 * @param {number} gap
 */
function pack(boxes, gap) {
  /** @type {number[]} */
  const heights = [];
  let used = Number.POSITIVE_INFINITY;
  for (const { width, height } of boxes) {
    used += gap + width;
    if (used > space.width) {
      heights.push(0);
      used = width;
    }
    heights.push(Math.max(heights.pop() ?? 0, height));
  }
  return { rows: heights.length, height: heights.reduce((sum, height) => sum + height, 0) };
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
