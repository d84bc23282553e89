// Starts the page, and chooses which screen to draw.

import { draw } from "./base/dom.js";
import { showOutOfTouch } from "./base/out-of-touch.js";
import { onRedraw, redraw } from "./base/redraw.js";
import { closeAllSheets } from "./base/sheet.js";
import { arrive, doorView, goodbyeView } from "./door/door.js";
import { lobbyView } from "./lobby/lobby.js";
import { room } from "./room/room.js";
import { afterTable, tableView } from "./table/table.js";

const app = /** @type {HTMLElement} */ (document.getElementById("app"));

const screens = { door: doorView, lobby: lobbyView, table: tableView, goodbye: () => goodbyeView(room.goodbye) };

function screenName() {
  if (room.goodbye) return "goodbye";
  if (!room.you) return "door";
  return room.table.round === 0 ? "lobby" : "table";
}

function tabTitle() {
  const { rules, waiting, request, result } = room.table;
  const title = rules.game.title || "houserules";
  if (room.goodbye || !room.you) return title;
  if (!room.inTouch) return `Out of touch · ${title}`;
  if (result) return `Game over · ${title}`;
  const isAwaited = waiting.includes(room.you) || request?.waiting.includes(room.you);
  return isAwaited && screenName() === "table" ? `▶ Your turn · ${title}` : title;
}

onRedraw(() => {
  const screen = screenName();
  const isOutOfTouch = !room.inTouch && !room.goodbye;
  if (screen === "goodbye") closeAllSheets();
  draw(app, screens[screen]());
  afterTable();
  showOutOfTouch(isOutOfTouch);
  document.documentElement.toggleAttribute("data-watching", screen === "table" && room.table.seat === "");
  document.title = tabTitle();
  Object.assign(document.body.dataset, { screen, you: room.you, inTouch: !isOutOfTouch });
});

// A browser does not load the page again for a link that differs only after the "#".
addEventListener("hashchange", () => location.reload());

redraw();
arrive();
