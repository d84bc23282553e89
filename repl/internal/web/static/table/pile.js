// One pile on the table: a stack or a spread of cards, with its name and facts.

import { h } from "../base/dom.js";
import { showNotice } from "../base/notice.js";
import { openSheet } from "../base/sheet.js";
import { count } from "../base/words.js";
import { cardOf } from "../cards/deck.js";
import { symbolView } from "../cards/symbols.js";
import { onNews, room } from "../room/room.js";
import { cardButton } from "./card-button.js";
import { startDrag } from "./drag.js";
import { factView, factWords } from "./facts.js";
import { drawnCards, isPlaying, isSpread, pileLook, pileTitle, pilesAt, placeOf } from "./layout.js";
import { bareMoves } from "./moves.js";
import { isPicked, marked, offer, pick, picks, sendMove, tapOf, wants } from "./picks.js";
import { cardWords, cardsIn, placeView } from "./places.js";

/** @import {Pile} from "../room/protocol.js" */
/** @import {PlacedCard} from "./places.js" */

export const mostApart = 5; // the cards of a longer spread overlap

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
  // A secret rule may allow what is not listed.
  const mayBeTried = room.table.rules.may_hold_secrets && pile.owner === room.table.seat && isPlaying() && !wants("pile");
  return mayBeTried || drawnCards(pile).some((card) => isPicked(card) || isMarkedBeyondHand(card.value));
}

/**
 * A move names a known card only by its face. A face that is in the hand is taken to mean that card.
 * @param {string} value
 */
function isMarkedBeyondHand(value) {
  return marked("card", value) !== undefined && !pilesAt("hand").some((hand) => hasUnpicked(hand, value));
}

/**
 * @param {Pile} pile
 * @param {string} value
 */
export function hasUnpicked(pile, value) {
  return drawnCards(pile).some((card) => card.value === value && !isPicked(card));
}

/**
 * Reports whether a pile, or a card in it, is picked or can be.
 * @param {Pile} pile
 */
export function isInPlay(pile) {
  const isWholePicked = isPicked({ type: "pile", value: pile.name });
  return isWholePicked || marked("pile", pile.name) !== undefined || drawnCards(pile).some((card) => isPicked(card) || isMarkedBeyondHand(card.value));
}

/** @param {Pile} pile */
export function pileView(pile) {
  const cards = drawnCards(pile);
  const props = { key: pile.name, class: "pile", "data-pile": pile.name, "data-count": pile.count, vars: { "--cards": Math.max(1, cards.length) } };
  if (offersItsCards(pile)) {
    return h("div", { ...props, role: "group", "aria-label": describe(pile, []) },
      h("span", { class: "pile-choices" }, cards.map((card) => choiceView(pile, card))),
      captionView(pile));
  }
  const top = topCardToPick(pile);
  const isMarked = Boolean(marked("pile", pile.name) ?? top ?? moveOfTap(pile, offer().ready));
  return h("button", {
    ...props, type: "button", "data-marked": isMarked, "data-top": cards.at(-1)?.value, "data-drags": top !== undefined,
    "aria-pressed": isPicked({ type: "pile", value: pile.name }) || cards.some(isPicked) || null,
    onclick: (/** @type {Event} */ event) => tapPile(pile, event),
    onpointerdown: top && ((/** @type {PointerEvent} */ event) => startDrag(event, top)),
  },
  pictureOf(pile),
  captionView(pile),
  h("span", { class: "unseen" }, describe(pile, cards), isMarked && ", can be chosen"));
}

/**
 * In a slot, only an edge shows of a hidden card that no move takes.
 * @param {Pile} pile
 * @param {PlacedCard} card
 */
function choiceView(pile, card) {
  const isMarked = isMarkedBeyondHand(card.value);
  if (pile.slot && !card.face && !isMarked && !isPicked(card)) return h("span", { key: card.place, "data-back": true }, placeView(card));
  return cardButton(card, { isTwin: !isMarked });
}

/**
 * Draws a pile's cards, with nothing to tap.
 * @param {Pile} pile
 */
export function pictureOf(pile) {
  return isSpread(pile) ? spreadView(pile) : stackView(pile);
}

/** @param {Pile} pile */
function stackView(pile) {
  const { count: size, empty } = pile;
  const { symbol } = pileLook(pile);
  const isShort = (empty?.length ?? 0) <= 3;
  const [top, below] = cardsIn(pile).slice(-2).reverse();
  return h("span", { class: "pile-stack", "aria-hidden": true, "data-depth": Math.min(size, 3) },
    size === 0 && h("span", { class: "pile-empty", "data-short": isShort || symbol !== undefined }, symbol && !(empty && isShort) ? symbolView(symbol) : empty),
    below && h("span", { key: `under ${size}`, class: "under" }, placeView(below)),
    top && h("span", { key: `top ${size}`, class: "top" }, placeView(top)),
    size > (pile.slot ? 2 : 0) && h("span", { class: "pile-count" }, size));
}

/** @param {Pile} pile */
function spreadView(pile) {
  const cards = drawnCards(pile);
  const players = cards.map(({ face }) => (pile.owner || pile.slot || placeOf(pile) !== "middle" ? "" : playedBy.get(`${pile.name} ${face}`)));
  const isOneEach = cards.length <= room.table.seats.length && new Set(players).size === cards.length;
  const isWordy = cards.some(({ face }) => face && cardOf(face).hasWords);
  const isShort = cards.length <= mostApart || (isOneEach && !pile.owner);
  const isApart = !pile.slot && (isWordy || (isShort && (placeOf(pile) === "middle" || pile.seen === "others")));
  return h("span", { class: "pile-spread", "aria-hidden": true, "data-apart": isApart },
    cards.map((card, i) =>
      h("span", { key: card.place, "data-back": !card.face }, placeView(card), isOneEach && players[i] && h("span", { class: "played-by" }, players[i]))));
}

/** @param {Pile} pile */
function captionView(pile) {
  const facts = pile.facts?.map((fact) => factView(fact, fact.seat));
  if (pile.slot) return facts && h("span", { class: "pile-caption", "aria-hidden": true }, facts);
  const { symbol, color } = pileLook(pile);
  const isRepeated = pile.label?.toLowerCase() === pileTitle(pile).toLowerCase();
  const note = !isRepeated && pile.label;
  return h("span", { class: "pile-caption", "aria-hidden": true },
    h("span", { class: "pile-title", "data-color": color }, symbol && symbolView(symbol), placeOf(pile) === "seat" ? pileTitle(pile) : fullTitle(pile)),
    h("span", { class: "pile-size" }, count(pile.count, "card")),
    note && h("span", { class: "pile-note" }, note),
    facts);
}

/**
 * @param {Pile} pile
 * @param {string} [title]
 */
export function fullTitle(pile, title = pileTitle(pile)) {
  if (!pile.owner) return title;
  return `${pile.owner === room.table.seat ? "Your" : `${pile.owner}'s`} ${title.toLowerCase()}`;
}

/**
 * @param {Pile} pile
 * @param {PlacedCard[]} cards those to name
 */
export function describe(pile, cards) {
  const names = cards.filter((card) => card.face || card.hints).map(cardWords).join("; ");
  const contents = pile.count === 0 ? pile.empty : names && (isSpread(pile) ? names : `${names} on top`);
  const facts = (pile.facts ?? []).map((fact) => factWords(fact, fact.seat));
  return [fullTitle(pile), pile.label, contents, count(pile.count, "card"), ...facts].filter(Boolean).join(", ");
}

/**
 * Gives the top card of a stack, if a move takes it.
 * @param {Pile} pile
 */
export function topCardToPick(pile) {
  const card = cardsIn(pile).at(-1);
  return card && !isSpread(pile) && !isPicked(card) && isMarkedBeyondHand(card.value) ? card : undefined;
}

/**
 * Finds the move that a tap on a pile makes: that of its look, or one that is just its name, such as "draw".
 * @param {Pile} pile
 * @param {{line: string, action: {name: string}}[]} moves
 */
function moveOfTap(pile, moves) {
  return moves.find(({ line, action }) => action.name === pileLook(pile).tap || (picks.length === 0 && line === pile.name));
}

/**
 * @param {Pile} pile
 * @param {Event} event
 */
function tapPile(pile, event) {
  const tap = tapOf(event);
  const part = marked("pile", pile.name) ?? { type: "pile", value: pile.name };
  const card = drawnCards(pile).find(isPicked) ?? topCardToPick(pile);
  const move = moveOfTap(pile, [...offer().ready, ...bareMoves(room.table)]);
  const owner = pile.role === "hand" && marked("seat", pile.owner ?? "");
  if (marked("pile", pile.name) || isPicked(part)) pick(part, tap);
  else if (card) pick(card, tap);
  else if (move) sendMove(move.line, tap);
  else if (owner) pick(owner, tap);
  else if (wants("pile")) pick(part, tap);
  else if (pile.count > 0 && (pile.visible || pile.places)) openPile(pile.name);
  else showNotice(describe(pile, drawnCards(pile)), tap);
}

/**
 * Shows all that the person knows of a pile's cards.
 * @param {string} name
 */
function openPile(name) {
  const find = () => room.table.piles.find((pile) => pile.name === name) ?? { name, count: 0 };
  const isHand = find().role === "hand";
  openSheet({
    name: "pile",
    title: () => `${fullTitle(find())}${isHand ? "" : ", from the top"}`,
    body: () => {
      const cards = isHand ? drawnCards(find()) : [...cardsIn(find())].reverse();
      const hasMore = cards.some(({ face, hints, shown }) => hints || shown || (face && cardOf(face).text));
      return h("ol", { class: "plain-list card-list", "data-described": hasMore },
        cards.map((card) => h("li", null, placeView(card), h("span", { class: hasMore ? "" : "unseen" }, cardWords(card)))));
    },
  });
}
