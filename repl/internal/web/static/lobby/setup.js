// The host's form for a game: which one, its house rules and settings, the bots and the creator.

import { h } from "../base/dom.js";
import { icon } from "../base/icons.js";
import { closeSheet, openSheet } from "../base/sheet.js";
import { room } from "../room/room.js";
import { Look } from "../rules/look.js";
import { Search, button, choiceList, choiceWords, errorView, part } from "../rules/parts.js";
import { idOf, settingRow } from "../rules/setting.js";

/** @import {View} from "../base/dom.js" */
import { heading } from "../base/words.js";
/** @import {Choice, Found, Plan} from "../room/protocol.js" */

/**
 * @typedef {object} Setup
 * @property {() => Plan} plan
 * @property {() => Found | undefined} found what the room says of the plan
 * @property {(fields: Partial<Plan>, event: Event) => Promise<boolean>} change reports whether the room took it
 */

const games = new Look("games");
const gameSearch = new Search();
const houseRuleSearch = new Search();

/**
 * Gives a plan as the words that follow "plan" or "new".
 * @param {Plan} plan
 */
export function spell({ game, with: houseRules = [], set = [], creator, bots, bot }) {
  const quote = (/** @type {string} */ word) => `'${word.replaceAll("'", "'\\''")}'`;
  return [
    quote(game),
    ...houseRules.map((name) => `--with ${quote(name)}`),
    ...set.map((assignment) => `--set ${quote(assignment)}`),
    creator && `--creator ${quote(creator)}`,
    bots !== undefined && `--bots ${bots}`,
    bot && `--bot ${quote(bot)}`,
  ].filter(Boolean).join(" ");
}

/** @param {Setup} setup */
export function setupView(setup) {
  const plan = setup.plan();
  if (!plan.game) return gamesView(setup);
  const found = setup.found();
  if (!found?.rules) return h("p", { class: "muted" }, "Looking…");
  const { game } = found.rules;
  const settings = found.rules.settings ?? [];
  const changed = settings.filter(({ differs }) => differs?.startsWith("was")).map(({ name, value }) => `${heading(name)} ${value}`);
  const open = (/** @type {string} */ name, /** @type {string} */ title, /** @type {(setup: Setup) => View} */ view) => () =>
    openSheet({ name, title, wide: name !== "creator" && name !== "bot-kind", body: () => view(setup), footer: () => doneView(name) });
  const houseRules = (plan.with ?? []).map((name) => found.house_rules?.find((rule) => rule.name === name)?.title || heading(name));
  return h("div", { key: "setup", class: "setup", "data-game": found.plan?.game },
    h("p", { class: "muted" }, `${game.players}. ${game.text ?? ""}`),
    menuRow("pick-game", "Game", game.title, open("games", "Pick a game", gamesView)),
    menuRow("pick-house-rules", "House rules", houseRules.join(", ") || "None", open("house-rules", "House rules", houseRulesView)),
    settings.length > 0 && menuRow("pick-settings", "Settings", changed.join(", ") || "As usual", open("settings", "Settings", settingsView)),
    botsView(setup, found),
    found.plan?.seats?.some((seat) => seat.bot) && menuRow("pick-bot-kind", "Kind of bot", plan.bot ? heading(plan.bot) : "The game's own", open("bot-kind", "Kind of bot", botKindsView)),
    menuRow("pick-creator", "Creator", plan.creator === "bot" ? "A bot" : plan.creator || "Nobody", open("creator", "The creator", creatorsView)));
}

/**
 * Says who the creator will be, which nobody should find out only after the deal.
 * @param {Plan | null | undefined} plan
 * @param {(event: Event) => unknown} [dismiss] for the host
 */
export function creatorNote(plan, dismiss) {
  const who = plan?.creator === "bot" ? "A bot" : plan?.creator;
  return who && h("div", { key: "creator", class: "secret-note whole-row", "data-creator": who }, icon("secret"),
    h("p", { class: "grow" }, `${who} will be the creator, and change the rules in secret.`),
    dismiss && button("no-creator", "No creator", dismiss));
}

/** @param {string} sheet */
function doneView(sheet) {
  return h("div", { class: "row ends" }, button("done", "Done", () => closeSheet(sheet), { class: "primary" }));
}

/**
 * @param {string} does
 * @param {string} label
 * @param {string} value
 * @param {() => void} open
 */
function menuRow(does, label, value, open) {
  return button(does, [h("strong", null, label), " ", h("span", { class: "grow" }, value), icon("next")], open, { key: does, class: "menu-row" });
}

/**
 * A described list in which a tap changes the plan, and closes the list's sheet.
 * @param {Setup} setup
 * @param {string} sheet
 * @param {Choice[] | undefined} choices
 * @param {string} current
 * @param {(name: string) => Partial<Plan>} fields
 */
function pickOne(setup, sheet, choices, current, fields) {
  return choiceList(choices, async (name, event) => (name === current || (await setup.change(fields(name), event))) && closeSheet(sheet), current);
}

/** @param {Setup} setup */
function gamesView(setup) {
  const fields = (/** @type {string} */ game) => ({ game, with: [], set: [], bots: undefined, bot: "" });
  const listOf = (/** @type {Choice[] | undefined} */ choices) => pickOne(setup, "games", choices?.map(inBrief), setup.plan().game, fields);
  const familiesOf = (/** @type {Choice[]} */ found) => [...new Set(found.map((game) => game.family))].map((family) =>
    part(family ?? "Other games", listOf(found.filter((game) => game.family === family))));
  const all = games.follow("")?.games;
  return [errorView(games.error), all ? gameSearch.view("Find a game", all, familiesOf) : listOf(all)];
}

/**
 * Keeps the first sentence about a game. The rest is shown once it is picked.
 * @param {Choice} game
 */
function inBrief(game) {
  return { ...game, text: game.text?.split(/(?<=[.!?])\s/)[0] };
}

/** @param {Setup} setup */
function botKindsView(setup) {
  const kinds = [{ name: "", title: "The game's own", text: "The best of the bots that were written for it." }, ...(setup.found()?.bot_kinds ?? [])];
  return pickOne(setup, "bot-kind", kinds, setup.plan().bot ?? "", (bot) => ({ bot }));
}

/** @param {Setup} setup */
function creatorsView(setup) {
  const { creator = "" } = setup.plan();
  const names = new Set([...room.table.people.map(({ name }) => name), creator]);
  const isSeated = (/** @type {string} */ name) => room.table.seats.some((seat) => seat.name === name);
  const person = (/** @type {string} */ name) => ({ name, title: name, text: `Changes the rules in secret, and ${isSeated(name) ? "plays too" : "holds no cards"}.` });
  return pickOne(setup, "creator", [
    { name: "", title: "Nobody", text: "Any player may change the rules, and everyone is told." },
    { name: "bot", title: "A bot", text: "It changes the rules in secret, and tells all at the end." },
    ...[...names].filter((name) => name && name !== "bot").map(person),
  ], creator, (name) => ({ creator: name }));
}

/** @param {Setup} setup */
function houseRulesView(setup) {
  const { with: picked = [], set = [] } = setup.plan();
  const flip = (/** @type {string} */ name, /** @type {Event} */ event) => setup.change(
    picked.includes(name)
      ? { with: picked.filter((other) => other !== name), set: set.filter((assignment) => !assignment.startsWith(`${name}.`)) }
      : { with: [...picked, name] },
    event);
  return houseRuleSearch.view("Find a house rule", setup.found()?.house_rules ?? [], (found) => h("ul", { class: "plain-list" }, found.map((rule) =>
    h("li", { key: rule.name },
      h("label", { class: "entry", "data-choice": rule.name },
        h("input", { type: "checkbox", checked: picked.includes(rule.name), onchange: (/** @type {Event} */ event) => flip(rule.name, event) }),
        choiceWords(rule))))));
}

/** @param {Setup} setup */
function settingsView(setup) {
  return h("ul", { class: "plain-list" }, setup.found()?.rules?.settings?.map((setting) => {
    const others = () => (setup.plan().set ?? []).filter((assignment) => ![idOf(setting), setting.name].includes(assignment.split("=")[0]));
    return settingRow(setting, {
      atOnce: true,
      set: (value, event) => setup.change({ set: [...others(), `${idOf(setting)}=${value}`] }, event),
      reset: (event) => setup.change({ set: others() }, event),
    });
  }));
}

/**
 * @param {Setup} setup
 * @param {Found} found
 */
function botsView(setup, { plan, min_seats: min = 1, max_seats: max = 1 }) {
  const seats = plan?.seats ?? [];
  const people = seats.filter((seat) => !seat.bot).length;
  const [fewest, most] = [Math.max(0, min - people), max - people];
  const bots = Math.max(fewest, Math.min(setup.plan().bots ?? seats.length - people, most));
  return h("div", { class: "menu-row" },
    h("strong", { class: "grow" }, "Bots"),
    button("fewer-bots", "−", (event) => setup.change({ bots: bots - 1 }, event), { "aria-label": "One bot fewer", disabled: bots <= fewest }),
    h("output", { "aria-label": "Bots", "data-bots": bots }, bots),
    button("more-bots", "+", (event) => setup.change({ bots: bots + 1 }, event), { "aria-label": "One bot more", disabled: bots >= most }));
}
