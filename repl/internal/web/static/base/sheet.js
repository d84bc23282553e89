// Sheets are dialogs over the table. They rise from the bottom of a phone, and can be stacked.

import { draw, h } from "./dom.js";
import { iconButton } from "./icons.js";
import { onRedraw, redraw } from "./redraw.js";

/** @import {View} from "./dom.js" */

/**
 * The functions are called at every redraw, so a sheet follows the table.
 * @typedef {object} Sheet
 * @property {string} name only one sheet of a name is open at a time
 * @property {string | (() => string)} title
 * @property {() => View} [header] stays in sight, under the title
 * @property {() => View} body scrolls
 * @property {() => View} [footer] stays in sight
 * @property {boolean} [wide] takes more of a large screen, and the whole height
 * @property {() => void} [onClose]
 */

/** @type {Map<string, {sheet: Sheet, dialog: HTMLDialogElement}>} */
const open = new Map();

onRedraw(() => {
  for (const { sheet, dialog } of open.values()) draw(dialog, sheetView(sheet));
});

/**
 * Opens a sheet, with the focus on its element that has autofocus, if any.
 * @param {Sheet} sheet
 */
export function openSheet(sheet) {
  closeSheet(sheet.name);
  const dialog = document.createElement("dialog");
  dialog.className = sheet.wide ? "sheet wide" : "sheet";
  dialog.dataset.sheet = sheet.name;
  dialog.setAttribute("aria-labelledby", `${sheet.name}-title`);
  dialog.onclose = () => closeSheet(sheet.name);
  dialog.onclick = (event) => {
    if (event.target === dialog) closeSheet(sheet.name); // on the backdrop
  };
  open.set(sheet.name, { sheet, dialog });
  document.body.append(dialog);
  draw(dialog, sheetView(sheet));
  dialog.showModal();
  redraw();
}

/** @param {string} name */
export function closeSheet(name) {
  const entry = open.get(name);
  if (!entry) return;
  open.delete(name);
  entry.dialog.onclose = null;
  entry.dialog.close();
  entry.dialog.remove();
  entry.sheet.onClose?.();
  redraw();
}

export function closeAllSheets() {
  for (const name of [...open.keys()].reverse()) closeSheet(name);
}

/** @param {string} name */
export function isSheetOpen(name) {
  return open.has(name);
}

/** Gives the element in front. All that is outside it is out of reach, for a screen reader too. */
export function frontLayer() {
  return [...open.values()].at(-1)?.dialog ?? document.body;
}

/** @param {Sheet} sheet */
function sheetView(sheet) {
  const footer = sheet.footer?.();
  return h("div", { class: "sheet-frame" },
    h("div", { class: "sheet-head" },
      h("h2", { id: `${sheet.name}-title` }, typeof sheet.title === "string" ? sheet.title : sheet.title()),
      iconButton("close", "Close", { "data-do": "close", onclick: () => closeSheet(sheet.name) })),
    sheet.header?.(),
    h("div", { class: "sheet-body", tabindex: 0 }, sheet.body()),
    footer && h("div", { class: "sheet-foot" }, footer));
}
