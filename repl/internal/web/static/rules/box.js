// The box that takes a rule in plain words, with its examples, offers and next words as buttons.

import { h } from "../base/dom.js";
import { Draft } from "../base/draft.js";
import { redraw } from "../base/redraw.js";
import { closeAllSheets } from "../base/sheet.js";
import { isSending, room } from "../room/room.js";
import { builderView, examples } from "./builder.js";
import { forgetOutcome, sendChange, whyLocked } from "./change.js";
import { Look } from "./look.js";
import { button, errorView, part } from "./parts.js";

/** @import {ReplyError} from "../room/protocol.js" */

const maxExamples = 4;

const houseRules = new Look("house_rules");
const draft = new Draft("rule");
/** @type {(ReplyError & {about: string}) | undefined} It is shown until the words change. */
let refusal;

/** Gives the person's question, if it asks for a rule. */
export function ruleQuestion() {
  const { question } = room.table;
  return question?.takes.type === "rule" ? question : null;
}

/** @param {string} prefix the start of a move that takes a rule, or "" */
export function boxView(prefix) {
  const question = ruleQuestion();
  const isLocked = !question && !prefix && whyLocked() !== "";
  const error = refusal?.about === draft.text ? refusal : undefined;
  const submit = (/** @type {Event} */ event) => {
    event.preventDefault();
    const words = draft.text.trim();
    if (words && !isLocked) make(words, prefix);
  };
  const onkeydown = (/** @type {KeyboardEvent} */ event) => {
    if (event.key === "Enter" && !event.shiftKey && !event.isComposing && !draft.text.includes("\n")) submit(event);
  };
  return [
    h("form", { class: "part", onsubmit: submit },
      h("label", { for: "rule-box" }, h("strong", null, question?.prompt ?? "Say a rule in plain words")),
      h("textarea", { id: "rule-box", name: "rule", rows: 2, autocapitalize: "off", enterkeyhint: "send", onkeydown, ...draft.props() }),
      h("div", { class: "row" },
        h("button", { class: "primary grow", "data-do": "make-rule", disabled: isLocked || !draft.text.trim(), "aria-busy": isSending() }, "Make it a rule"),
        draft.text && button("clear-rule", "Clear", () => { draft.text = ""; }))),
    h("div", { id: "rule-help", class: "stack" },
      error?.offers && part("Did you mean", h("div", { class: "sentences" }, error.offers.map((offer) =>
        button("offer", offerWords(offer), () => make(offer, prefix), { key: offer })))),
      error && errorView(error.message),
      (!draft.text || (error && !error.offers && error.kind !== "refused")) && examplesView(question?.takes.words ?? [])),
    builderView(draft.text, rewrite),
  ];
}

/**
 * Puts words in the box, and keeps that in sight.
 * @param {string} words
 */
function rewrite(words) {
  draft.text = words;
  requestAnimationFrame(() => document.getElementById("rule-box")?.scrollIntoView({ block: "nearest" }));
}

/**
 * An offer to add a house rule comes with what that rule does.
 * @param {string} offer
 */
function offerWords(offer) {
  const added = houseRules.follow("", room.table.rules)?.house_rules?.find(({ name }) => offer === `add ${name}`);
  return h("span", { class: "words" }, offer, added && h("span", { class: "muted" }, added.text));
}

/** @param {string[]} suggested by the question */
function examplesView(suggested) {
  const sentences = examples().length > 0 ? examples().slice(0, maxExamples) : suggested;
  return sentences.length > 0 && part("For example", h("div", { class: "sentences" }, sentences.map((sentence) =>
    button("example", sentence, () => rewrite(sentence), { key: sentence }))));
}

/**
 * @param {string} words
 * @param {string} prefix
 */
async function make(words, prefix) {
  const isMove = prefix !== "";
  const line = isMove ? `${prefix} ${words}` : words;
  if (isSending(line)) return;
  const [about, wasAsked] = [draft.text, ruleQuestion() !== null];
  forgetOutcome();
  const { error, more } = await sendChange(line, { rule: !isMove });
  refusal = error && { ...error, about };
  if (more) refusal = { kind: "usage", message: "That Lua is unfinished. It may lack an end, or a closing bracket.", about };
  if (!refusal && draft.text === about) draft.text = "";
  if (!refusal && (wasAsked || isMove)) closeAllSheets();
  redraw();
  if (refusal) requestAnimationFrame(() => document.getElementById("rule-help")?.scrollIntoView({ block: "nearest" }));
}
