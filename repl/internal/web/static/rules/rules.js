// The ways in to the rules.

import { h } from "../base/dom.js";
import { closeSheet, openSheet } from "../base/sheet.js";
import { room } from "../room/room.js";
import { bookView } from "./book.js";
import { boxView, ruleQuestion } from "./box.js";
import { footerView, forgetOutcome, whyLocked } from "./change.js";
import { showDesk } from "./desk.js";
import { helpView } from "./help.js";
import { moreView } from "./more.js";
import { playtestView } from "./playtest.js";

const tabs = {
  book: { title: "Rulebook", view: bookView },
  new: { title: "New rule", view: () => boxView("") },
  playtest: { title: "Playtest", view: playtestView },
  more: { title: "More", view: moreView },
};

/** @typedef {keyof typeof tabs} Tab */

/** @type {Tab} */
let shown = "book";

/** @param {Tab} [tab] */
export function openRules(tab = "book") {
  shown = tab;
  const title = () => `Rules of ${room.table.rules.game.title}`;
  openSheet({ name: "rules", title, wide: true, header: tabsView, body: rulesView, footer: footerView, onClose: forgetOutcome });
}

/** Opens how to play. */
export function openHelp() {
  const footer = () => h("button", { class: "quiet", "data-do": "rulebook", onclick: toRulebook }, "Open the rulebook");
  openSheet({ name: "help", title: () => `How to play ${room.table.rules.game.title}`, wide: true, body: helpView, footer });
}

function toRulebook() {
  closeSheet("help");
  openRules();
}

/**
 * Opens the box that takes a rule, which is the answer if the person's question asks for one.
 * @param {{prefix?: string}} [move] the words that go before the rule, for a move that takes one
 */
export function openRuleBox({ prefix = "" } = {}) {
  if (prefix) openSheet({ name: "rule-box", title: "Your rule", wide: true, body: () => h("div", { class: "stack" }, boxView(prefix)) });
  else openRules("new");
}

/** Opens the creator's desk. */
export function openDesk() {
  showDesk(openRules);
}

function tabsView() {
  return room.table.round > 0 && h("div", { class: "tabs", role: "group", "aria-label": "Parts of the rules" }, Object.entries(tabs).map(([name, { title }]) =>
    h("button", { type: "button", "data-tab": name, "aria-pressed": name === shown, onclick: () => show(/** @type {Tab} */ (name)) }, title)));
}

function rulesView() {
  return h("div", { key: shown, class: "stack tab" }, shown !== "playtest" && rightsView(), tabs[shown].view());
}

/** @param {Tab} tab */
function show(tab) {
  shown = tab;
  document.querySelector("[data-sheet=rules] .sheet-body")?.scrollTo(0, 0);
  forgetOutcome();
}

function rightsView() {
  const { creator, rules, may_hold_secrets: mayHoldSecrets } = room.table.rules;
  // The controls stay in use, since the creator may have switched that rule off in secret.
  const isCreatorsAlone = creator && mayHoldSecrets && rules.some(({ name, off }) => name === "only-the-creator" && !off);
  const note = whyLocked() || (isCreatorsAlone && `Only ${creator}, the creator, may change the rules.`);
  return !ruleQuestion() && note && h("p", { class: "muted", "data-locked": true }, note);
}
