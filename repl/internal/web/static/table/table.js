// The table, once the cards are dealt.

import { h } from "../base/dom.js";
import { openPeople } from "../lobby/lobby.js";
import { attempt } from "../room/attempt.js";
import { room } from "../room/room.js";
import { openDesk, openHelp, openRules } from "../rules/rules.js";

export function tableView() {
  const { rules, moves } = room.table;
  return h("main", { key: "table", class: "page stack" },
    h("h1", null, rules.game.title),
    h("div", { class: "row" },
      h("button", { "data-do": "rules", onclick: () => openRules() }, "Rules"),
      h("button", { "data-do": "help", onclick: () => openHelp() }, "How to play"),
      h("button", { "data-do": "desk", onclick: () => openDesk() }, "Desk"),
      h("button", { "data-do": "people", onclick: () => openPeople() }, "People")),
    h("div", { class: "row" },
      moves.map(({ line }) => h("button", { onclick: (/** @type {Event} */ event) => attempt(line, event) }, line))));
}
