// The ways in to the rules.

import { h } from "../base/dom.js";
import { openSheet } from "../base/sheet.js";
import { room } from "../room/room.js";

/** Opens the rulebook. */
export function openRules() {
  openSheet({ name: "rules", title: "Rules", wide: true, body: () => room.table.rules.rules.map((rule) => h("p", null, rule.text)) });
}

/** Opens how to play. */
export function openHelp() {
  openSheet({ name: "help", title: "How to play", body: () => h("p", null, room.table.rules.game.text) });
}

/** Opens the box that takes a rule, which is the answer if the person's question asks for one. */
export function openRuleBox() {
  openRules();
}

/** Opens the creator's desk. */
export function openDesk() {
  openRules();
}
