// Arriving: the link is checked, and a newcomer gives a name.

import { h } from "../base/dom.js";
import { Draft } from "../base/draft.js";
import { redraw } from "../base/redraw.js";
import { list } from "../base/words.js";
import { enter, isFinal, knock } from "../room/http.js";
import { connect } from "../room/room.js";

/** @import {View} from "../base/dom.js" */
/** @import {Greeting} from "../room/protocol.js" */

const retryTime = 1500;
const link = location.hash.slice(1);
const typedName = new Draft("name");

/** @type {Greeting | undefined} Set while the room is waiting for a name. */
let greeting;
let problem = "";
let isEntering = false;

/** Takes a device that has a place straight to it. */
export async function arrive() {
  const answer = await knock(link);
  redraw();
  if ("reason" in answer) {
    problem = answer.message;
    if (!isFinal(answer)) setTimeout(arrive, retryTime);
    return;
  }
  problem = "";
  const isForSomeoneElse = answer.name && answer.name !== answer.you;
  if (!answer.you || isForSomeoneElse) {
    greeting = answer;
    return;
  }
  if (answer.link) await enter({ link }); // it may give them more, as the host's does
  goIn(answer);
}

/** @param {Greeting} from */
function goIn(from) {
  // The cookie is the key from now on, and an address bar gets seen and shared.
  history.replaceState(null, "", location.pathname);
  connect(from.run ?? "");
}

/**
 * @param {string} name
 * @param {boolean} [watch]
 */
async function enterAs(name, watch) {
  if (isEntering || !greeting) return;
  isEntering = true;
  problem = "";
  redraw();
  const answer = await enter({ link, name, watch });
  if ("reason" in answer) {
    problem = answer.message;
    isEntering = false;
    redraw();
    return;
  }
  const again = await knock("");
  if ("reason" in again && isFinal(again)) {
    problem = "This browser did not keep your place. Allow cookies for this page, and ask the host for a link to your seat.";
    redraw();
    return;
  }
  goIn(greeting);
}

export function doorView() {
  if (greeting) return frame(greeting.game || "A game of cards", nameForm(greeting));
  return frame(problem ? "No way in yet" : "Finding the table…", problemView());
}

/** @param {string} why */
export function goodbyeView(why) {
  return frame("You have left the table", h("p", { role: "alert" }, why));
}

/**
 * @param {string} title
 * @param {View} content
 */
function frame(title, content) {
  return h("main", { key: "door", class: "door" },
    h("div", { class: "door-panel stack" },
      h("img", { src: "icon.svg", alt: "houserules", width: 72, height: 72 }),
      h("h1", null, title),
      content));
}

function problemView() {
  return problem && h("p", { id: "problem", class: "error", role: "alert", "data-notice": "error" }, problem);
}

/** @param {Greeting} greeting */
function nameForm({ name, people = [], seats = [] }) {
  /** @param {SubmitEvent} event */
  const onsubmit = (event) => {
    event.preventDefault();
    enterAs(name ?? typedName.text, event.submitter?.dataset.do === "watch");
  };
  return h("form", { class: "stack", onsubmit },
    people.length > 0 && h("p", { class: "muted" }, `${list(people)} ${people.length > 1 ? "are" : "is"} here.`),
    !name && seats.length > 0 && h("div", { class: "door-seats", role: "group", "aria-labelledby": "seats" },
      h("p", { id: "seats" }, "Is one of these seats yours?"),
      seats.map((seat) => h("button", { type: "button", "data-seat": seat, onclick: () => enterAs(seat) }, `I am ${seat}`))),
    !name && h("label", { class: "door-name" }, "Your name",
      h("input", {
        name: "name", required: true, maxlength: 60, autocomplete: "given-name", autocapitalize: "words", enterkeyhint: "go",
        "aria-describedby": problem ? "problem" : null, ...typedName.props(),
        mounted: (/** @type {HTMLElement} */ input) => seats.length === 0 && input.focus(),
      })),
    problemView(),
    h("button", { class: "primary", "data-do": "enter", "aria-busy": isEntering }, name ? `Come in as ${name}` : "Sit down"),
    !name && h("button", { class: "quiet", "data-do": "watch" }, "Just watch"));
}
