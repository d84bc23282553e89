// The stock of symbols that a script's look can name, each on a square of 100.

import { h } from "../base/dom.js";

/** @type {Record<string, string>} */
const paths = {
  club: "M50 4a22 22 0 0119 33 22 22 0 11-14 33c0 12 4 19 12 26H33c8-7 12-14 12-26a22 22 0 11-14-33A22 22 0 0150 4z",
  diamond: "M50 1Q67 28 88 50 67 72 50 99 33 72 12 50 33 28 50 1z",
  heart: "M50 95C38 74 5 58 5 32 5 3 42-1 50 27 58-1 95 3 95 32c0 26-33 42-45 63z",
  spade: "M50 2c12 21 43 34 43 56 0 22-28 26-39 11 1 13 5 21 13 28H33c8-7 12-15 13-28C35 84 7 80 7 58 7 36 38 23 50 2z",
  circle: "M50 8a42 42 0 100 84 42 42 0 000-84z",
  square: "M18 12h64l6 6v64l-6 6H18l-6-6V18z",
  triangle: "M50 6l47 82H3z",
  star: "M50 3l14 31 34 4-25 23 7 34-30-17-30 17 7-34L2 38l34-4z",
  moon: "M56 5a45 45 0 1038 60A35 35 0 0156 5z",
  sun: "M50 26a24 24 0 100 48 24 24 0 000-48zM50 0l8 20H42zm0 100l-8-20h16zM0 50l20-8v16zm100 0l-20 8V42zM15 15l19 8-11 11zm70 70l-19-8 11-11zm0-70l-8 19-11-11zM15 85l8-19 11 11z",
  drop: "M50 2c12 22 33 41 33 62a33 33 0 01-66 0C17 43 38 24 50 2z",
  leaf: "M93 7c4 56-22 86-64 74l35-45-43 38L11 94l-6-5 11-18C2 30 40 6 93 7z",
  flame: "M48 1c4 26 36 34 36 64 0 18-12 30-26 33 14-16-2-28-8-40-6 12-22 24-8 40-15-3-26-15-26-33 0-12 6-22 13-29 1 8 4 12 8 14C34 30 38 14 48 1z",
  bolt: "M62 1L16 57h27l-7 42 48-59H56z",
  crown: "M3 24l26 22 21-35 21 35 26-22-11 48H14zm11 54h72v11H14z",
  shield: "M50 3c13 9 26 12 40 12 0 40-8 65-40 83C18 80 10 55 10 15c14 0 27-3 40-12z",
  sword: "M96 4l-3 21-42 39 10 10-7 7-13-11-17 17 1 6-7 5L2 82l5-7 6 1 17-17-11-13 7-7 10 10L75 7z",
  coin: "M50 4a46 46 0 100 92 46 46 0 000-92zm0 9a37 37 0 110 74 37 37 0 010-74zm0 6a31 31 0 100 62 31 31 0 000-62zM40 40h20v20H40z",
  flag: "M14 4h9v92h-9zm14 6c24-12 36 12 64 0v44c-28 12-40-12-64 0z",
  skip: "M50 4a46 46 0 100 92 46 46 0 000-92zm16 19L23 66a31 31 0 0143-43zm11 11a31 31 0 01-43 43z",
  reverse: "M10 48c0-20 10-29 28-29h26V3l32 24-32 24V35H38c-12 0-20 3-28 13zm80 4c0 20-10 29-28 29H36v16L4 73l32-24v16h26c12 0 20-3 28-13z",
  cards: "M44 4h40l6 6v56l-6 6H68V29l-8-8H38V10zM16 28h40l6 6v56l-6 6H16l-6-6V34z",
  wild: "M50 47C22 26 34 1 50 1s28 25 0 46zm3 3c21-28 46-16 46 0s-25 28-46 0zm-3 3c28 21 16 46 0 46s-28-25 0-46zm-3-3C26 78 1 66 1 50s25-28 46 0z",
  up: "M50 4l42 46H65v44H35V50H8z",
  down: "M50 96L8 50h27V6h30v44h27z",
  scroll: "M18 4h46l20 20v72H18zm12 30v7h42v-7zm0 18v7h42v-7zm0 18v7h28v-7z",
};

/** Each color has a shape, for those who cannot tell the colors apart. @type {Record<string, string>} */
export const shapeOfColor = {
  red: "flame", green: "leaf", yellow: "sun", blue: "drop", magenta: "heart", cyan: "diamond",
  purple: "moon", orange: "triangle", brown: "square", gray: "circle", black: "star",
};

const petal = "M50 47C22 26 34 1 50 1s28 25 0 46z";
const petalColors = ["red", "yellow", "green", "blue"];

/**
 * Gives the symbol that a word names, such as "heart" for "Hearts".
 * @param {string} word
 */
export function symbolNamed(word) {
  const name = word.toLowerCase();
  return [name, name.replace(/s$/, "")].find((form) => Object.hasOwn(paths, form));
}

/** @param {string} word */
export function colorNamed(word) {
  const name = word.toLowerCase();
  return Object.hasOwn(shapeOfColor, name) ? name : undefined;
}

/**
 * @param {string} name
 * @param {string} [transform]
 */
export function symbolPath(name, transform) {
  return h("path", { d: paths[name], transform });
}

/** @param {string} name */
export function symbolView(name) {
  const petals = () => petalColors.map((color, i) => h("path", { d: petal, transform: `rotate(${90 * i} 50 50)`, "data-color": color }));
  return h("svg", { class: "symbol", viewBox: "0 0 100 100", "aria-hidden": true }, name === "wild" ? petals() : symbolPath(name));
}
