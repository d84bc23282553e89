// Who is here, and what the host can do about each of them.

import { h } from "../base/dom.js";
import { icon } from "../base/icons.js";
import { closeSheet, openSheet } from "../base/sheet.js";
import { attempt } from "../room/attempt.js";
import { me, room } from "../room/room.js";
import { button, confirmFirst } from "../rules/parts.js";
import { linkView } from "./invitation.js";

/** @import {Person, Seat} from "../room/protocol.js" */
/** @typedef {{name: string, seat?: Seat, person?: Person}} Place */

/** @returns {Place[]} the seats in order, and then the people who have none */
function places() {
  const { plan, people } = room.table;
  const seats = plan ? (plan.seats ?? []) : room.table.seats;
  return [...new Set([...seats, ...people].map(({ name }) => name))].map((name) => ({
    name, seat: seats.find((seat) => seat.name === name), person: people.find((person) => person.name === name),
  }));
}

export function peopleView() {
  return h("ul", { class: "plain-list" }, places().map((place) => {
    const { name, seat, person } = place;
    return h("li", { key: name, class: "entry", "data-person": name },
      h("span", { class: person ? "person-mark" : "person-mark absent", "aria-hidden": true }, seat?.bot && !person ? icon("bot") : [...name][0].toUpperCase()),
      h("span", { class: "words grow" },
        h("span", { class: "words-head" },
          h("strong", null, name),
          name === room.you && h("span", { class: "tag" }, "you"),
          person?.host && h("span", { class: "tag" }, "host"),
          person?.creator && h("span", { class: "tag secret" }, "creator")),
        h("span", { class: "muted" }, describe(place))),
      me().host && actions(place).length > 0 && button("manage", "Change", () => openPlace(name), { class: "quiet", "aria-label": `Change ${name}'s place` }));
  }));
}

/** @param {Place} place */
function describe({ seat, person }) {
  const { plan } = room.table;
  if (!person) return seat?.bot ? "A bot" : "Has not joined yet";
  if (plan && person.away) return "Away, and is dealt in only if back in time";
  if (plan && !plan.game) return "";
  let doing = person.creator ? "Changes the rules in secret" : "Watches";
  if (seat) doing = seat.bot ? "A bot plays for them" : "Plays";
  return person.away ? `Away. ${doing}` : doing;
}

/** @param {string} name */
function openPlace(name) {
  openSheet({
    name: "place",
    title: name,
    body: () => h("div", { class: "stack" }, actions(places().find((place) => place.name === name) ?? { name })),
  });
}

/** @param {Place} place */
function actions({ name, seat, person }) {
  const isSeated = seat !== undefined && !room.table.plan;
  const isOther = person !== undefined && name !== room.you;
  const takers = places().filter((other) => (other.name === name ? other.person && seat?.bot : !other.seat));
  const give = (/** @type {string} */ to) => (/** @type {Event} */ event) => hostDoes(`:seat ${name} ${to}`, event);
  return [
    isSeated && !seat.bot && button("seat-bot", "Let a bot play this seat", give("bot")),
    ...(isSeated ? takers : []).map((taker) =>
      button("seat-person", taker.name === room.you ? "Take this seat" : `Give this seat to ${taker.name}`, give(taker.name), { "data-to": taker.name })),
    isOther && button("seat-link", "Make a link for a new device", () => askForLink(name)),
    isOther && button("kick", "Remove from the room", () => askToRemove(name), { class: "danger" }),
  ].filter(Boolean);
}

/**
 * @param {string} line
 * @param {Event} event
 */
async function hostDoes(line, event) {
  const { error } = await attempt(line, event);
  if (!error) closeSheet("place");
  return !error;
}

/** @param {string} name */
function askToRemove(name) {
  confirmFirst({
    title: `Remove ${name}?`,
    text: "A bot takes any seat of theirs. They could come back by the invitation, unless you replace that too.",
    yes: "Remove",
    act: (event) => hostDoes(`:kick ${name}`, event),
  });
}

/** @param {string} name */
function askForLink(name) {
  const act = async (/** @type {Event} */ event) => {
    const reply = await attempt(`:seat ${name} link`, event);
    if (reply.error) return false;
    closeSheet("confirm");
    closeSheet("place");
    openSheet({ name: "link", title: `${name}'s new link`, body: () => linkView(reply, `It works once, and is for ${name} alone.`) });
    return true;
  };
  confirmFirst({ title: `A new device for ${name}?`, text: "Their old devices are shut out, and everyone is told.", yes: "Make the link", act });
}
