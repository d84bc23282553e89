// The creator's desk: the secret changes so far, and whom they have caught out.

import { h } from "../base/dom.js";
import { icon } from "../base/icons.js";
import { redraw } from "../base/redraw.js";
import { openSheet } from "../base/sheet.js";
import { room } from "../room/room.js";
import { footerView } from "./change.js";
import { Look } from "./look.js";
import { button, errorView, part } from "./parts.js";

/** @import {Desk} from "../room/protocol.js" */

/** A try that is refused changes nobody's table, so the room sends no news of it. */
const refreshTime = 1500; // milliseconds

/** @param {(tab: "new" | "book") => void} openTab */
export function showDesk(openTab) {
  const look = new Look("desk");
  let ticks = 0;
  const timer = setInterval(() => {
    ticks++;
    redraw();
  }, refreshTime);
  const body = () => {
    const desk = look.follow("", room.table.rules, ticks)?.desk;
    return h("div", { class: "stack" },
      h("p", { class: "secret-note" }, icon("secret"), "Only you see this. The players hear of your secrets when the game ends."),
      h("div", { class: "row" },
        button("new-rule", [icon("add"), "New rule"], () => openTab("new"), { class: "primary grow" }),
        button("rulebook", [icon("book"), "Rulebook"], () => openTab("book"), { class: "grow" })),
      errorView(look.error),
      desk && [catchesView(desk), secretsView(desk)]);
  };
  openSheet({ name: "desk", title: "The creator's desk", wide: true, body, footer: footerView, onClose: () => clearInterval(timer) });
}

/** @param {Desk} desk */
function catchesView({ catches }) {
  return part("Caught out",
    !catches && h("p", { class: "muted" }, "No secret rule has refused a move yet."),
    h("ul", { class: "plain-list", "aria-live": "polite" }, [...(catches ?? [])].reverse().map(({ seat, rule, text, count, tried }) =>
      h("li", { key: `${seat} ${rule}`, class: "entry", "data-caught": seat },
        h("span", { class: "words grow" }, h("strong", null, seat, tried && ` tried “${tried}”`), h("span", { class: "muted" }, text || rule)),
        h("span", { class: "tag secret" }, count === 1 ? "once" : `${count} times`)))));
}

/** @param {Desk} desk */
function secretsView({ secrets }) {
  return part("Your changes so far",
    !secrets && h("p", { class: "muted" }, "You have made no secret change yet."),
    h("ol", { class: "plain-list" }, secrets?.map(({ round, turn, text }) =>
      h("li", { class: "entry", "data-secret": true },
        h("span", { class: "words" }, `${text}.`, h("span", { class: "muted" }, `Round ${round}, turn ${turn}`))))));
}
