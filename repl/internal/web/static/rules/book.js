// The rulebook: what differs from the game as shipped, the settings, and every rule with its switch.

import { h } from "../base/dom.js";
import { Draft } from "../base/draft.js";
import { icon } from "../base/icons.js";
import { closeSheet, openSheet } from "../base/sheet.js";
import { heading } from "../base/words.js";
import { room } from "../room/room.js";
import { change, whyLocked } from "./change.js";
import { Look } from "./look.js";
import { button, choiceList, choiceWords, errorView, part, toggle } from "./parts.js";
import { openScript } from "./script.js";
import { idOf, settingRow } from "./setting.js";

/** @import {Rule, RuleFile, Setting} from "../room/protocol.js" */

const search = new Draft("rule search");

export function bookView() {
  const { rules: book } = room.table;
  const isLocked = whyLocked() !== "";
  const settings = book.settings.filter(isSought);
  const files = [...book.files].sort((a, b) => rank(a) - rank(b)).map((file) => fileView(file, isLocked));
  return [
    differencesView(),
    (!isLocked || droppableFiles().length > 0) && houseRulesView(isLocked),
    h("input", { type: "search", name: "search", "aria-label": "Find a rule or a setting", placeholder: "Find a rule or a setting", ...search.props() }),
    settings.length > 0 && part("Settings", h("ul", { class: "plain-list" }, settings.map((setting) => liveSetting(setting, isLocked)))),
    files,
    settings.length === 0 && !files.some(Boolean) && h("p", { class: "muted" }, "No rule or setting has those words."),
  ];
}

/**
 * The table's own rules come first, and then the game's.
 * @param {RuleFile} file
 */
function rank(file) {
  return [file.typed, file.house, file.name === room.table.rules.game.name, true].indexOf(true);
}

/** @param {Rule | Setting} entry */
function isSought({ name, text }) {
  return `${name} ${heading(name)} ${text}`.toLowerCase().includes(search.text.trim().toLowerCase());
}

/** Lists what someone who knows the game must be told of this table. */
export function differencesView() {
  const { game, rules, settings, files, removed = [], own_secrets: own = [], may_hold_secrets: mayHoldSecrets } = room.table.rules;
  const { creator, bot_creator: isBotCreator } = room.table.rules;
  const houseRules = files.filter((file) => file.house && !file.typed);
  const brought = withWhatTheyUse(houseRules);
  const isOfHouseRule = (/** @type {Rule} */ rule) => rule.differs === "added" && brought.has(rule.file);
  const differences = [
    ...(creator || isBotCreator ? [["creator", `${creator ?? "A bot"} may change the rules without notice.`]] : []),
    ...houseRules.filter((file) => !bringsCreator(file.name)).map((file) => ["house rule", file.about || heading(file.name)]),
    ...settings.filter((s) => s.differs?.startsWith("was")).map((s) => ["setting", `${heading(s.name)} is ${s.value}, not the usual ${s.differs?.slice("was ".length)}. ${s.text ?? ""}`]),
    ...rules.filter((rule) => rule.differs && !isOfHouseRule(rule)).map((rule) => [rule.off ? "off" : rule.differs, rule.text || heading(rule.name)]),
    ...removed.map((name) => ["removed", heading(name)]),
    ...own.map((text) => ["your secret", text]),
  ];
  return h("section", { class: "differences", "data-differences": differences.length },
    h("h3", null, differences.length > 0 ? "Different at this table" : `${game.title}, with no changes${mayHoldSecrets ? " that you know of" : ""}`),
    h("ul", { class: "plain-list" }, differences.map(([how, text]) => h("li", null, h("span", { class: "tag changed" }, how), " ", text))),
    mayHoldSecrets && h("p", { class: "secret-note" }, icon("secret"), "There may be secret rules too. They are told when the game ends."));
}

/**
 * Gives the names of some files, and of all that they bring.
 * @param {RuleFile[]} files
 */
function withWhatTheyUse(files) {
  const names = new Set(files.map(({ name }) => name));
  for (const name of names) {
    for (const used of room.table.rules.files.find((file) => file.name === name)?.uses ?? []) names.add(used);
  }
  return names;
}

/**
 * Reports whether a house rule is one that came with naming the creator.
 * @param {string} name
 */
function bringsCreator(name) {
  const { creator, bot_creator: isBot } = room.table.rules;
  return Boolean(creator || isBot) && (name === "creator" || name === "creator-bot");
}

function droppableFiles() {
  const { droppable = [], rules, files } = room.table.rules;
  const isTyped = (/** @type {string} */ name) => rules.some((rule) => rule.name === name && files.some((file) => file.typed && file.name === rule.file));
  return droppable.filter((name) => !isTyped(name) && !bringsCreator(name));
}

/** @param {boolean} isLocked */
function houseRulesView(isLocked) {
  const { files, asleep = [] } = room.table.rules;
  const rows = [...new Set([...droppableFiles(), ...asleep])].map((name) =>
    h("li", { key: name, class: "entry", "data-house-rule": name },
      h("span", { class: "grow" }, choiceWords({ name, text: asleep.includes(name) ? "Asleep until a game that it fits." : undefined })),
      !isLocked && dropButton(name)));
  return h("section", { class: "part" },
    rows.length > 0 && [h("h3", null, "House rules"), h("ul", { class: "plain-list" }, rows)],
    !isLocked && files.length > 0 && button("add-house-rule", [icon("add"), "Add a house rule"], openHouseRules));
}

/** @param {string} name */
function dropButton(name) {
  return button("drop", "Drop", (event) => change(`:drop ${name}`, event), { class: "danger", "aria-label": `Drop ${name}` });
}

function openHouseRules() {
  const look = new Look("house_rules");
  const add = async (/** @type {string} */ name, /** @type {Event} */ event) => (await change(`:add ${name}`, event)) && closeSheet("house-rules");
  openSheet({
    name: "house-rules",
    title: "Add a house rule",
    wide: true,
    body: () => {
      const found = look.follow("", room.table.rules);
      return [errorView(look.error), choiceList(found && (found.house_rules ?? []), add)];
    },
  });
}

/**
 * @param {Setting} setting
 * @param {boolean} isLocked
 */
function liveSetting(setting, isLocked) {
  return settingRow(setting, {
    isLocked,
    set: (value, event) => change(`:set ${idOf(setting)} ${value}`, event),
    reset: (event) => change(`:unset ${idOf(setting)}`, event),
  });
}

/**
 * @param {RuleFile} file
 * @param {boolean} isLocked
 */
function fileView(file, isLocked) {
  const { game, rules } = room.table.rules;
  const own = rules.filter((rule) => rule.file === file.name && isSought(rule));
  let title = file.name === game.name ? game.title : heading(file.name);
  if (file.typed) title = "Made at this table";
  return own.length > 0 && part(title, h("ul", { class: "plain-list" }, own.map((rule) => ruleRow(rule, isLocked, file.typed))));
}

/**
 * @param {Rule} rule
 * @param {boolean} isLocked
 * @param {boolean} [isTyped]
 */
function ruleRow(rule, isLocked, isTyped) {
  const { name, text, off = false, differs, left } = rule;
  const id = idOf(rule);
  return h("li", { key: id, class: off ? "entry off" : "entry", "data-rule": name, "data-differs": differs },
    button("lua", [
      h("span", { class: "rule-text" }, text || heading(name)),
      h("span", { class: "words-head" },
        h("span", { class: "rule-name" }, name, " · Lua", icon("next")),
        differs && h("span", { class: "tag changed" }, differs),
        left && h("span", { class: "tag" }, left)),
    ], () => openScript(id, name), { class: "words grow rule-words" }),
    h("span", { class: "entry-controls" },
      toggle(name, !off, { "data-do": "switch", disabled: isLocked, onclick: (/** @type {Event} */ event) => change(`:${off ? "on" : "off"} ${id}`, event) }),
      isTyped && !isLocked && dropButton(name)));
}
