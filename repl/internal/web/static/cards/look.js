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

/**
 * @param {Card} card
 * @param {number} place in the sorted deck, from 0 to just under 1
 * @returns {CardLook}
 */
export function lookOf({ face, ink, look, fields = {} }, place) {
  const words = face.split(/(?<=.)[-_]/);
  const clues = look ? [] : [...words, ...Object.values(fields)];
  const symbol = look?.symbol ?? clues.map(symbolNamed).find(Boolean) ?? "";
  let color = look?.color ?? colorNamed(ink ?? "") ?? clues.map(colorNamed).find(Boolean) ?? "";
  const style = look?.style ?? (color && !symbol && !look ? "solid" : "plain");

  const isDrawn = (/** @type {string} */ word) => symbolNamed(word) === symbol || (style === "solid" && colorNamed(word) === color);
  const undrawn = words.filter((word) => !isDrawn(word)).join(" ");
  const title = look?.title ?? (undrawn || (look && symbol ? "" : words.join(" ")));

  // Cards that are only numbers are easier to find when they are tinted by size.
  if (!look && !color && /^-?\d+$/.test(face)) color = rainbow[Math.floor(place * rainbow.length)];

  const captions = look?.caption ? [look.caption] : fieldCaptions(fields, face, words);
  return { title, symbol, color: color || "black", style, captions, isWordy: [...title].length > longestIndex };
}

/**
 * Words the fields that the face does not tell.
 * @param {Record<string, string>} fields
 * @param {string} face
 * @param {string[]} words
 */
function fieldCaptions(fields, face, words) {
  return Object.entries(fields)
    .filter(([, value]) => value !== face && !words.includes(value))
    .map(([name, value]) => {
      if (value === "true") return name;
      return /^-?\d+$/.test(value) ? `${name} ${value}` : value;
    })
    .map((caption) => caption.replaceAll("_", " "))
    .slice(0, mostCaptions);
}
