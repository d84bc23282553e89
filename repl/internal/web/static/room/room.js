// What this screen knows of the room, and the way to send it a line.

import { redraw } from "../base/redraw.js";
import { Connection } from "./connection.js";
import { emptyTable } from "./merge.js";

/** @import {Reply, Request, Snapshot, TableEvent, Update} from "./protocol.js" */

const keptEvents = 1000;
const maxLine = 64 << 10; // in bytes, like the next
const maxMessage = 1 << 20;

/** Views read this, and only this file changes it. */
export const room = {
  /** The person's name, or "" until the room has first spoken. */
  you: "",
  table: emptyTable(),
  /** @type {(TableEvent & {number: number})[]} The events that have words, oldest first. */
  log: [],
  inTouch: true,
  /** Why the person may not stay, once that is so. */
  goodbye: "",
};

/** @typedef {{events: TableEvent[], before: Snapshot, isFirst: boolean}} News */

/** @type {((news: News) => void)[]} */
const listeners = [];
/** @type {Map<string, {request: Request, answer: (reply: Reply) => void}>} */
const unanswered = new Map();
/** @type {Connection | undefined} */
let connection;
let run = "";
let view = 0;
let logged = 0;

/** @param {string} knownRun lets the room send the events from before a reload */
export function connect(knownRun) {
  connection = new Connection(knownRun, { onUpdate, onLost, onGoodbye });
}

/**
 * Calls a function when room has changed, before that is drawn. isFirst says that
 * the events are a recap, for a page that has just come or a room that has restarted.
 * @param {(news: News) => void} listener
 */
export function onNews(listener) {
  listeners.push(listener);
}

/** Gives the person's own entry among the people. */
export function me() {
  return room.table.people.find((person) => person.name === room.you) ?? { name: room.you };
}

/**
 * Sends a line, and gives its reply, by which time room shows what came of it.
 * Every failure is an error in the reply.
 * @param {string} line
 * @param {Partial<Request>} [extras]
 */
export function send(line, extras = {}) {
  if (isSending(line)) return Promise.resolve(failure("That is on its way already."));
  return ask({ type: "line", line, width: 200, buttons: true, ...extras });
}

/**
 * Reports whether a line, or any line, is waiting for its reply.
 * @param {string} [line]
 */
export function isSending(line) {
  return [...unanswered.values()].some(({ request }) => request.type === "line" && (line === undefined || request.line === line));
}

/**
 * Sends any request that has a reply. It counts once, though it may be sent again on a new socket.
 * @param {Request} fields
 * @returns {Promise<Reply>}
 */
export async function ask(fields) {
  if (!room.inTouch) return failure("The room is out of touch, so that was not sent. Try again when it is back.");
  const request = { ...fields, id: newID(), run, view };
  if (new Blob([request.line ?? ""]).size > maxLine || new Blob([JSON.stringify(request)]).size > maxMessage - maxLine) {
    return failure("That is too long to send. A line may have 64 kB, and a file 512 kB.");
  }
  return new Promise((answer) => {
    unanswered.set(request.id, { request, answer });
    connection?.send(request);
    redraw();
  });
}

/** Stops the work on this screen's present line, such as a playtest. */
export function cancel() {
  connection?.send({ type: "cancel" });
}

/**
 * @param {Update} update
 * @param {Snapshot} table
 */
function onUpdate(update, table) {
  const { events = [], reply } = update;
  const before = room.table;
  const isFirst = update.run !== undefined && update.run !== run;
  const hasNews = table !== before || events.length > 0;
  if (hasNews || reply || !room.inTouch) redraw();

  run = update.run ?? run;
  view = update.view;
  room.you = update.you ?? room.you;
  room.table = table;
  room.inTouch = true;
  if (isFirst || events.length > 0) {
    const worded = events.filter((event) => event.text && event.kind !== "advice").map((event) => ({ ...event, number: ++logged }));
    const log = [...(isFirst ? [] : room.log), ...worded];
    // Only the chat outlasts a game.
    const start = log.findLastIndex((event) => event.kind === "start");
    room.log = log.filter((event, i) => i >= start || event.kind === "chat").slice(-keptEvents);
  }
  if (update.run) {
    for (const { request } of unanswered.values()) connection?.send(request);
  }
  if (hasNews) {
    for (const listener of listeners) listener({ events, before, isFirst });
  }
  if (reply) {
    unanswered.get(reply.id)?.answer(reply);
    unanswered.delete(reply.id);
  }
}

function onLost() {
  if (room.inTouch) redraw();
  room.inTouch = false;
}

/** @param {string} why */
function onGoodbye(why) {
  room.goodbye = why;
  room.inTouch = false;
  redraw();
}

/**
 * @param {string} message
 * @returns {Reply}
 */
function failure(message) {
  return { id: "", error: { kind: "usage", message } };
}

/** crypto.randomUUID is missing on plain HTTP. */
export function newID() {
  return crypto.getRandomValues(new Uint32Array(3)).join("-");
}
