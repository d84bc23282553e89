// The screen on which people gather, and the host's controls.

import { h } from "../base/dom.js";
import { openSheet } from "../base/sheet.js";
import { attempt } from "../room/attempt.js";
import { me, room } from "../room/room.js";

export function lobbyView() {
  return h("main", { key: "lobby", class: "page stack" },
    h("h1", null, room.table.rules.game.title),
    me().host && h("button", { class: "primary", onclick: (/** @type {Event} */ event) => attempt(":start", event) }, "Deal"));
}

/** Opens the list of people, with the host's controls. */
export function openPeople() {
  openSheet({ name: "people", title: "People", body: () => room.table.people.map((person) => h("p", null, person.name)) });
}

/** Gives the buttons for what comes after a game. */
export function rematchView() {
  return h("button", { class: "primary", "data-do": "rematch", onclick: (/** @type {Event} */ event) => attempt(":rematch", event) }, "Rematch");
}
