// Draws the words of a text that name the deck's cards, colors or suits.

import { h } from "../base/dom.js";
import { room } from "../room/room.js";
import { cornerView } from "./card.js";
import { cardOf, isFace } from "./deck.js";
import { colorNamed, shapeOfColor, symbolNamed, symbolView } from "./symbols.js";

const words = /([\p{L}\p{N}-]+)/u;

/**
 * Puts a sign beside each color and suit.
 * @param {string} text
 */
export function withSigns(text) {
  return text.split(words).map(withSign);
}

/**
 * Draws each face as a small card. A face of one word, such as "7", may be meant as that word, and is left.
 * @param {string} text
 */
export function withCards(text) {
  return text.split(/([\p{L}\p{N}]+(?:-[\p{L}\p{N}]+)+)/u).map((part, i) => (i % 2 === 1 && isFace(part) ? smallCard(part) : part));
}

/**
 * Draws both cards and signs. The suits of a common deck need no word beside them.
 * @param {string} text
 */
export function withFaces(text) {
  const isPips = (/** @type {string} */ word) => room.table.rules.deck.some(({ look }) => look?.style === "pips" && look.symbol === symbolNamed(word));
  return withCards(text).map((part) =>
    (typeof part === "string" ? part.split(words).map((word) => (symbolNamed(word) && isPips(word) ? inPlaceOf(word, signOf(word)) : withSign(word))) : part));
}

/** @param {string} face */
function smallCard(face) {
  const { look } = cardOf(face);
  return inPlaceOf(face, h("span", { "data-color": look.color, "data-small-card": face }, cornerView(look, `sign small-card ${look.style}`)));
}

/**
 * @param {string} word is kept for screen readers
 * @param {import("../base/dom.js").View} picture
 */
function inPlaceOf(word, picture) {
  return h("span", { class: "signed", title: word }, h("span", { "aria-hidden": true }, picture), h("span", { class: "unseen" }, word));
}

/** @param {string} word */
function withSign(word) {
  const sign = signOf(word);
  return sign || word.includes("-") ? h("span", { class: "signed" }, sign && [sign, " "], word) : word;
}

/** @param {string} word */
function signOf(word) {
  const color = colorNamed(word);
  const symbol = symbolNamed(word);
  if (!color && !symbol) return undefined;
  const looks = room.table.rules.deck.map((card) => cardOf(card.face).look);
  if (color && looks.some((look) => look.style === "solid" && look.color === color)) {
    return h("span", { class: "sign solid", "data-color": color }, symbolView(shapeOfColor[color]));
  }
  const suited = looks.find((look) => look.style !== "solid" && look.symbol === symbol);
  return suited && h("span", { class: "sign", "data-color": suited.color }, symbolView(suited.symbol));
}
