// Works out how a card looks, from its script's hints, or else from its face and fields.

import { colorNamed, symbolNamed } from "./symbols.js";

/** @import {Card} from "../room/protocol.js" */

/**
 * @typedef {object} CardLook
 * @property {string} title
 * @property {string} symbol
 * @property {string} color
 * @property {string} style
 * @property {string[]} captions
 * @property {boolean} isWordy its title is too long for a corner
 */

const longestIndex = 3;
const mostCaptions = 3;
const rainbow = ["purple", "blue", "cyan", "green", "yellow", "orange", "red"];
/** @type {Record<string, string>} */
const usualColors = {
  heart: "red", diamond: "red", flame: "red", leaf: "green", drop: "blue", shield: "blue",
  moon: "purple", crown: "purple", sun: "orange", bolt: "orange", star: "yellow", coin: "yellow",
};

/**
 * @param {Card} card
 * @param {number} place in the sorted deck, from 0 to just under 1
 * @returns {CardLook}
 */
export function lookOf({ face, ink, look, fields = {} }, place) {
  const words = face.split(/(?<=.)[-_]/);
  const clues = look ? [] : [...words, ...Object.values(fields)];
  const symbol = look?.symbol ?? clues.map(symbolNamed).find(Boolean) ?? "";
  const namedColor = clues.map(colorNamed).find(Boolean);
  const color = look?.color ?? colorNamed(ink ?? "") ?? namedColor ?? (look ? "black" : guessColor(face, symbol, place));
  const style = look?.style ?? (namedColor && !symbol ? "solid" : "plain");

  const isDrawn = (/** @type {string} */ word) => symbolNamed(word) === symbol || (style === "solid" && colorNamed(word) === color);
  const undrawn = words.filter((word) => !isDrawn(word)).join(" ");
  const title = look?.title ?? (undrawn || (look && symbol ? "" : words.join(" ")));

  const captions = look?.caption ? [look.caption] : fieldCaptions(fields, face, words);
  return { title, symbol, color, style, captions, isWordy: [...title].length > longestIndex };
}

/**
 * Cards are easier to find when each suit has a color, or when plain numbers are tinted by size.
 * @param {string} face
 * @param {string} symbol
 * @param {number} place
 */
function guessColor(face, symbol, place) {
  if (/^-?\d+$/.test(face)) return rainbow[Math.floor(place * rainbow.length)];
  return usualColors[symbol] ?? "black";
}

/**
 * Words the fields that the face does not tell.
 * @param {Record<string, string>} fields
 * @param {string} face
 * @param {string[]} words
 */
function fieldCaptions(fields, face, words) {
  const told = new Set([face, ...words]);
  return Object.entries(fields)
    .filter(([name]) => name !== "name" && name !== "text")
    .filter(([, value]) => !told.delete(value)) // each word of the face tells one field
    .map(([name, value]) => {
      if (value === "true") return name;
      return /^-?\d+$/.test(value) ? `${name} ${value}` : value;
    })
    .map((caption) => caption.replaceAll("_", " "))
    .slice(0, mostCaptions);
}
