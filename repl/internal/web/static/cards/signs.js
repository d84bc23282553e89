// Puts a small sign beside each word of a text that names one of the deck's colors or suits.

import { h } from "../base/dom.js";
import { room } from "../room/room.js";
import { cardOf } from "./deck.js";
import { colorNamed, shapeOfColor, symbolNamed, symbolView } from "./symbols.js";

/** @param {string} text */
export function withSigns(text) {
  return text.split(/([\p{L}\p{N}-]+)/u).map((word) => {
    const sign = signOf(word);
    const staysWhole = sign || word.includes("-");
    return staysWhole ? h("span", { class: "signed" }, sign && [sign, " "], word) : word;
  });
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
