// Sends a change of rules, and shows what came of it.

import { h } from "../base/dom.js";
import { icon, iconButton } from "../base/icons.js";
import { placeOf, showNotice } from "../base/notice.js";
import { redraw } from "../base/redraw.js";
import { closeAllSheets } from "../base/sheet.js";
import { list } from "../base/words.js";
import { attempt } from "../room/attempt.js";
import { me, onNews, room, send } from "../room/room.js";
import { Look } from "./look.js";
import { button } from "./parts.js";
import { endsChange, isPersonsStep, warningView } from "./warning.js";

/** @import {Request, TableEvent} from "../room/protocol.js" */

/**
 * What came of this screen's last change.
 * @typedef {object} Outcome
 * @property {TableEvent[]} told what the table said of it, such as a rule's read-back
 * @property {string[]} notes
 * @property {boolean} canUndo nobody has made a step since
 * @property {string} [again] the line that deals again, for a change that came too late for this deal
 */

/** @type {Outcome | null} */
let outcome = null;
const rights = new Look("rights");

onNews(({ events }) => {
  if (!outcome) return;
  if (outcome.told.length === 0 && outcome.notes.length === 0) {
    // It was put to a vote, and this may be the verdict.
    outcome.told = events.filter(({ kind }) => kind === "rules" || kind === "told");
    return;
  }
  if (events.some(endsChange)) outcome = null;
  else if (events.some(isPersonsStep)) outcome.canUndo = false;
});

/** Says why the person cannot change the rules now, or gives "". */
export function whyLocked() {
  const { rules, turn, seat, stuck, round, result } = room.table;
  return rights.follow("", rules, turn, seat, stuck, round, result)?.locked ?? "";
}

/**
 * Sends a change. Its error is for the caller to show.
 * @param {string} line
 * @param {Partial<Request>} [extras]
 */
export async function sendChange(line, extras) {
  const heard = room.log.at(-1)?.number ?? 0;
  const reply = await send(line, { buttons: true, ...extras });
  if (!reply.error && !reply.more) {
    const told = room.log.filter(({ number, kind }) => number > heard && (kind === "rules" || kind === "fault"));
    const mayUndo = me().creator || !room.table.rules.creator;
    outcome = { told, notes: reply.lines ?? [], canUndo: mayUndo && told.length > 0, again: reply.again };
    redraw();
  }
  return reply;
}

/**
 * Sends a change for a control, shows any error beside that, and reports whether it was made.
 * @param {string} line
 * @param {Event} event
 */
export async function change(line, event) {
  const near = placeOf(event);
  const { error } = await sendChange(line);
  if (error) showNotice(error.message, { near, isError: true });
  return !error;
}

export function forgetOutcome() {
  outcome = null;
  redraw();
}

/** Gives the foot of a sheet of rules: a vote that waits for the person, or else what came of their change. */
export function footerView() {
  return voteView() || warningView() || outcomeView() || turnView();
}

function voteView() {
  const { request, question, moves } = room.table;
  if (request?.waiting.includes(room.you)) return ballot(request.prompt, [["Yes", ":yes"], ["No", ":no"]]);
  if (request) return h("p", { role: "status", "data-waiting": true }, `${request.prompt} Waiting for ${list(request.waiting)}.`);
  const answers = moves.filter((move) => move.action === "answer");
  if (question?.takes.type !== "word" || answers.length > 2) return null;
  const proposal = room.log.findLast(({ kind }) => kind === "told" || kind === "move")?.text ?? "";
  return ballot(`${proposal} — ${question.prompt}`, answers.map(({ line, args = [line] }) => [args.join(" "), line]));
}

/**
 * @param {string} prompt
 * @param {string[][]} answers each one's label and line
 */
function ballot(prompt, answers) {
  return h("div", { key: "ballot", class: "row" },
    h("p", { class: "grow outcome-words", role: "status", tabindex: 0 }, prompt),
    answers.map(([label, line]) => button("vote", label, (event) => attempt(line, event), { class: "primary", "data-vote": label.toLowerCase() })));
}

function outcomeView() {
  if (!outcome) return null;
  const { told, notes, canUndo, again } = outcome;
  const { waiting } = room.table;
  const isPending = told.length === 0 && notes.length === 0;
  return h("div", { key: "outcome", class: "outcome", "data-outcome": true },
    h("div", { class: "outcome-words", role: "status", tabindex: 0 },
      told.map(({ text, private: isSecret }, i) => h("p", null, isSecret && i === 0 && [h("span", { class: "tag secret" }, "in secret"), " "], text)),
      notes.length > 0 && h("p", { class: "muted" }, notes.join("\n")),
      isPending && h("p", null, waiting.length > 0 ? `Sent. The table is waiting for ${list(waiting)}.` : "Sent.")),
    iconButton("close", "Dismiss", { "data-do": "dismiss", onclick: forgetOutcome }),
    h("div", { class: "row" },
      canUndo && button("undo-change", [icon("undo"), "Undo"], (event) => attempt(":undo", event)),
      again && button("deal-again", "Deal again", (event) => change(again, event)),
      backButton()));
}

function turnView() {
  const { waiting, round, question } = room.table;
  if (round === 0 || !waiting.includes(room.you) || question?.takes.type === "rule") return null;
  return h("div", { key: "turn", class: "row turn-reminder" }, h("p", { class: "grow", role: "status" }, "The table is waiting for you."), backButton());
}

function backButton() {
  return button("back-to-table", "To the table", closeAllSheets, { class: "primary" });
}
