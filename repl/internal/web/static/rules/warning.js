// The warning that comes a moment after a change, if a quick playtest finds that it breaks the game.

import { h } from "../base/dom.js";
import { icon } from "../base/icons.js";
import { redraw } from "../base/redraw.js";
import { closeSheet, isSheetOpen, openSheet } from "../base/sheet.js";
import { attempt } from "../room/attempt.js";
import { onNews, room } from "../room/room.js";
import { button } from "./parts.js";

/** @import {TableEvent} from "../room/protocol.js" */

/** @type {TableEvent | null} */
let warning = null;

onNews(({ events, isFirst }) => {
  if (isFirst) return;
  for (const event of events) {
    if (event.kind === "warning") warning = event;
    else if (endsChange(event)) warning = null;
    else if (warning?.remedy === ":undo" && isPersonsStep(event)) warning = { ...warning, remedy: "" };
  }
  if (!warning) closeSheet("warning");
  if (warning && events.includes(warning) && !["rules", "desk", "warning"].some(isSheetOpen)) {
    openSheet({ name: "warning", title: "About your change", body: warningView, onClose: dismiss });
  }
});

/**
 * Reports whether an event makes what was said of the last change out of date.
 * @param {TableEvent} event
 */
export function endsChange({ kind }) {
  return kind === "rules" || kind === "start" || kind === "undo";
}

/**
 * Reports whether an undo would now take this back, and not the change before it.
 * @param {TableEvent} event
 */
export function isPersonsStep({ kind, seat }) {
  return (kind === "move" || kind === "answer") && room.table.seats.some(({ name, bot }) => name === seat && !bot);
}

function dismiss() {
  warning = null;
  closeSheet("warning");
  redraw();
}

export function warningView() {
  if (!warning) return null;
  const { text, remedy } = warning;
  const takeBack = async (/** @type {Event} */ event) => (await attempt(remedy ?? "", event)).error ?? dismiss();
  return h("div", { key: "warning", class: "part", "data-warning": true },
    h("p", { class: "warning outcome-words", role: "alert", tabindex: 0 }, text),
    h("div", { class: "row ends" },
      button("keep-change", "Keep it", dismiss),
      remedy && button("take-back", [icon("undo"), "Take it back"], takeBack, { class: "primary" })));
}
