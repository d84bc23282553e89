// The larger changes: another game under the same cards, and scripts to and from this device.

import { h } from "../base/dom.js";
import { icon } from "../base/icons.js";
import { showNotice } from "../base/notice.js";
import { redraw } from "../base/redraw.js";
import { closeSheet, openSheet } from "../base/sheet.js";
import { attempt } from "../room/attempt.js";
import { room } from "../room/room.js";
import { change, sendChange, whyLocked } from "./change.js";
import { Look } from "./look.js";
import { button, choiceList, errorView, part } from "./parts.js";
import { openScript } from "./script.js";

const maxFile = 512 << 10; // bytes

let fileError = "";

export function moreView() {
  const disabled = whyLocked() !== "";
  const { files, may_hold_secrets: mayHoldSecrets } = room.table.rules;
  return [
    part("Swap the game",
      h("p", { class: "muted" }, "Go on with another game's rules. The house rules that fit it stay."),
      button("swap", "Pick a game", openSwap, { disabled })),
    part("Take a step back",
      h("p", { class: "muted" }, "Undo takes back the last move or change of rules. The others may have to agree."),
      h("div", { class: "row" },
        button("undo-step", [icon("undo"), "Undo"], (event) => attempt(":undo", event), { class: "grow" }),
        button("redo-step", [icon("redo"), "Redo"], (event) => attempt(":redo", event), { class: "grow" }))),
    part("Your own files",
      h("p", { class: "muted" }, "Send a house rule or a whole game that you wrote in Lua, or keep this table's rules to play again."),
      h("div", { class: "row" },
        button("send-file", [icon("upload"), "Send a .lua file"], () => document.getElementById("script-file")?.click(), { class: "fill", disabled }),
        button("download", [icon("download"), "Download the rules"], download, { class: "fill" })),
      h("input", { id: "script-file", type: "file", name: "file", hidden: true, onchange: sendFile }),
      errorView(fileError)),
    !mayHoldSecrets && part("The scripts in force",
      h("div", { class: "row" }, files.map(({ name }) =>
        button("open-file", `${name}.lua`, () => openScript(`${name}.lua`, `${name}.lua`), { key: name, class: "chip", "data-file": name })))),
  ];
}

function openSwap() {
  const look = new Look("games");
  let dealsAnew = false;
  const swap = async (/** @type {string} */ game, /** @type {Event} */ event) =>
    (await change(`:swap ${game}${dealsAnew ? " --fresh" : ""}`, event)) && closeSheet("swap");
  openSheet({
    name: "swap",
    title: "Swap the game",
    wide: true,
    body: () => h("div", { class: "stack" },
      h("label", { class: "entry" },
        h("input", { type: "checkbox", name: "fresh", onchange: () => { dealsAnew = !dealsAnew; } }),
        h("span", { class: "words" }, h("strong", null, "Deal anew"), h("span", { class: "muted" }, "Otherwise the cards stay where they are, if the new game can take them."))),
      errorView(look.error),
      choiceList(look.follow("")?.games, swap, room.table.rules.game.name)),
  });
}

/** @param {{target: HTMLInputElement}} event */
async function sendFile({ target: input }) {
  const file = input.files?.[0];
  if (!file) return;
  fileError = await errorOfSending(file);
  input.value = ""; // so that the same file can be picked again, once it is repaired
  redraw();
}

/** @param {File} file */
async function errorOfSending(file) {
  const { name, size } = file;
  if (size > maxFile) return `${name} is too large: the limit is ${maxFile >> 10} kB.`;
  const text = await file.text().catch(() => null);
  if (text === null) return `${name} could not be read. Pick it again.`;
  return (await sendChange(`:send ${name}`, { file: { name, text } })).error?.message ?? "";
}

/** @param {Event} event */
async function download(event) {
  const { file } = await attempt(`:export our-${room.table.rules.game.name}.lua`, event);
  if (!file) return;
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([file.text], { type: "application/octet-stream" }));
  link.download = file.name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000); // a phone may first ask where to keep it
  showNotice(`To play by these rules again: houserules serve ${file.name}`);
}
