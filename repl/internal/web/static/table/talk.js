// The log of what has happened, and the box for chat.

import { h } from "../base/dom.js";
import { Draft } from "../base/draft.js";
import { iconButton } from "../base/icons.js";
import { withCards } from "../cards/signs.js";
import { attempt } from "../room/attempt.js";
import { room } from "../room/room.js";

/** @import {TableEvent} from "../room/protocol.js" */

const shownEvents = 200;
const draft = new Draft("chat");

/** @type {WeakMap<object, import("../base/dom.js").View>} A tap need not draw the log again, nor a new line the old ones. */
const logViews = new WeakMap();

export function logView() {
  if (!logViews.has(room.log)) logViews.set(room.log, newLogView());
  return logViews.get(room.log);
}

/** The log is upside down in its box, which keeps it scrolled to the newest line. */
function newLogView() {
  return h("div", { class: "log", role: "group", "aria-label": "What has happened", tabindex: 0 },
    h("ol", { class: "plain-list" },
      room.log.slice(-shownEvents).map(lineView)));
}

/** @param {TableEvent & {number: number}} event */
function lineView(event) {
  if (!logViews.has(event)) logViews.set(event, h("li", { key: event.number, "data-event": event.kind }, eventWords(event)));
  return logViews.get(event);
}

/**
 * Chat has its speaker's name on it, so that it cannot pass for the table's own words.
 * @param {TableEvent} event
 */
export function eventWords({ kind, seat, text = "" }) {
  if (kind === "chat") return [h("bdi", { class: "speaker" }, `${seat}:`), " ", h("bdi", null, text)];
  return kind === "rules" || kind === "fault" ? text : withCards(withOwners(text)); // those quote what was written
}

/**
 * Turns "Bob.hand", which is how a pile is typed, into "Bob's hand".
 * @param {string} text
 */
function withOwners(text) {
  return room.table.piles.reduce((said, { name, owner }) => (owner ? said.replaceAll(name, () => `${owner}'s ${name.slice(owner.length + 1)}`) : said), text);
}

export function chatForm() {
  return h("form", { class: "row", onsubmit: sendChat },
    h("input", { class: "grow", name: "chat", "aria-label": "Chat", placeholder: "Say something", autocomplete: "off", enterkeyhint: "send", ...draft.props() }),
    iconButton("send", "Send", { type: "submit", "data-do": "send-chat" }));
}

/** @param {Event} event */
async function sendChat(event) {
  event.preventDefault();
  const words = draft.text;
  if (!words.trim()) return;
  const reply = await attempt(`:chat ${words}`, event);
  if (!reply.error && draft.text === words) draft.text = "";
}
