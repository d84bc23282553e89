// The box for an argument that is typed: free words, or one of many numbers.

import { h } from "../base/dom.js";
import { Draft } from "../base/draft.js";
import { iconButton } from "../base/icons.js";
import { heading } from "../base/words.js";
import { room } from "../room/room.js";
import { actionToTry, fillIn } from "./moves.js";
import { pick, picks, sendMove, tapOf } from "./picks.js";

/** @import {Param} from "../room/protocol.js" */

const words = new Draft("words");
const number = new Draft("number");

/** @param {Param} param */
export function typedView(param) {
  const isNumber = param.type === "number";
  const range = { min: param.min ?? 0, max: param.max ?? 0 };
  const label = isNumber ? `${heading(param.name)}, ${range.min} to ${range.max}` : "Your words";
  return h("form", { key: param.type, class: "typed", onsubmit: (/** @type {Event} */ event) => (isNumber ? submitNumber(event, param) : submitWords(event)) },
    h("input", {
      name: param.type, required: true, autocomplete: "off", "aria-label": label, placeholder: label,
      ...(isNumber ? { type: "number", ...number.props() } : words.props()),
      mounted: (/** @type {HTMLElement} */ input) => picks.length > 0 && input.focus(),
    }),
    iconButton("send", "Send", { type: "submit", "data-do": "send-typed" }));
}

/**
 * @param {Event} event
 * @param {Param} param
 */
function submitNumber(event, param) {
  event.preventDefault();
  pick({ type: "number", value: String(Number(number.text)), param: param.name }, tapOf(event));
  number.text = "";
}

/**
 * Words are always a move's last argument. They are kept if it is refused.
 * @param {Event} event
 */
async function submitWords(event) {
  event.preventDefault();
  const parts = [...picks, { type: "text", value: words.text }];
  const action = actionToTry(room.table, parts);
  const line = action && fillIn(action, parts)?.line;
  if (line && (await sendMove(line, tapOf(event)))) words.text = "";
}
