// How to play. It is made from the rulebook, so it suits any game and follows each change.

import { h } from "../base/dom.js";
import { heading } from "../base/words.js";
import { room } from "../room/room.js";
import { differencesView } from "./book.js";
import { part } from "./parts.js";

export function helpView() {
  const { game, actions, rules, files, settings, removed, may_hold_secrets: mayHoldSecrets } = room.table.rules;
  const isHouseRule = (/** @type {string} */ name) => files.some((file) => file.name === name && (file.house || file.typed));
  const told = rules.filter((rule) => rule.text && !rule.off && !isHouseRule(rule.file));
  const differs = mayHoldSecrets || removed || [...rules, ...settings].some((entry) => entry.differs);
  return h("div", { class: "stack" },
    h("p", { class: "lead" }, game.text),
    h("p", { class: "muted" }, [game.players, game.by && `by ${game.by}`].filter(Boolean).join(", ")),
    differs && differencesView(),
    part("What you can do",
      h("dl", { class: "moves-told" }, actions.filter((action) => !action.talk).map(({ name, text, usage }) =>
        h("div", { key: name }, h("dt", null, heading(name)), h("dd", null, text || usage)))),
      h("p", { class: "muted" }, "The cards that you can play are marked. Tap one, and then where it goes if there is a choice. Other moves are buttons by your hand.")),
    part("The rules", h("ul", { class: "rules-told" }, told.map(({ text }) => h("li", null, text)))));
}
