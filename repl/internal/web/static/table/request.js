// An undo or a redo that the other players are asked to agree to.

import { h } from "../base/dom.js";
import { list } from "../base/words.js";
import { attempt } from "../room/attempt.js";
import { room } from "../room/room.js";

export function requestView() {
  const { request } = room.table;
  if (!request) return null;
  const answer = (/** @type {string} */ word, /** @type {string} */ label, /** @type {string} */ classes) =>
    h("button", { type: "button", class: classes, "data-do": word, onclick: (/** @type {Event} */ event) => attempt(`:${word}`, event) }, label);
  const isAsked = request.waiting.includes(room.you);
  return h("div", { key: "request", class: "request", "data-request": true },
    h("p", { role: "alert" }, request.prompt, !isAsked && ` Waiting for ${list(request.waiting)} to agree.`),
    isAsked && [answer("yes", "Yes", "primary"), answer("no", "No", "")]);
}
