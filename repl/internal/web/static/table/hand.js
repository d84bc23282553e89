// The person's own cards, in as many overlapping rows as they need.

import { h } from "../base/dom.js";
import { Measure } from "../base/measure.js";
import { count } from "../base/words.js";
import { cardOf } from "../cards/deck.js";
import { cardButton } from "./card-button.js";
import { drawnCards, hasSlots } from "./layout.js";
import { offer } from "./picks.js";

/** @import {Pile} from "../room/protocol.js" */

// Sizes are in pixels.
const target = 44; // the least that shows of a card, either way
const gap = 6;
const narrowest = 62;
const tallness = 1.4;

const space = new Measure();
/** The size of the whole table. Asking the window instead would lay the page out in the middle of a drawing. */
export const tableSize = new Measure();

/** @param {Pile} pile */
export function handView(pile) {
  const cards = drawnCards(pile);
  const props = { role: "group", "aria-label": `Your hand, ${count(pile.count, "card")}`, "data-pile": pile.name };
  if (pile.count <= 1 && hasSlots()) return h("div", { key: "held", class: "held", ...props }, cards.map((card) => cardButton(card)));
  const known = cards.flatMap(({ face }) => (face ? cardOf(face) : []));
  const isWordy = pile.places !== undefined || known.some(({ hasWords, look }) => hasWords || look.captions.length > 0);
  const { card, columns, across, down, height } = fit(cards.length, isWordy, wantedWidth(known));
  const rows = Math.ceil(cards.length / columns);
  const buttons = cards.map((part, i) => {
    const row = Math.floor(i / columns);
    const inRow = row === rows - 1 ? cards.length - row * columns : columns;
    const x = (space.width - card - (inRow - 1) * across) / 2 + (i % columns) * across;
    return cardButton(part, { vars: { "--x": `${Math.round(x)}px`, "--y": `${row * down}px` } });
  });
  return h("div", {
    class: "hand", ...props, "data-hand": true,
    "data-choosing": offer().next.some((part) => part.type === "card"), "data-tight": card < narrowest, "data-scrolls": height > allowedHeight(),
    vars: { "--card": `${card}px`, "--across": `${Math.min(across, card)}px`, "--down": `${Math.min(down, card * tallness)}px`, "--height": `${height}px` },
  },
  h("div", { class: "hand-cards", mounted: space.mounted },
    space.width > 0 && buttons,
    cards.length === 0 && h("p", null, pile.count === 0 ? "You have no cards." : `You have ${count(pile.count, "card")}, face down.`)));
}

/** On a phone that lies on its side, the hand is beside the table. Otherwise it is below. */
function allowedHeight() {
  const isBeside = tableSize.height <= 480 && tableSize.width > tableSize.height;
  return isBeside ? tableSize.height - 122 : tableSize.height * (hasSlots() ? 0.225 : 0.39);
}

/**
 * A text takes a larger card to read, and backs alone need less.
 * @param {{text: string}[]} known the cards that show their faces
 */
function wantedWidth(known) {
  if (known.some(({ text }) => text !== "")) return Math.min(130, Math.max(96, tableSize.height / 6.5));
  return Math.min(108, space.width / 4.4, known.length === 0 ? tableSize.height / 10 : Math.max(76, tableSize.height / 7.5));
}

/**
 * Finds the largest cards that fit, in the fewest rows.
 * @param {number} cards
 * @param {boolean} isWordy the cards must not cover each other's words
 * @param {number} wanted the width of a card, if there is room
 */
function fit(cards, isWordy, wanted) {
  const widest = Math.max(narrowest, Math.min(wanted, tableSize.height / 5));
  const layouts = [];
  for (let card = Math.floor(widest); card >= narrowest; card -= 2) layouts.push(layOut(cards, card, isWordy));
  const fitting = layouts.filter((layout) => layout.height <= allowedHeight());
  const fewestRows = Math.min(...fitting.map((layout) => layout.rows));
  const best = fitting.filter((layout) => layout.rows === fewestRows);
  // Each further row takes room from the table, so its cards are smaller.
  return best.find((layout) => layout.card <= widest - (fewestRows - 1) * gap) ?? best.at(-1) ?? layOut(cards, isWordy ? narrowest : target + gap, isWordy);
}

/**
 * @param {number} cards
 * @param {number} card its width
 * @param {boolean} isWordy
 */
function layOut(cards, card, isWordy) {
  const mostInRow = Math.max(1, Math.floor((space.width - card) / (isWordy ? card + 2 : target)) + 1);
  const rows = Math.max(1, Math.ceil(cards / mostInRow));
  const columns = Math.max(1, Math.ceil(cards / rows));
  const across = Math.max(target, Math.min(card + gap, (space.width - 2 * gap - card) / Math.max(1, columns - 1)));
  const tall = Math.ceil(card * tallness);
  const spare = Math.floor((allowedHeight() - tall) / Math.max(1, rows - 1));
  const down = Math.max(target, Math.min(isWordy ? tall + gap : Math.round(tall * 0.54), spare));
  return { card, rows, columns, across, down, height: tall + (rows - 1) * down };
}
