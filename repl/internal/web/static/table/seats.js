// The players, in the order that they sit in.

import { h } from "../base/dom.js";
import { icon } from "../base/icons.js";
import { count } from "../base/words.js";
import { cardBack } from "../cards/card.js";
import { room } from "../room/room.js";
import { factView, factWords } from "./facts.js";
import { isPlaying, pilesAt } from "./layout.js";
import { isPicked, marked, pick, tapOf, wants } from "./picks.js";
import { pileView } from "./pile.js";
import { keepsScore, openScores } from "./scores.js";

/** @import {Seat} from "../room/protocol.js" */

const mostBacks = 7;
const colors = ["orange", "cyan", "magenta", "yellow", "purple", "blue", "red", "brown"];

/** The others start from the person's left, so that play goes round the screen as round a table. */
export function seatsView() {
  const { seats, seat: own, clockwise } = room.table;
  const at = seats.findIndex((seat) => seat.name === own);
  const shown = isPlaying() ? [...seats.slice(at + 1), ...seats.slice(0, at)] : seats;
  const piles = pilesAt("seat");
  return h("ol", {
    class: "seats plain-list", "data-clockwise": String(clockwise), "data-arrows": seats.length > 2,
    "aria-label": `Players. Play goes ${clockwise ? "down" : "up"} this list.`,
  }, shown.map((seat) => {
    const owned = piles.filter((pile) => pile.owner === seat.name);
    return h("li", { key: seat.name }, seatView(seat), owned.length > 0 && h("div", { class: "small-piles" }, owned.map(pileView)));
  }));
}

/** @param {Seat} seat */
export function seatView(seat) {
  const { seats, piles, facts, waiting, result } = room.table;
  const hand = piles.find((pile) => pile.role === "hand" && pile.owner === seat.name);
  const own = facts.filter((fact) => fact.seat === seat.name);
  const isUp = waiting.includes(seat.name);
  const hasWon = result?.winners?.includes(seat.name) ?? false;
  const absence = absenceOf(seat);
  const isCreator = room.table.rules.creator === seat.name;
  const part = marked("seat", seat.name) ?? { type: "seat", value: seat.name };
  const isMarked = marked("seat", seat.name) !== undefined;
  const name = [
    seat.name, seat.name === room.table.seat && "you", seat.bot && "a bot", isCreator && "the creator", isUp && "to play", hasWon && "winner", absence,
    hand && count(hand.count, "card"), keepsScore() && `score ${seat.score}`, ...own.map((fact) => factWords(fact)), isMarked && "can be chosen",
  ];
  return h("button", {
    type: "button", class: "seat", "aria-pressed": isPicked(part) || null,
    "data-seat": seat.name, "data-up": isUp, "data-away": Boolean(absence), "data-marked": isMarked, "data-count": hand?.count,
    onclick: (/** @type {Event} */ event) => (wants("seat") || isPicked(part) ? pick(part, tapOf(event)) : openScores()),
  },
  h("span", { class: "unseen" }, name.filter(Boolean).join(", ")),
  h("span", { class: "seat-head", "aria-hidden": true },
    h("span", { class: "avatar", "data-color": colors[seats.indexOf(seat) % colors.length] },
      hasWon ? icon("trophy") : seat.bot ? icon("bot") : [...seat.name][0].toUpperCase()),
    h("bdi", { class: "seat-name" }, seat.name)),
  h("span", { class: "seat-numbers", "aria-hidden": true },
    hand && h("span", { class: "seat-hand" }, h("span", { class: "fan" }, Array(Math.min(hand.count, mostBacks)).fill(cardBack)), h("b", null, hand.count)),
    keepsScore() && h("span", { class: "seat-score" }, icon("trophy"), seat.score)),
  (isCreator || absence || own.length > 0) && h("span", { class: "seat-facts", "aria-hidden": true },
    isCreator && h("span", { class: "fact creator" }, "creator"),
    absence && h("span", { class: "fact away" }, absence),
    own.map((fact) => factView(fact))));
}

/** @param {Seat} seat */
function absenceOf(seat) {
  const person = room.table.people.find((other) => other.name === seat.name);
  if (seat.bot) return "";
  if (!person) return "not here yet";
  return person.away ? "away" : "";
}
