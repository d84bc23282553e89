// The end of a game: who won, the scores, and the secrets that can now be told.

import { h } from "../base/dom.js";
import { icon } from "../base/icons.js";
import { list } from "../base/words.js";
import { rematchView } from "../lobby/lobby.js";
import { room } from "../room/room.js";
import { keepsScore, scoresView } from "./scores.js";

/** @import {Result} from "../room/protocol.js" */

/** @param {Result} result */
export function endingView({ winners, text, secrets = [] }) {
  const title = headline(winners ?? []);
  return h("section", { key: "ending", class: "ending", "aria-labelledby": "ending", "data-ending": true },
    h("div", { class: "ending-story stack", tabindex: 0 },
      h("h2", { id: "ending" }, winners?.length ? icon("trophy") : null, title),
      text.slice(0, -1) !== title.slice(0, -1) && text !== `${winners?.[0]} wins.` && h("p", null, text),
      secrets.length > 0 && h("div", { class: "ending-secrets", "data-secrets": true },
        h("h3", null, icon("secret"), "What was secret"),
        h("ul", null, secrets.map((secret) => h("li", null, secret)))),
      keepsScore() && scoresView()),
    h("div", { class: "ending-next" }, rematchView()));
}

/** @param {string[]} winners */
function headline(winners) {
  const { seat, seats } = room.table;
  if (winners.length === 0) return "Game over";
  if (winners.length > 1 && winners.length === seats.length) return "You all win!";
  const names = winners.map((name) => (name === seat ? "You" : name));
  return `${list(names)} ${names.length > 1 || names[0] === "You" ? "win" : "wins"}!`;
}
