// How to play: the manual's account of a shipped game, or else one made from the rulebook.

import { h } from "../base/dom.js";
import { heading } from "../base/words.js";
import { room } from "../room/room.js";
import { differencesView } from "./book.js";
import { Look } from "./look.js";
import { errorView, part } from "./parts.js";

const manual = new Look("how_to_play");

export function helpView() {
  const { game, rules, settings, removed, may_hold_secrets: mayHoldSecrets } = room.table.rules;
  const found = manual.follow("", room.table.rules);
  if (!found) return errorView(manual.error) || h("p", { class: "muted" }, "Looking…");
  const differs = mayHoldSecrets || removed || [...rules, ...settings].some((entry) => entry.differs);
  const account = found.how_to_play;
  return h("div", { class: "stack" },
    !account && h("p", { class: "lead" }, game.text),
    h("p", { class: "muted" }, [game.players, game.by && `by ${game.by}`].filter(Boolean).join(", ")),
    differs && differencesView(),
    account && part(differs ? "The usual rules" : "The rules", pointsView(account)),
    movesView(),
    !account && rulebookView());
}

/** @param {(string | undefined)[]} points */
function pointsView(points) {
  return h("ul", { class: "rules-told" }, points.map((text) => h("li", null, text)));
}

function movesView() {
  return part("What you can do",
    h("dl", { class: "moves-told" }, room.table.rules.actions.filter((action) => !action.talk).map(({ name, text, usage }) =>
      h("div", { key: name }, h("dt", null, heading(name)), h("dd", null, text || usage)))),
    h("p", { class: "muted" }, "The cards that you can play are marked. Tap one, and then where it goes if there is a choice. Other moves are buttons by your hand."));
}

/** A player needs the rules that judge moves, the game's own first. The table sees to the rest. */
function rulebookView() {
  const { game, rules, files } = room.table.rules;
  const isHouseRule = (/** @type {string} */ name) => files.some((file) => file.name === name && (file.house || file.typed));
  const told = rules.filter((rule) => rule.text && !rule.off && !isHouseRule(rule.file))
    .sort((a, b) => Number(b.file === game.name) - Number(a.file === game.name));
  const [judging, others] = [true, false].map((wanted) => told.filter(({ judges = false }) => judges === wanted).map(({ text }) => text));
  return [
    judging.length > 0 && part("What is allowed", pointsView(judging)),
    others.length > 0 && h("details", { key: "others" }, h("summary", { "data-do": "other-rules" }, "Dealing, scoring and the other rules"), pointsView(others)),
  ];
}
