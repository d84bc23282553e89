// The score sheet, round by round.

import { h } from "../base/dom.js";
import { showNotice } from "../base/notice.js";
import { openSheet } from "../base/sheet.js";
import { list } from "../base/words.js";
import { onNews, room } from "../room/room.js";
import { eventWords } from "./talk.js";

const mostDetails = 12;

// A new round sweeps the table at once, so say what came of the last.
onNews(({ before, isFirst }) => {
  const { totals } = room.table;
  if (isFirst || totals.length !== before.totals.length + 1) return;
  const gains = pointsByRound()[totals.length - 1];
  const scored = sides().flatMap(({ name, at }) => (gains[at] ? `${name} ${signed(gains[at])}` : []));
  showNotice(`Round ${totals.length} is over${scored.length > 0 ? `: ${list(scored)}` : ""}.`, { details: howItEnded() });
});

/** Gives the last move of the last round, and what the rules told of it. */
function howItEnded() {
  const round = room.log.slice(0, Math.max(0, room.log.findLastIndex(({ kind }) => kind === "deal")));
  const last = round.slice(Math.max(0, round.findLastIndex(({ kind }) => kind === "move" || kind === "deal")));
  return last.filter(({ kind }) => kind === "move" || kind === "told").slice(-mostDetails).map((event) => h("span", null, eventWords(event)));
}

/** @param {number} points */
function signed(points) {
  return points > 0 ? `+${points}` : String(points);
}

export function keepsScore() {
  return room.table.rules.scored === true || room.table.seats.some((seat) => seat.score !== 0);
}

/** Gives those who keep a score, each with the index of a seat. Partners are one, unless their scores have differed. */
function sides() {
  const { totals, seats } = room.table;
  const isOneSide = (/** @type {number} */ a, /** @type {number} */ b) =>
    a === b || (seats[a].team && seats[a].team === seats[b].team && seats[a].score === seats[b].score && totals.every((line) => line[a] === line[b]));
  return seats.flatMap((_, at) => {
    const members = seats.filter((_, other) => isOneSide(at, other));
    return members[0] === seats[at] ? { name: members.map((seat) => seat.name).join(" & "), at } : [];
  });
}

/** Gives what each seat scored in each round, with the present one. */
function pointsByRound() {
  const { totals, opening, seats } = room.table;
  const lines = [...totals, seats.map((seat) => seat.score)];
  return lines.map((line, round) => seats.map((_, i) => (line[i] ?? 0) - ((lines[round - 1] ?? opening)[i] ?? 0)));
}

export function scoresView() {
  const { seats, totals, opening, result } = room.table;
  const rounds = pointsByRound();
  const columns = sides();
  const inPlay = result ? -1 : rounds.length - 1;
  // A seat keeps its place for the whole game. One that a swap added comes last, and missed the earlier rounds.
  const cell = (/** @type {number} */ points, /** @type {number} */ round, /** @type {number} */ seat) => {
    if (seat >= (totals[round] ?? seats).length) return "–";
    return points === 0 && round === inPlay ? "…" : points;
  };
  return h("div", { class: "scores", role: "group", "aria-label": "Score sheet", tabindex: 0 },
    h("table", { "data-scores": true },
      h("thead", null, h("tr", null, h("th", { scope: "col" }, "Round"), columns.map(({ name }) => h("th", { scope: "col" }, name)))),
      h("tbody", null,
        opening.some(Boolean) && h("tr", null, h("th", { scope: "row" }, "Start"), columns.map(({ at }) => h("td", null, opening[at] ?? "–"))),
        rounds.map((points, round) =>
          h("tr", null, h("th", { scope: "row" }, round + 1), columns.map(({ at }) => h("td", null, cell(points[at], round, at)))))),
      h("tfoot", null, h("tr", null, h("th", { scope: "row" }, "Total"), columns.map(({ at }) => h("td", null, seats[at].score))))));
}

export function openScores() {
  openSheet({ name: "scores", title: "Scores", body: () => (keepsScore() ? scoresView() : h("p", null, "This game keeps no score.")) });
}
