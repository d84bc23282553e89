// The players, in the order that they sit in.

import { h } from "../base/dom.js";
import { icon } from "../base/icons.js";
import { count } from "../base/words.js";
import { cardBack } from "../cards/card.js";
import { room } from "../room/room.js";
import { factView, factWords } from "./facts.js";
import { tableSize } from "./hand.js";
import { hasSlots, isPlaying, isSpread, pilesAt } from "./layout.js";
import { isPicked, marked, pick, tapOf, wants } from "./picks.js";
import { isInPlay } from "./pile.js";
import { keepsScore, openScores } from "./scores.js";
import { groupView, grouped, sizeOf, smallPileView } from "./slots.js";

/** @import {Pile, Seat} from "../room/protocol.js" */

const mostBacks = 7;
const mostSeatsInRow = 5; // on a phone
const colors = ["orange", "cyan", "magenta", "yellow", "purple", "blue", "red", "brown"];

/** The others start from the person's left, so that play goes round the screen as round a table. */
export function seatsView() {
  const { seats, seat: own, clockwise } = room.table;
  const at = seats.findIndex((seat) => seat.name === own);
  const shown = isPlaying() ? [...seats.slice(at + 1), ...seats.slice(0, at)] : seats;
  const groups = grouped(pilesAt("seat"));
  const across = Math.max(0, ...groups.map(cardsAcross));
  return h("ol", {
    class: "seats plain-list", "data-clockwise": String(clockwise), "data-arrows": seats.length > 2,
    "data-laid-out": across > 0,
    vars: across > 0 ? seatSizes(shown.length, across, groups.some(([pile]) => pile.slot)) : { "--in-row": evenRow(shown.length, mostSeatsInRow) },
    "aria-label": `Players. Play goes ${clockwise ? "down" : "up"} this list.`,
  }, shown.map((seat) => {
    const owned = groups.filter(([pile]) => pile.owner === seat.name);
    // At a full table, a lone card lies on the corner of its seat, and takes no room.
    const [first] = owned.flat();
    const isTucked = shown.length > 2 && owned.length === 1 && first.count === 1 && !first.slot && !isSpread(first) && !isInPlay(first);
    return h("li", { key: seat.name }, seatView(seat),
      isTucked ? h("div", { class: "tucked" }, smallPileView(first)) : first && h("div", { class: "small-piles" }, owned.map(groupView)));
  }));
}

/**
 * Gives how many seats to put in each row, so that the rows are about as full as each other.
 * @param {number} seats
 * @param {number} most
 */
function evenRow(seats, most) {
  return Math.ceil(seats / Math.ceil(seats / most)) || 1;
}

/**
 * Gives the width, in cards, of what must lie open at a seat: its slots, or a hand that only the others see.
 * @param {Pile[]} group
 */
function cardsAcross(group) {
  if (group[0].slot) return sizeOf(group).across;
  return group[0].seen === "others" ? 1.1 * Math.min(group[0].count, mostBacks) : 0;
}

/**
 * Shares the table's width among the seats, in as few rows as leave their cards readable.
 * @param {number} seats
 * @param {number} across
 * @param {boolean} isSlots those may be smaller than a hand, which has hints to read
 */
function seatSizes(seats, across, isSlots) {
  const isBeside = tableSize.height <= 480 && tableSize.width > tableSize.height;
  const width = (isBeside ? tableSize.width / 2 : tableSize.width) - (tableSize.width >= 960 ? 480 : 16);
  const gap = 12;
  const mostInRow = Math.max(1, Math.floor((width + gap) / (across * (isSlots ? 23 : 28) + gap)));
  const inRow = evenRow(seats, mostInRow);
  const seat = Math.floor((width + gap) / inRow - gap);
  const card = Math.min(seat / across, tableSize.height / (inRow < seats || isSlots ? 18 : 13));
  return { "--seat": `${seat}px`, "--seat-card": `${Math.floor(card)}px` };
}

/** @param {Seat} seat */
export function seatView(seat) {
  const { seats, piles, facts, waiting, result } = room.table;
  const held = piles.find((pile) => pile.role === "hand" && pile.owner === seat.name);
  const hand = held?.count === 0 && (hasSlots() || seat.out) ? undefined : held;
  const team = teamOf(seat);
  const out = seat.out && (seat.out === "game" ? "out" : "out this round");
  const own = facts.filter((fact) => fact.seat === seat.name);
  const isUp = waiting.includes(seat.name);
  const hasWon = result?.winners?.includes(seat.name) ?? false;
  const absence = absenceOf(seat);
  const isCreator = room.table.rules.creator === seat.name;
  const part = marked("seat", seat.name) ?? { type: "seat", value: seat.name };
  const isMarked = marked("seat", seat.name) !== undefined;
  const name = [
    seat.name, seat.name === room.table.seat && "you", seat.bot && "a bot", isCreator && "the creator", team, out, isUp && "to play", hasWon && "winner", absence,
    hand && count(hand.count, "card"), keepsScore() && `score ${seat.score}`, ...own.map((fact) => factWords(fact)), isMarked && "can be chosen",
  ];
  return h("button", {
    type: "button", class: "seat", "aria-pressed": isPicked(part) || null,
    "data-seat": seat.name, "data-up": isUp, "data-away": Boolean(absence), "data-out": seat.out, "data-team": seat.team, "data-marked": isMarked, "data-count": hand?.count,
    onclick: (/** @type {Event} */ event) => (wants("seat") || isPicked(part) ? pick(part, tapOf(event)) : openScores()),
  },
  h("span", { class: "unseen" }, name.filter(Boolean).join(", ")),
  h("span", { class: "seat-head", "aria-hidden": true },
    h("span", { class: "avatar", "data-color": colors[(seat.team ? seat.team - 1 : seats.indexOf(seat)) % colors.length] },
      hasWon ? icon("trophy") : seat.bot ? icon("bot") : [...seat.name][0].toUpperCase()),
    h("bdi", { class: "seat-name" }, seat.name)),
  h("span", { class: "seat-numbers", "aria-hidden": true },
    hand && h("span", { class: "seat-hand" }, h("span", { class: "fan" }, Array(Math.min(hand.count, mostBacks)).fill(cardBack)), h("b", null, hand.count)),
    keepsScore() && h("span", { class: "seat-score" }, icon("trophy"), seat.score)),
  (isCreator || absence || team || out || own.length > 0) && h("span", { class: "seat-facts", "aria-hidden": true },
    isCreator && h("span", { class: "fact creator" }, "creator"),
    team && h("span", { class: "fact team" }, team),
    out && h("span", { class: "fact away" }, out),
    absence && h("span", { class: "fact away" }, absence),
    own.map((fact) => factView(fact))));
}

/** @param {Seat} seat */
function teamOf({ name, team }) {
  const own = room.table.seats.find((seat) => seat.name === room.table.seat);
  if (!team || name === own?.name) return "";
  return team === own?.team ? "partner" : `team ${team}`;
}

/** @param {Seat} seat */
function absenceOf(seat) {
  const person = room.table.people.find((other) => other.name === seat.name);
  if (seat.bot) return "";
  if (!person) return "not here yet";
  return person.away ? "away" : "";
}
