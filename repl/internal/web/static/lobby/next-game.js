// What comes after a game, or in its place.

import { h } from "../base/dom.js";
import { placeOf, showNotice } from "../base/notice.js";
import { redraw } from "../base/redraw.js";
import { closeAllSheets, openSheet } from "../base/sheet.js";
import { attempt } from "../room/attempt.js";
import { ask, isSending, me, onNews, room } from "../room/room.js";
import { button, confirmFirst } from "../rules/parts.js";
import { creatorNote, setupView, spell } from "./setup.js";

/** @import {Found, Plan} from "../room/protocol.js" */

let hasAskedForRematch = false;

onNews(() => {
  hasAskedForRematch &&= room.table.result !== null;
});

/** Gives the buttons for what comes after a game. */
export function rematchView() {
  const { host, creator } = me();
  if (!host && !creator && !room.table.seat) return h("p", { class: "muted" }, "You are watching. The others may play again.");
  const rematch = async (/** @type {Event} */ event) => {
    const { error } = await attempt(":rematch", event);
    hasAskedForRematch = !error && room.table.result !== null;
    redraw();
  };
  return [
    button("rematch", hasAskedForRematch ? "Waiting for the others" : "Rematch", rematch, { class: "primary", "aria-busy": isSending(":rematch") }),
    host && button("another-game", "Another game", openNextGame),
    room.table.rules.creator && h("p", { class: "muted whole-row" }, `${room.table.rules.creator} stays the creator in a rematch.`),
  ];
}

/** Gives the host's buttons for leaving a game. */
export function newGameView() {
  if (room.table.result) return h("div", { class: "row" }, rematchView());
  return h("div", { class: "row" },
    button("deal-anew", "Start again", (event) => deal(":new", event), { class: "fill" }),
    button("another-game", "Another game", openNextGame, { class: "fill" }));
}

export function openNextGame() {
  const { creator, bot_creator: isBot } = room.table.rules;
  /** @type {Plan} */
  let plan = { game: "", creator: isBot ? "bot" : creator };
  let accepted = plan;
  /** @type {Found | undefined} */
  let found;
  const change = async (/** @type {Partial<Plan>} */ fields, /** @type {Event} */ event) => {
    const [near, wanted] = [placeOf(event), { ...plan, ...fields }];
    plan = wanted;
    const reply = await ask({ type: "look", at: "plan", line: spell(wanted) });
    if (reply.error) showNotice(reply.error.message, { near, isError: true });
    else [accepted, found] = [wanted, reply.found];
    if (plan === wanted) plan = accepted;
    redraw();
    return !reply.error;
  };
  openSheet({
    name: "next-game",
    title: "Another game",
    wide: true,
    body: () => setupView({ plan: () => plan, found: () => found, change }),
    footer: () => found && h("div", { class: "row" },
      creatorNote(plan, (event) => change({ creator: "" }, event)),
      h("p", { class: "muted grow" }, found.plan?.seats?.map(({ name }) => name).join(", ")),
      button("deal", "Deal", (event) => deal(`:new ${spell(plan)}`, event), { class: "primary" })),
  });
}

/**
 * @param {string} line
 * @param {Event} event
 */
function deal(line, event) {
  const act = async (/** @type {Event} */ tap) => {
    const { error } = await attempt(line, tap);
    if (!error) closeAllSheets();
    return !error;
  };
  if (room.table.result) act(event);
  else confirmFirst({ title: "Leave this game?", text: "It is not over. Everyone is dealt into the new one.", yes: "Leave it and deal", act });
}
