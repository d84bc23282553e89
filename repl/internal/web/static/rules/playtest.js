// Has bots play the rules many times, and shows the verdict.

import { h } from "../base/dom.js";
import { redraw } from "../base/redraw.js";
import { newID, room } from "../room/room.js";
import { Socket } from "../room/socket.js";
import { button, errorView } from "./parts.js";

/** @import {Playtest, Reply, Rulebook} from "../room/protocol.js" */

const sizes = [100, 1000, 10_000];

/** @type {Socket | undefined} A socket does one line at a time, so a playtest has its own and play goes on. */
let socket;
let progress = { done: 0, total: 1 };
/** @type {Pick<Reply, "playtest" | "error">} */
let result = {};
/** @type {Rulebook | undefined} */
let tested;

export function playtestView() {
  return [
    h("p", { class: "muted" }, "Bots play the same deals with and without the last change of rules. Your own game goes on meanwhile."),
    socket ? progressView() : h("div", { class: "row", role: "group", "aria-label": "Run a playtest" },
      sizes.map((games, i) => button("playtest", `${games.toLocaleString("en")} games`, () => start(games), { class: i === 0 ? "primary grow" : "grow", "data-games": games }))),
    errorView(result.error?.message ?? ""),
    h("div", { role: "status" }, result.playtest && h("p", { class: "verdict", "data-verdict": true }, result.playtest.plain)),
    result.playtest && detailsView(result.playtest),
  ];
}

function progressView() {
  const { done, total } = progress;
  return h("div", { key: "progress", class: "row" },
    h("label", { class: "words grow" },
      `${done.toLocaleString("en")} of ${total.toLocaleString("en")} games`,
      h("progress", { max: total, value: done })),
    button("cancel-playtest", "Stop", () => socket?.send({ type: "cancel" })));
}

/** @param {Playtest} playtest */
function detailsView({ deals, plain, verdict, notes = [], figures = [] }) {
  const [head, ...rows] = figures;
  return [
    tested !== room.table.rules && h("p", { class: "differences" }, "The rules have changed since this playtest."),
    notes.map((note) => h("p", { class: "muted" }, note)),
    head && h("details", { key: "figures", open: verdict === plain },
      h("summary", { "data-do": "figures" }, `The figures, from ${deals.toLocaleString("en")} deals`),
      verdict !== plain && h("p", { class: "muted" }, verdict, " After ± comes how far luck may have moved a figure."),
      h("div", { class: "figures", tabindex: 0, role: "group", "aria-label": "The figures" },
        h("table", null,
          h("thead", null, h("tr", null, head.map((words) => (words ? h("th", { scope: "col" }, words) : h("td"))))),
          h("tbody", null, rows.map(([title, ...cells]) => h("tr", null, h("th", { scope: "row" }, title), cells.map((cell) => h("td", null, cell)))))))),
  ];
}

/** @param {number} games */
function start(games) {
  progress = { done: 0, total: games };
  result = {};
  tested = room.table.rules;
  socket = new Socket({ run: "", heard: 0 }, (own, update) => {
    if (update.seq === 1) own.send({ type: "line", id: newID(), line: `:sim ${games}`, watch: true });
    progress = update.progress ?? progress;
    if (update.reply) end(update.reply);
    redraw();
  }, () => end({ error: { kind: "usage", message: "The playtest lost touch with the room. Run it again." } }));
  redraw();
}

/** @param {typeof result} reply */
function end(reply) {
  socket?.close();
  socket = undefined;
  result = reply;
  redraw();
}
