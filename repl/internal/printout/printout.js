// Draws each card's art in place of its plain text, and shrinks the print of a card that holds too much.

import { draw } from "../web/static/base/dom.js";
import { cardView } from "../web/static/cards/card.js";
import { lookOf } from "../web/static/cards/look.js";

/** @import {Card} from "../web/static/room/protocol.js" */

// Shares of the usual size, which is 11 points.
const smallestLegible = 0.55;
const smallest = 0.2;

/**
 * A screen shows a card's small print when it is tapped. Paper has to show it all, so a card that
 * has more than the page would fit on it gets its name above the picture, and its small print below.
 * @param {HTMLElement} cut
 * @param {{card: Card, place: number, named: boolean}} art
 */
function drawArt(cut, { card, place, named }) {
  const plain = /** @type {HTMLElement} */ (cut.querySelector(".plain-card"));
  const smallPrint = /** @type {HTMLElement} */ (plain.querySelector(".small-print"));
  const look = lookOf(card, place);
  const corner = plain.querySelector(".own-corner");
  const needsSmallPrint = named || corner !== null || ((!card.look || Boolean(card.look.caption)) && smallPrint.hasChildNodes());
  const title = named ? (plain.querySelector(".plain-name")?.textContent ?? "") : look.title;
  const holder = document.createElement("div");
  draw(holder, cardView(card.face, needsSmallPrint ? { ...look, title, captions: [], isWordy: title !== "" } : look));
  if (!look.isWordy) holder.querySelector(".initial")?.replaceChildren(look.title); // 43 must not become 4
  if (needsSmallPrint) holder.firstElementChild?.append(smallPrint);
  if (corner) holder.firstElementChild?.prepend(corner);
  plain.replaceWith(...holder.children);
}

/**
 * Gives the share of the usual size at which all of a card's print fits.
 * @param {HTMLElement} cut
 */
function fit(cut) {
  const card = /** @type {HTMLElement} */ (cut.firstElementChild);
  const smallPrint = /** @type {HTMLElement | null} */ (card.querySelector(".small-print"));
  const room = card.clientHeight - Number.parseFloat(getComputedStyle(card).paddingBottom);
  const overflows = () => smallPrint && smallPrint.getBoundingClientRect().bottom - card.getBoundingClientRect().top > room + 2;
  let share = 1;
  while (overflows() && share > smallest) {
    share *= 0.95;
    cut.style.setProperty("--fit", String(share));
  }
  return share;
}

const cuts = /** @type {HTMLElement[]} */ ([...document.querySelectorAll(".cut")]);
const names = cuts.map((cut) => cut.querySelector(".plain-name")?.textContent);
for (const cut of cuts) {
  if (cut.dataset.art) drawArt(cut, JSON.parse(cut.dataset.art));
}
const crowded = new Set(names.filter((_, i) => fit(cuts[i]) < smallestLegible));
const warning = /** @type {HTMLElement} */ (document.getElementById("crowded"));
warning.append([...crowded].join(", "));
warning.hidden = crowded.size === 0;
