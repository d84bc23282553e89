// Flies cards from pile to pile. The table is drawn as it now is, and the flights are laid over it.

import { draw } from "../base/dom.js";
import { cardBack } from "../cards/card.js";
import { cardOf } from "../cards/deck.js";
import { onNews, room } from "../room/room.js";

/** @import {TableEvent} from "../room/protocol.js" */

/** @typedef {{x: number, y: number, width: number}} Spot the middle of a card, and its width */
/** @typedef {{face?: string, from: string, to: string, start: Spot | undefined, lay: boolean}} Flight */

// Times are in milliseconds.
const flightTime = 380;
const stagger = 70;
const lookTime = 650; // that cards lie where they landed, before they are swept on
const mostFlights = 16;
const mostOfOneMove = 6;

/** @type {Flight[][]} Each list is one event's. They wait for the table to be drawn. */
let due = [];

// This runs while the old table is still on the screen.
onNews(({ events, isFirst }) => {
  if (isFirst || document.hidden || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const moves = events.filter((event) => event.kind === "cards");
  const total = moves.reduce((sum, event) => sum + Math.min(event.count ?? 0, mostOfOneMove), 0);
  // A deal has too many to follow, so the first stand for the rest.
  due.push(...moves.slice(0, total > mostFlights ? mostFlights / 2 : undefined).map((event) => flightsOf(event, total > mostFlights ? 2 : mostOfOneMove)));
});

/**
 * @param {TableEvent} event
 * @param {number} most
 * @returns {Flight[]}
 */
function flightsOf({ from = "", to = "", cards = [], count = 0 }, most) {
  return Array.from({ length: Math.min(count, most) }, (_, i) => {
    const face = cards.at(i);
    const card = cardIn(from, face);
    return { face, from, to, start: spotOf(card ?? pileAt(from)), lay: card !== undefined };
  });
}

/** Starts the flights that are due. Call it once the table is drawn. */
export function startFlights() {
  const batches = due;
  due = [];
  /** @type {Map<string, Spot>} Where cards landed a moment ago, by pile and face. */
  const landed = new Map();
  const filled = new Set();
  let delay = 0;
  batches.forEach((flights, n) => {
    if (filled.has(flights[0]?.from)) delay += flightTime + lookTime;
    for (const flight of flights) {
      const card = cardIn(flight.to, flight.face);
      const onward = batches.slice(n + 1).find((later) => later.some((other) => other.from === flight.to && other.face === flight.face));
      const start = landed.get(`${flight.from} ${flight.face}`) ?? flight.start ?? spotOf(pileAt(flight.from));
      const end = (onward && besideOthers(onward)) ?? spotOf(card ?? pileAt(flight.to));
      if (!start || !end) continue;
      const waits = flight.lay || landed.has(`${flight.from} ${flight.face}`);
      const showsAt = landed.has(`${flight.from} ${flight.face}`) ? flightTime : waits ? 0 : delay;
      fly(flight.face, start, end, { showsAt, delay });
      card?.animate({ visibility: ["hidden", "hidden"] }, delay + flightTime);
      if (onward) {
        landed.set(`${flight.to} ${flight.face}`, end);
        filled.add(flight.to);
      }
      delay += stagger;
    }
  });
}

/**
 * Finds a spot for a card that joins some others, and is swept away with them in the same move.
 * @param {Flight[]} sweep
 */
function besideOthers(sweep) {
  const last = sweep.findLast((flight) => flight.lay)?.start;
  return last && { ...last, x: Math.min(last.x + last.width * 0.8, innerWidth - last.width / 2) };
}

/**
 * @param {string | undefined} face
 * @param {Spot} start
 * @param {Spot} end
 * @param {{showsAt: number, delay: number}} times
 */
function fly(face, start, end, { showsAt, delay }) {
  const width = Math.max(start.width, end.width);
  const ghost = document.createElement("div");
  ghost.className = "ghost";
  ghost.style.setProperty("--card", `${width}px`);
  draw(ghost, face ? cardOf(face).view : cardBack);
  document.body.append(ghost);
  const at = (/** @type {Spot} */ spot) => `translate(${spot.x}px, ${spot.y}px) translate(-50%, -50%) scale(${spot.width / width})`;
  ghost.animate({ visibility: ["hidden", "hidden"] }, showsAt);
  const flight = ghost.animate({ transform: [at(start), at(end)] }, { delay, duration: flightTime, easing: "cubic-bezier(.3, 0, .2, 1)", fill: "both" });
  flight.onfinish = flight.oncancel = () => ghost.remove();
}

/**
 * Finds what stands for a pile: its cards, or else its owner's seat.
 * @param {string} name
 */
function pileAt(name) {
  const owner = room.table.piles.find((pile) => pile.name === name)?.owner;
  const pile = document.querySelector(`.table [data-pile="${CSS.escape(name)}"]`);
  const seat = owner ? document.querySelector(`.table [data-seat="${CSS.escape(owner)}"]`) : null;
  return pile?.querySelector(".pile-stack, .card") ?? pile ?? seat?.querySelector(".avatar") ?? undefined;
}

/**
 * @param {string} pile
 * @param {string} [face]
 */
function cardIn(pile, face) {
  if (!face) return undefined;
  const cards = [...document.querySelectorAll(`.table [data-pile="${CSS.escape(pile)}"] [data-face="${CSS.escape(face)}"]`)];
  return cards.find((card) => card.closest("[aria-pressed=true]")) ?? cards.at(-1);
}

/**
 * @param {Element} [element]
 * @returns {Spot | undefined}
 */
function spotOf(element) {
  if (!element) return undefined;
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2, width: Math.min(width, height / 1.4) };
}
