// Tells what has just happened: in two lines on a phone, beside the table on a wide screen, and aloud.

import { h } from "../base/dom.js";
import { showNotice } from "../base/notice.js";
import { isSheetOpen, openSheet } from "../base/sheet.js";
import { onNews, room } from "../room/room.js";
import { chatForm, eventWords, logView } from "./talk.js";

const tickerLines = 2;
const spokenLines = 20;

let readUpTo = 0; // the number of the last event that was on the screen with the chat
let recapEnd = 0; // the number of the last event from before the page came

onNews(({ events, isFirst }) => {
  if (isFirst) {
    readUpTo = lastNumber();
    recapEnd = readUpTo;
    return;
  }
  // The bots' next moves would soon push a change of rules out of sight. Its details would cover the table.
  const changes = events.filter((event) => event.kind === "rules" && event.text);
  if (changes.length > 0 && !isSheetOpen("rules")) showNotice(changes[0].text?.split("\n")[0] ?? "");
});

function lastNumber() {
  return room.log.at(-1)?.number ?? 0;
}

export function unreadChat() {
  if (isSheetOpen("talk")) readUpTo = lastNumber();
  return room.log.filter((event) => event.number > readUpTo && event.kind === "chat" && event.seat !== room.you).length;
}

export function openTalk() {
  openSheet({ name: "talk", title: "Log and chat", wide: true, body: logView, footer: chatForm });
}

/** A question may be about what was last told, such as a proposal, so others' answers do not push that out. */
export function tickerView() {
  const isAsked = room.table.question !== null;
  const events = isAsked ? room.log.filter((event) => event.kind !== "answer" && event.kind !== "room") : room.log;
  return h("div", { class: "ticker", "data-asking": isAsked, "aria-hidden": true, onclick: openTalk },
    events.slice(-tickerLines).map((event) => h("p", { key: event.number, "data-kind": event.kind }, eventWords(event))));
}

export function sideView() {
  return h("aside", { class: "side", "aria-labelledby": "side" }, h("h2", { id: "side" }, "Log and chat"), logView(), chatForm());
}

/** @param {string} prompt is said after the events, if it is for this person */
export function spokenView(prompt) {
  const events = room.log.slice(-spokenLines).filter((event) => event.number > recapEnd);
  return h("div", { class: "unseen", "aria-live": "polite" },
    events.map((event) => h("p", { key: event.number }, event.kind === "chat" ? eventWords(event) : event.text)),
    prompt && h("p", { key: prompt }, prompt));
}
