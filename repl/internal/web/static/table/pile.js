// One pile on the table: a stack or a spread of cards, with its name and facts.

import { h } from "../base/dom.js";
import { showNotice } from "../base/notice.js";
import { openSheet } from "../base/sheet.js";
import { count } from "../base/words.js";
import { cardBack } from "../cards/card.js";
import { cardOf, sorted } from "../cards/deck.js";
import { symbolView } from "../cards/symbols.js";
import { onNews, room } from "../room/room.js";
import { cardButton, cardsOf } from "./card-button.js";
import { factView, factWords } from "./facts.js";
import { isPlaying, isSpread, pileLook, pileTitle, pilesAt, placeOf, shownFaces } from "./layout.js";
import { bareMoves } from "./moves.js";
import { isPicked, marked, offer, pick, picks, sendMove, tapOf, wants } from "./picks.js";

/** @import {Pile} from "../room/protocol.js" */

const mostApart = 4; // the cards of a longer spread overlap

/** @type {Map<string, string>} Whose pile each card last came from, by the pile that it is in and its face. */
const playedBy = new Map();

onNews(({ events }) => {
  for (const { from, to, cards = [] } of events) {
    const owner = room.table.piles.find((pile) => pile.name === from)?.owner ?? "";
    for (const face of to ? cards : []) playedBy.set(`${to} ${face}`, owner);
  }
});

/**
 * Reports whether the cards of a spread pile are buttons. Otherwise the whole pile is one.
 * @param {Pile} pile
 */
export function offersItsCards(pile) {
  if (!isSpread(pile) || marked("pile", pile.name)) return false;
  const isOwn = pile.owner === room.table.seat && isPlaying() && !wants("pile");
  return isOwn || cardsOf(pile.name, shownFaces(pile)).some((card) => isPicked(card) || isMarkedBeyondHand(card.value));
}

/**
 * A move names a card only by its face. A face that is in the hand is taken to mean that card.
 * @param {string} face
 */
function isMarkedBeyondHand(face) {
  return marked("card", face) !== undefined && !pilesAt("hand").some((hand) => hasUnpicked(hand, face));
}

/**
 * @param {Pile} pile
 * @param {string} face
 */
export function hasUnpicked(pile, face) {
  return cardsOf(pile.name, shownFaces(pile)).some((card) => card.value === face && !isPicked(card));
}

/** @param {Pile} pile */
export function pileView(pile) {
  const faces = pile.role === "hand" ? sorted(shownFaces(pile)) : shownFaces(pile);
  const props = { key: pile.name, class: "pile", "data-pile": pile.name, "data-count": pile.count, vars: { "--cards": Math.max(1, faces.length) } };
  if (offersItsCards(pile)) {
    return h("div", { ...props, role: "group", "aria-label": describe(pile, []) },
      h("span", { class: "pile-choices" }, cardsOf(pile.name, faces).map((card) => cardButton(card))),
      captionView(pile));
  }
  const isMarked = Boolean(marked("pile", pile.name) ?? topCardToPick(pile) ?? namesake(pile, offer().ready));
  return h("button", {
    ...props, type: "button", "data-marked": isMarked, "data-top": faces.at(-1),
    "aria-pressed": isPicked({ type: "pile", value: pile.name }) || isPicked(topCard(pile)) || null,
    onclick: (/** @type {Event} */ event) => tapPile(pile, event),
  },
  isSpread(pile) ? spreadView(pile, faces) : stackView(pile),
  captionView(pile),
  h("span", { class: "unseen" }, describe(pile, faces), isMarked && ", can be chosen"));
}

/** @param {Pile} pile */
function stackView({ cards = [], count: size, empty }) {
  const top = cards.at(-1);
  const below = cards.at(-2);
  return h("span", { class: "pile-stack", "aria-hidden": true, "data-depth": Math.min(size, 3) },
    size === 0 && h("span", { class: "pile-empty", "data-short": (empty?.length ?? 0) <= 3 }, empty),
    size > 1 && h("span", { key: `under ${size}`, class: "under" }, below ? cardOf(below).view : cardBack),
    size > 0 && h("span", { key: `top ${size}`, class: "top" }, top ? cardOf(top).view : cardBack),
    size > 0 && h("span", { class: "pile-count" }, size));
}

/**
 * @param {Pile} pile
 * @param {string[]} faces
 */
function spreadView(pile, faces) {
  const players = faces.map((face) => (pile.owner ? "" : playedBy.get(`${pile.name} ${face}`)));
  const isOneEach = faces.length <= mostApart && new Set(players).size === faces.length;
  const isWordy = faces.some((face) => cardOf(face).look.isWordy);
  return h("span", { class: "pile-spread", "aria-hidden": true, "data-apart": isWordy || (faces.length <= mostApart && placeOf(pile) === "middle") },
    cardsOf(pile.name, faces).map((card, i) =>
      h("span", { key: card.place }, cardOf(card.value).view, isOneEach && players[i] && h("span", { class: "played-by" }, players[i]))));
}

/** @param {Pile} pile */
function captionView(pile) {
  const { symbol, color } = pileLook(pile);
  const isRepeated = pile.label?.toLowerCase() === pileTitle(pile).toLowerCase();
  const note = !isRepeated && pile.label;
  return h("span", { class: "pile-caption", "aria-hidden": true },
    h("span", { class: "pile-title", "data-color": color }, symbol && symbolView(symbol), fullTitle(pile, placeOf(pile) !== "seat")),
    h("span", { class: "pile-size" }, count(pile.count, "card")),
    note && h("span", { class: "pile-note" }, note),
    pile.facts?.map((fact) => factView(fact, fact.seat)));
}

/**
 * @param {Pile} pile
 * @param {boolean} [withOwner]
 */
export function fullTitle(pile, withOwner = true) {
  if (!pile.owner || !withOwner) return pileTitle(pile);
  return `${pile.owner === room.table.seat ? "Your" : `${pile.owner}'s`} ${pileTitle(pile).toLowerCase()}`;
}

/**
 * @param {Pile} pile
 * @param {string[]} faces
 */
function describe(pile, faces) {
  const names = faces.map((face) => cardOf(face).name).join("; ");
  const contents = pile.count === 0 ? pile.empty : names && (isSpread(pile) ? names : `${names} on top`);
  const facts = (pile.facts ?? []).map((fact) => factWords(fact, fact.seat));
  return [fullTitle(pile), pile.label, contents, count(pile.count, "card"), ...facts].filter(Boolean).join(", ");
}

/** @param {Pile} pile */
function topCard(pile) {
  return { type: "card", value: pile.cards?.at(-1) ?? "", place: `${pile.name} top` };
}

/**
 * Gives the top card of a stack, if a move takes it.
 * @param {Pile} pile
 */
export function topCardToPick(pile) {
  const card = topCard(pile);
  return !isSpread(pile) && !isPicked(card) && isMarkedBeyondHand(card.value) ? card : undefined;
}

/**
 * Finds the move that is just a pile's name, such as "draw". Tapping the pile makes it.
 * @param {Pile} pile
 * @param {{line: string}[]} moves
 */
function namesake(pile, moves) {
  return picks.length === 0 ? moves.find((move) => move.line === pile.name) : undefined;
}

/**
 * @param {Pile} pile
 * @param {Event} event
 */
function tapPile(pile, event) {
  const tap = tapOf(event);
  const part = marked("pile", pile.name) ?? { type: "pile", value: pile.name };
  const card = isPicked(topCard(pile)) ? topCard(pile) : topCardToPick(pile);
  const move = namesake(pile, [...offer().ready, ...bareMoves(room.table)]);
  if (marked("pile", pile.name) || isPicked(part)) pick(part, tap);
  else if (card) pick(card, tap);
  else if (move) sendMove(move.line, tap);
  else if (wants("pile")) pick(part, tap);
  else if (pile.visible && pile.count > 0) openPile(pile.name);
  else showNotice(describe(pile, shownFaces(pile)), tap);
}

/**
 * Shows all the cards of a pile that may be looked through.
 * @param {string} name
 */
function openPile(name) {
  const find = () => room.table.piles.find((pile) => pile.name === name) ?? { name, count: 0 };
  openSheet({
    name: "pile",
    title: () => `${fullTitle(find())}, from the top`,
    body: () => h("ol", { class: "plain-list card-list" },
      [...(find().cards ?? [])].reverse().map((face) => h("li", null, cardOf(face).view, h("span", { class: "unseen" }, cardOf(face).name)))),
  });
}
