// The line drawings on buttons, each on a square of 24.

import { h } from "./dom.js";

const paths = {
  add: "M12 5v14M5 12h14",
  back: "M15 5l-7 7 7 7",
  book: "M12 6c-2-2-6-2-9-1v13c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1v13",
  bot: "M6 8h12a2 2 0 012 2v7a2 2 0 01-2 2H6a2 2 0 01-2-2v-7a2 2 0 012-2zM12 8V4M9 12.5v2M15 12.5v2",
  chat: "M6 4h12a3 3 0 013 3v6a3 3 0 01-3 3h-6l-5 4v-4H6a3 3 0 01-3-3V7a3 3 0 013-3z",
  check: "M5 13l5 5 9-11",
  close: "M6 6l12 12M18 6L6 18",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  edit: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
  help: "M12 2.5a9.5 9.5 0 100 19 9.5 9.5 0 000-19zM9.3 9.5c0-3.5 5.4-3.5 5.4 0 0 2-2.7 2-2.7 4M12 17v.1",
  menu: "M4 7h16M4 12h16M4 17h16",
  next: "M9 5l7 7-7 7",
  people: "M9 4a3.5 3.5 0 100 7 3.5 3.5 0 000-7zM2 20c0-7 14-7 14 0M16 4.5c3.5 1 3.5 5 0 6M19 15c2 1 3 3 3 5",
  redo: "M15 4l5 5-5 5M20 9H10a5.5 5.5 0 000 11h3",
  eye: "M2 12c5-8 15-8 20 0-5 8-15 8-20 0zM12 9.5a2.5 2.5 0 100 5 2.5 2.5 0 000-5z",
  secret: "M6 11h12v9H6zM8.5 11V8c0-5 7-5 7 0v3",
  send: "M4 12h15M13 6l6 6-6 6",
  trophy: "M7 4h10v6c0 6-10 6-10 0zM7 6H4c0 3 1 5 3.5 5.5M17 6h3c0 3-1 5-3.5 5.5M12 15v5M8 20h8",
  undo: "M9 4L4 9l5 5M4 9h10a5.5 5.5 0 010 11h-3",
  upload: "M12 16V5M7 9l5-5 5 5M5 20h14",
};

/** @typedef {keyof typeof paths} IconName */

/** @param {IconName} name */
export function icon(name) {
  return h("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": true }, h("path", { d: paths[name] }));
}

/**
 * A button that shows only an icon.
 * @param {IconName} name
 * @param {string} label
 * @param {import("./dom.js").Props} props
 */
export function iconButton(name, label, props) {
  return h("button", { type: "button", class: "icon-button", "aria-label": label, title: label, ...props }, icon(name));
}
