// The box for an argument that is the person's own words.

import { h } from "../base/dom.js";
import { Draft } from "../base/draft.js";
import { iconButton } from "../base/icons.js";
import { room } from "../room/room.js";
import { actionToTry, fillIn } from "./moves.js";
import { picks, sendMove, tapOf } from "./picks.js";

const words = new Draft("words");

export function typedView() {
  return h("form", { key: "text", class: "typed", onsubmit: submit },
    h("input", {
      name: "text", required: true, autocomplete: "off", "aria-label": "Your words", placeholder: "Your words", ...words.props(),
      mounted: (/** @type {HTMLElement} */ input) => picks.length > 0 && input.focus(),
    }),
    iconButton("send", "Send", { type: "submit", "data-do": "send-typed" }));
}

/**
 * Words are always a move's last argument. They are kept if it is refused.
 * @param {Event} event
 */
async function submit(event) {
  event.preventDefault();
  const parts = [...picks, { type: "text", value: words.text }];
  const action = actionToTry(room.table, parts);
  const line = action && fillIn(action, parts)?.line;
  if (line && (await sendMove(line, tapOf(event)))) words.text = "";
}
