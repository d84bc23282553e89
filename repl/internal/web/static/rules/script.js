// Shows the Lua of a rule or a file, and lets the person edit it. The edit goes to the
// table as a whole file, and never to the host's disk.

import { h } from "../base/dom.js";
import { Draft } from "../base/draft.js";
import { redraw } from "../base/redraw.js";
import { closeSheet, openSheet } from "../base/sheet.js";
import { ask, isSending, room } from "../room/room.js";
import { sendChange } from "./change.js";
import { Look } from "./look.js";
import { button, errorView } from "./parts.js";

/** @import {Declaration, ReplyError} from "../room/protocol.js" */

/**
 * @param {string} id a rule's, or the name of a file
 * @param {string} title
 */
export function openScript(id, title) {
  const editor = new Editor(id);
  openSheet({ name: "script", title, wide: true, body: () => editor.view(), footer: () => editor.footer() });
}

/**
 * Gives where a declaration starts in its file, and on which line.
 * @param {Declaration} script
 */
function placeIn({ text, at, file }) {
  const stated = lineOf(at) || 1;
  if (!file) return { start: -1, line: stated };
  const above = file.text.split("\n", stated - 1).join("\n").length;
  const start = file.text.includes(text, above) ? file.text.indexOf(text, above) : file.text.indexOf(text);
  return { start, line: start < 0 ? stated : file.text.slice(0, start).split("\n").length };
}

/** @param {string} at such as "game.lua:12" */
function lineOf(at) {
  return Number(at.match(/:(\d+)$/)?.[1] ?? 0);
}

class Editor {
  #id;
  #look = new Look("script");
  #draft;
  /** The text that the draft started from, or "" if there is no draft. */
  #base;
  /** @type {ReplyError | undefined} */
  #error;

  /** @param {string} id */
  constructor(id) {
    this.#id = id;
    this.#draft = new Draft(`script ${id}`);
    this.#base = new Draft(`script ${id} base`);
  }

  view() {
    const found = this.#look.follow(this.#id, room.table.rules);
    const script = found?.script;
    if (!script) return errorView(this.#look.error) || h("p", { class: "muted" }, "Looking…");
    const text = this.#base.text ? this.#draft.text : script.text;
    const { start, line: first } = placeIn(script);
    const isWholeFile = script.text === script.file?.text;
    const isLocked = Boolean(found.locked) || start < 0;
    const faulty = this.#error?.at?.startsWith(`${script.file?.name}.lua:`) ? lineOf(this.#error.at) : 0;
    const oninput = (/** @type {{target: HTMLTextAreaElement}} */ event) => {
      this.#base.text ||= script.text;
      this.#draft.text = event.target.value;
    };
    return h("div", { class: "stack" },
      h("p", { class: "muted" }, `${script.at}. `, found.locked || "An edit counts at this table only, and Undo takes it back."),
      // The lines lie under the field, in the same letters, to number them and to give it its height.
      h("div", { class: "editor" },
        h("div", { class: "editor-lines", "aria-hidden": true }, text.split("\n").map((words, i) =>
          h("div", { "data-line": first + i, "data-faulty": first + i === faulty }, words || " "))),
        h("textarea", {
          name: "script", "aria-label": `Lua, from line ${first}`, readonly: isLocked, "aria-invalid": Boolean(this.#error),
          spellcheck: "false", autocapitalize: "off", autocorrect: "off", value: text, oninput,
        })),
      script.file && !isWholeFile && button("whole-file", `Open all of ${script.file.name}.lua`, () => this.#openFile(script), { class: "quiet" }));
  }

  footer() {
    if (!this.#base.text) return null;
    return h("div", { class: "stack" },
      this.#error && h("pre", { class: "error script-error", role: "alert", tabindex: 0, "data-error": true }, this.#error.message),
      h("div", { class: "row ends" },
        button("discard", "Discard", () => this.#discard()),
        button("save-script", "Put it in force", () => this.#save(), { class: "primary", "aria-busy": isSending(":edit") })));
  }

  /** @param {Declaration} script */
  #openFile({ file }) {
    if (file) openScript(`${file.name}.lua`, `${file.name}.lua`);
  }

  #discard() {
    this.#base.text = this.#draft.text = "";
    this.#error = undefined;
  }

  async #save() {
    this.#error = await this.#send();
    if (this.#error) {
      redraw();
      requestAnimationFrame(() => document.querySelector("[data-faulty]")?.scrollIntoView({ block: "nearest" }));
      return;
    }
    this.#discard();
    closeSheet("script");
  }

  /**
   * Puts the draft into the file as that is now, so that nobody else's edit is lost.
   * @returns {Promise<ReplyError | undefined>}
   */
  async #send() {
    const { found, error } = await ask({ type: "look", at: "script", line: this.#id });
    const script = found?.script;
    if (!script?.file) return error ?? { kind: "refused", message: found?.locked ?? "" };
    if (script.text !== this.#base.text) {
      this.#base.text = script.text;
      return { kind: "usage", message: "Someone has changed this since you began. Send yours again to replace theirs, or discard it to see theirs." };
    }
    const { name, text } = script.file;
    const { start } = placeIn(script);
    const edited = text.slice(0, start) + this.#draft.text + text.slice(start + script.text.length);
    return (await sendChange(":edit", { file: { name, text: edited } })).error;
  }
}
