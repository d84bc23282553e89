// Draws the front and the back of a card. Whatever holds it gives it a size and a name.

import { h } from "../base/dom.js";
import { shapeOfColor, symbolPath, symbolView } from "./symbols.js";

/** @import {CardLook} from "./look.js" */

// The rows at which a number's pips lie, in each of the two outer columns and in the middle one.
const pipRows = [
  [[], [3]], [[], [0, 6]], [[], [0, 3, 6]], [[0, 6], []], [[0, 6], [3]],
  [[0, 3, 6], []], [[0, 3, 6], [1.5]], [[0, 3, 6], [1.5, 4.5]], [[0, 2, 4, 6], [3]], [[0, 2, 4, 6], [1, 5]],
];

export const cardBack = h("span", { class: "card back", "aria-hidden": true });

/**
 * @param {string} face
 * @param {CardLook} look
 */
export function cardView(face, look) {
  const { title, style, color, captions, isWordy } = look;
  const classes = `card ${style}${isWordy ? " wordy" : ""}${captions.length > 0 ? " captioned" : ""}`;
  const isBareNumber = style === "plain" && !look.symbol; // upside down, 68 would read as 89
  const letters = Math.max(...title.split(" ").map((word) => [...word].length));
  return h("span", { class: classes, "data-face": face, "data-color": color, "aria-hidden": true, vars: { "--letters": letters } },
    isWordy ? h("span", { class: "card-name" }, title) : cornerView(look, "card-corner"),
    h("span", { class: "card-middle" }, middleView(look)),
    captions.length > 0
      ? h("span", { class: "card-caption" }, captions.map((caption) => h("span", null, caption)))
      : !isWordy && !isBareNumber && cornerView(look, "card-corner turned"));
}

/**
 * Draws a card that has a name of its own. Its text is left out where the card is too small to read.
 * @param {string} face
 * @param {CardLook} look
 * @param {{name: string, text: string}} words
 */
export function namedCardView(face, look, { name, text }) {
  const { title, symbol, style, color, captions, isWordy } = look;
  const letters = Math.max(...name.split(" ").map((word) => [...word].length));
  const index = !isWordy && title !== name && title;
  const notes = captions.filter((caption) => caption.toLowerCase() !== name.toLowerCase());
  const initial = !index && !symbol && [...name][0].toUpperCase();
  return h("span", { class: `card ${style} wordy named`, "data-face": face, "data-color": color, "aria-hidden": true, vars: { "--letters": letters } },
    h("span", { class: "card-name" }, name),
    h("span", { class: "card-middle" }, index && h("b", null, index), symbol && symbolView(symbol), initial && h("b", { class: "initial" }, initial)),
    notes.length > 0 && h("span", { class: "card-caption" }, notes.map((caption) => h("span", null, caption))),
    text && h("span", { class: "card-text" }, text));
}

/**
 * @param {CardLook} look
 * @param {string} classes
 */
export function cornerView({ title, symbol, color, style }, classes) {
  const suit = style === "solid" && color !== "black" ? shapeOfColor[color] : title && symbol;
  return h("span", { class: classes }, h("b", null, title ? titleView(title) : symbolView(symbol)), suit && symbolView(suit));
}

/** @param {CardLook} look */
function middleView({ title, symbol, color, style, isWordy }) {
  if (style === "pips" && symbol) {
    const rows = pipRows[Number(title) - 1];
    return rows ? pipsView(symbol, rows) : h("span", { class: "card-court" }, symbolView(symbol), !isWordy && h("b", null, title), symbolView(symbol));
  }
  if (symbol) return symbolView(symbol);
  if (!isWordy) return h("b", null, titleView(title));
  return style === "solid" ? symbolView(shapeOfColor[color]) : h("b", { class: "initial" }, [...title][0].toUpperCase());
}

/**
 * A 6 and a 9 are underlined, since the lower corner is upside down.
 * @param {string} title
 */
function titleView(title) {
  return title === "6" || title === "9" ? h("u", null, title) : title;
}

/**
 * @param {string} symbol
 * @param {number[][]} rows
 */
function pipsView(symbol, [outer, middle]) {
  const pip = (/** @type {number} */ x, /** @type {number} */ row) =>
    symbolPath(symbol, `translate(${x} ${row * 62})${row > 3 ? " rotate(180 50 50)" : ""}`);
  return h("svg", { class: "card-pips", viewBox: "0 0 240 472" },
    outer.map((row) => [pip(0, row), pip(140, row)]),
    middle.map((row) => pip(70, row)));
}
