// The prompt and the buttons above the hand. They follow from the types of the arguments.

import { h } from "../base/dom.js";
import { iconButton } from "../base/icons.js";
import { count, heading, list } from "../base/words.js";
import { cardOf } from "../cards/deck.js";
import { withCards, withSigns } from "../cards/signs.js";
import { onNews, room } from "../room/room.js";
import { openRuleBox } from "../rules/rules.js";
import { cardButton } from "./card-button.js";
import { placeOf } from "./layout.js";
import { actionsOf, bareMoves, isTyped, rangesOf, takesSeveralCards } from "./moves.js";
import { isPicked, marked, offer, phasesMovedIn, pick, picks, sendMove, sending, setPicks, tapOf } from "./picks.js";
import { fullTitle, hasUnpicked, offersItsCards, topCardToPick } from "./pile.js";
import { cardsOf, sorted } from "./places.js";
import { rangeView } from "./range.js";
import { typedView } from "./typed.js";

/** @import {Action, Param} from "../room/protocol.js" */
/** @import {Part} from "./moves.js" */

const mostNumberButtons = 14;
const mostNames = 3;
const longHint = 40; // letters

onNews(({ before }) => {
  const { question } = room.table;
  if (question?.takes.type === "rule" && before.question?.takes.type !== "rule") openRuleBox();
});

/** Says what the table is waiting for. */
export function promptWords() {
  const { question, waiting, seat, stuck, result, all_at_once: hasNoTurns } = room.table;
  if (question) return question.prompt || `Answer with ${question.takes.text}.`;
  if (stuck) return "Nobody can move. Undo, or change a rule.";
  if (waiting.length === 0) return result?.text ?? "";
  if (waiting.includes(seat)) return hasNoTurns ? "Your move" : "Your turn";
  return `Waiting for ${waiting.length > mostNames ? count(waiting.length, "player") : list(waiting)}`;
}

/** Says what to tap next. */
function hintWords() {
  const { question, rules, waiting, seat } = room.table;
  const { matches, next, needs, ready } = offer();
  if (needs?.type === "text") return "Type your words.";
  if (needs) return needs.type === "word" ? "Choose a word." : `Choose ${needs.text}.`;
  const types = [...new Set(next.map((part) => part.type))].filter((type) => type !== "action");
  const nameOf = (/** @type {string} */ type) => ({ card: "card", seat: "player", pile: "pile" })[type] ?? next.find((part) => part.type === type)?.param;
  if (question?.takes.type === "cards") return `${count(picks.length, "card")} chosen.`;
  if (question) return question.takes.type === "seat" ? "Choose a player." : "";
  if (picks.length === 0 && (types.length === 0 || types.includes("card"))) {
    const mayHoldMore = rules.may_hold_secrets && waiting.includes(seat);
    return mayHoldMore ? "You may try any move." : phaseWords();
  }
  if (types.length === 0) return picks.length === 1 && picks[0].type === "card" ? cardOf(picks[0].value).text : "";
  if (picks.length > 0 && ready.length > 0 && !types.includes("pile")) return "You may add more.";
  const isOneAction = matches.every((move) => move.action === matches[0].action);
  const choice = types.map(nameOf).map((name) => `${name?.endsWith("s") ? "the" : "a"} ${name}`).join(isOneAction ? " and " : " or ");
  // Where no button has begun the move, nothing else says what it is.
  const verb = picks.length === 0 && matches.find((move) => move.missing.some((part) => marked(part.type, part.value)))?.action.verb;
  return verb ? `To ${verb}, choose ${choice}.` : `Choose ${choice}.`;
}

/** Says what a phase is for, until the person has moved in it. */
function phaseWords() {
  const { phase, rules, waiting, seat } = room.table;
  if (!waiting.includes(seat) || phasesMovedIn.has(phase)) return "";
  return rules.rules.find(({ name }) => name === phase)?.text ?? "";
}

export function promptView() {
  const hint = hintWords();
  return [
    h("p", { class: "prompt", tabindex: -1, "data-prompt": true, "data-wordy": hint.length > longHint },
      h("b", null, promptWords()), " ", h("span", { role: "status" }, hint)),
    picks.length > 0 && !sending && iconButton("close", "Cancel", { "data-do": "cancel", onclick: () => setPicks([]) }),
  ];
}

export function controlsView() {
  const { question, rules } = room.table;
  const { ready, next, needs } = offer();
  const takes = needs ?? (picks.length === 0 && question && isTyped(question.takes) ? question.takes : undefined);
  return h("div", { class: "controls", "data-talk": rules.actions.some((action) => action.talk), role: "group", "aria-label": "Moves" },
    optionViews(next.filter((part) => !isOnTable(part))),
    takes && openView(takes),
    ready.map((move) => lineButton(move, ready)),
    picks.length === 0 && bareMoves(room.table).filter(({ action }) => !ready.some((move) => move.action === action)).map(tryButton),
    picks.length === 0 && !question && rules.actions.filter((action) => action.talk).map((action) => actionButton(action, "talk")),
    picks.filter((part) => part.type === "word" || part.type === "number").map(optionButton),
    picks.filter((part) => part.place?.startsWith("buried ")).map((card) => cardButton({ ...card, number: 1 })));
}

/**
 * Reports whether a part is tapped where it lies, and so needs no button.
 * @param {Part} part
 */
function isOnTable({ type, value }) {
  const drawn = room.table.piles.filter((pile) => placeOf(pile) !== "nowhere");
  if (type === "pile") return drawn.some((pile) => pile.name === value && placeOf(pile) !== "hand");
  if (type !== "card") return type === "seat" && !room.table.question;
  return drawn.some((pile) => hasUnpicked(pile, value) && (placeOf(pile) === "hand" || offersItsCards(pile) || topCardToPick(pile)));
}

/** @param {Part[]} parts */
function optionViews(parts) {
  const faces = parts.filter((part) => part.type === "card").map((part) => ({ face: part.value }));
  const numbers = manyNumbers(parts.filter((part) => part.type === "number"));
  return [
    // Each pick of a buried card takes a new place, so that its twin can be picked too.
    sorted(cardsOf(`buried ${picks.length}`, faces)).map((card) => cardButton(card)),
    parts.filter((part) => part.type !== "card" && !(numbers && part.type === "number")).map(optionButton),
    numbers && rangeView(numbers),
  ];
}

/**
 * Describes some numbers as a range, if there are too many for a button each.
 * @param {Part[]} parts
 */
function manyNumbers(parts) {
  if (parts.length === 0) return undefined;
  const { param = "" } = parts[0];
  const listed = parts.map((part) => Number(part.value)).sort((a, b) => a - b);
  const [least, greatest] = [listed[0], listed[listed.length - 1]];
  const { action } = offer().matches.find((move) => move.missing.some((part) => part.param === param)) ?? offer().matches[0];
  const [range] = rangesOf(room.table, action, param)
    .filter(({ min, max }) => min <= least && greatest <= max)
    .sort((a, b) => a.max - a.min - (b.max - b.min));
  if (!range && parts.length <= mostNumberButtons) return undefined;
  return { param, verb: verbOf(action), min: range?.min ?? least, max: range?.max ?? greatest, listed };
}

/** @param {Action} action */
function verbOf(action) {
  return action.name === "answer" ? "Choose" : heading(action.verb);
}

/**
 * Offers every value of a type, where the room lists no moves to choose from.
 * @param {Param} param
 */
function openView(param) {
  switch (param.type) {
    case "word":
      return param.words?.map((value) => optionButton({ type: "word", value, param: param.name }));
    case "number":
      return rangeView({ param: param.name, verb: "Choose", min: param.min ?? 0, max: param.max ?? 0, listed: [] });
    case "text":
      return typedView();
    case "rule":
      return h("button", { type: "button", class: "go", "data-do": "write-rule", onclick: writeRule }, "Write a rule");
    default:
      return null;
  }
}

function writeRule() {
  const action = actionsOf(room.table).find(({ name }) => isPicked({ type: "action", value: name }));
  setPicks([]);
  openRuleBox(action && { prefix: action.verb });
}

/** @param {Part} part */
function optionButton(part) {
  const { type, value } = part;
  const action = type === "action" && actionsOf(room.table).find(({ name }) => name === value);
  if (action) return actionButton(action, "");
  const pile = type === "pile" && room.table.piles.find(({ name }) => name === value);
  return h("button", {
    key: `${type} ${part.param} ${value}`, type: "button", class: "option", [`data-${type}`]: value,
    "data-marked": !isPicked(part), "aria-pressed": isPicked(part) || null,
    onclick: (/** @type {Event} */ event) => pick(part, tapOf(event)),
  }, isPicked(part) && part.param && `${part.param}: `, pile ? fullTitle(pile) : type === "seat" ? value : withSigns(value));
}

/**
 * @param {Action} action
 * @param {string} classes
 */
function actionButton(action, classes) {
  return h("button", {
    key: `action ${action.name}`, type: "button", class: classes, title: action.text, "data-action": action.name,
    onclick: (/** @type {Event} */ event) => pick({ type: "action", value: action.name }, tapOf(event)),
  }, heading(action.name), action.params?.length ? "…" : "");
}

/**
 * @param {{line: string, action: Action}} move
 * @param {{line: string, action: Action}[]} all
 */
function lineButton({ line, action }, all) {
  const hasArguments = Boolean(action.params?.length);
  const isOutOfTurn = !room.table.waiting.includes(room.table.seat);
  return h("button", {
    key: `line ${line}`, type: "button", class: hasArguments || isOutOfTurn ? "go" : "", title: action.text,
    "data-line": line, "aria-busy": sending === line,
    onclick: (/** @type {Event} */ event) => sendMove(line, tapOf(event)),
  }, hasArguments && all.some((other) => other.line !== line && other.action.verb === action.verb) ? line : withCards(lineWords(action)));
}

/** @param {{line: string, action: Action}} move one that is not listed */
function tryButton({ line, action }) {
  return h("button", {
    key: `try ${line}`, type: "button", class: "unlisted", title: action.text, "data-try": line, "aria-busy": sending === line,
    onclick: (/** @type {Event} */ event) => sendMove(line, tapOf(event)),
  }, heading(action.verb));
}

/** @param {Action} action */
function lineWords(action) {
  const cards = picks.filter((part) => part.type === "card");
  const verb = verbOf(action);
  if (!action.params?.length || cards.length === 0) return verb;
  if (cards.length > 1 && takesSeveralCards(action)) return `${verb} these ${cards.length}`;
  return `${verb} ${cards.map((card) => ("face" in card && card.face ? cardOf(card.value).title : "this card")).join(", ")}`;
}
