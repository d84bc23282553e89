// The bar along the top of the table, and its menu.

import { h } from "../base/dom.js";
import { icon, iconButton } from "../base/icons.js";
import { placeOf, showNotice } from "../base/notice.js";
import { closeSheet, openSheet } from "../base/sheet.js";
import { heading } from "../base/words.js";
import { openPeople } from "../lobby/lobby.js";
import { openNextGame } from "../lobby/next-game.js";
import { attempt } from "../room/attempt.js";
import { me, room } from "../room/room.js";
import { openDesk, openHelp, openRules } from "../rules/rules.js";
import { isPlaying } from "./layout.js";
import { openTalk, unreadChat } from "./news.js";
import { pick, setPicks } from "./picks.js";
import { keepsScore, openScores } from "./scores.js";

/** @import {IconName} from "../base/icons.js" */

export function barView() {
  const { rules, round, seat, phase } = room.table;
  const notes = [round > 1 && `Round ${round}`, heading(phase), !seat && (me().creator ? "You are the creator" : "Watching")];
  const unread = unreadChat();
  return h("header", { class: "bar" },
    h("div", { class: "bar-title" }, h("h1", null, rules.game.title), h("p", null, notes.filter(Boolean).join(" · "))),
    me().creator ? barButton("secret", "Desk", "desk", () => openDesk()) : barButton("help", "How to play", "help", () => openHelp()),
    barButton("book", "Rules", "rules", () => openRules()),
    h("span", { class: "bar-talk" },
      iconButton("chat", unread > 0 ? `Log and chat, ${unread} unread` : "Log and chat", { "data-do": "talk", onclick: openTalk }),
      unread > 0 && h("span", { class: "badge", "aria-hidden": true }, unread)),
    barButton("menu", "More", "menu", openMenu));
}

/**
 * @param {IconName} picture
 * @param {string} label
 * @param {string} name
 * @param {() => void} onclick
 */
function barButton(picture, label, name, onclick) {
  return h("button", { type: "button", class: "icon-button", "aria-label": label, "data-do": name, onclick }, icon(picture), h("span", null, label));
}

function openMenu() {
  openSheet({
    name: "menu",
    title: "More",
    body: () => {
      const mayUndo = room.table.seat !== "" || me().creator;
      return h("div", { class: "menu" },
        mayUndo && [menuItem("undo", "Undo", "undo", (near) => goBack(":undo", near)), menuItem("redo", "Redo", "redo", (near) => goBack(":redo", near))],
        keepsScore() && menuItem("trophy", "Scores", "scores", openScores),
        menuItem("people", me().host ? "People and invitation" : "People", "people", () => openPeople()),
        me().host && menuItem("add", "Another game", "another-game", () => openNextGame()),
        me().creator && menuItem("help", "How to play", "help", () => openHelp()),
        isPlaying() && menuItem("next", "Try any move", "any-move", openAllMoves));
    },
  });
}

/**
 * @param {IconName} picture
 * @param {string} label
 * @param {string} name
 * @param {(near?: DOMRect) => void} act
 */
function menuItem(picture, label, name, act) {
  const onclick = (/** @type {Event} */ event) => {
    const near = placeOf(event);
    closeSheet("menu");
    act(near);
  };
  return h("button", { type: "button", "data-do": name, onclick }, icon(picture), label);
}

/**
 * @param {string} line
 * @param {DOMRect} [near]
 */
async function goBack(line, near) {
  const { lines } = await attempt(line, near);
  if (lines) showNotice(lines.join("\n"));
}

/** A move that is not listed may be legal under secret rules, and its refusal is worth reading under any. */
function openAllMoves() {
  const begin = (/** @type {string} */ name) => {
    closeSheet("moves");
    setPicks([]);
    pick({ type: "action", value: name }, {});
  };
  openSheet({
    name: "moves",
    title: "Try any move",
    body: () => h("div", { class: "menu" },
      room.table.rules.actions.map(({ name, text }) =>
        h("button", { type: "button", class: "described", "data-action": name, onclick: () => begin(name) }, heading(name), h("span", { class: "muted" }, text)))),
  });
}
