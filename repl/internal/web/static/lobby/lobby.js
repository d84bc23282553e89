// The screen on which people gather, and the list of people during a game.

import { h } from "../base/dom.js";
import { icon } from "../base/icons.js";
import { redraw } from "../base/redraw.js";
import { closeAllSheets, isSheetOpen, openSheet } from "../base/sheet.js";
import { attempt } from "../room/attempt.js";
import { isSending, me, onNews, room } from "../room/room.js";
import { differencesView } from "../rules/book.js";
import { Look } from "../rules/look.js";
import { button, choiceWords, errorView, part } from "../rules/parts.js";
import { openHelp, openRules } from "../rules/rules.js";
import { chatForm, logView } from "../table/talk.js";
import { forgetInvitation, invitationView } from "./invitation.js";
import { newGameView } from "./next-game.js";
import { peopleView } from "./people.js";
import { creatorNote, setupView, spell } from "./setup.js";

export { rematchView } from "./next-game.js";

/** @import {View} from "../base/dom.js" */
/** @import {Plan} from "../room/protocol.js" */

const preview = new Look("plan");
/** @type {Plan | null} The host's last change, until the room has answered it. */
let wanted = null;

/** @type {import("./setup.js").Setup} */
const setup = {
  plan: () => wanted ?? room.table.plan ?? { game: "" },
  found: () => (room.table.plan?.game ? preview.follow("", room.table.plan) : undefined),
  async change(fields, event) {
    const plan = { ...setup.plan(), ...fields };
    wanted = plan;
    const { error } = await attempt(`:plan ${spell(plan)}`, event);
    if (wanted === plan) wanted = null;
    redraw();
    // The long list of games has gone, and may have taken the reader's place with it.
    if (fields.game) requestAnimationFrame(() => document.querySelector("[data-panel=game]")?.scrollIntoView());
    return !error;
  },
};

// The deal ends the planning, but whoever is reading the rules may go on.
onNews(({ before }) => {
  if (before.plan && !room.table.plan && !isSheetOpen("help") && !isSheetOpen("rules")) closeAllSheets();
});

export function lobbyView() {
  const { plan, rules, waiting } = room.table;
  const isHost = me().host;
  const isPicked = Boolean(plan?.game);
  const host = waiting.join(" or ") || "the host";
  return h("main", { key: "lobby", class: "lobby" },
    h("div", { class: "lobby-head" },
      h("h1", null, isPicked ? rules.game.title : "A game of cards"),
      h("p", { role: "status" }, isHost ? (isPicked ? "Deal when everyone is here." : "Invite friends, and pick a game.") : `You are in. Waiting for ${host} to ${isPicked ? "deal" : "pick a game"}.`)),
    h("div", { class: "lobby-panels" },
      isHost && panel("invite", "Invite friends", invitationView()),
      (isHost || isPicked) && panel("game", isPicked ? "The game" : "Pick a game",
        isHost && creatorNote(plan),
        isHost ? [setupView(setup), errorView(preview.error)] : [choiceWords(rules.game), differencesView()],
        isPicked && h("div", { class: "row" },
          button("help", [icon("help"), "How to play"], () => openHelp(), { class: "fill" }),
          button("rules", [icon("book"), "Rules"], () => openRules(), { class: "fill" }))),
      panel("people", "Who is here", peopleView()),
      panel("chat", "Chat", logView(), chatForm())),
    isHost && isPicked && h("div", { class: "lobby-deal" },
      h("p", null, plan?.seats?.map(({ name }) => name).join(", ")),
      button("deal", "Deal", (event) => attempt(":start", event), { "aria-busy": isSending(":start") })));
}

/**
 * @param {string} name
 * @param {string} title
 * @param {...View} content
 */
function panel(name, title, ...content) {
  return h("section", { key: name, class: "panel stack", "data-panel": name }, h("h2", null, title), content);
}

/** Opens the list of people, with the host's controls. */
export function openPeople() {
  forgetInvitation();
  openSheet({
    name: "people",
    title: "People",
    body: () => h("div", { class: "stack" }, peopleView(), me().host && [part("A new game", newGameView()), part("Invite friends", invitationView())]),
  });
}
