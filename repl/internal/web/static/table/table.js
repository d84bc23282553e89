// The table, once the cards are dealt. This file only arranges its parts.

import { h } from "../base/dom.js";
import { room } from "../room/room.js";
import { barView } from "./bar.js";
import { controlsView, promptView, promptWords } from "./controls.js";
import { endingView } from "./ending.js";
import { handView, tableSize } from "./hand.js";
import { keepFocus } from "./keyboard.js";
import { isOver, isPlaying, pilesAt } from "./layout.js";
import { middleView, statusView } from "./middle.js";
import { startFlights } from "./motion.js";
import { sideView, spokenView, tickerView } from "./news.js";
import { sending } from "./picks.js";
import "./read-card.js";
import { requestView } from "./request.js";
import { seatView, seatsView } from "./seats.js";

export function tableView() {
  const { seat, waiting, result } = room.table;
  const isUp = waiting.includes(seat);
  const states = { "data-up": isUp, "data-watching": seat === "", "data-over": isOver(), "data-sending": sending !== "" };
  return h("div", { key: "table", class: "table", mounted: tableSize.mounted, ...states },
    barView(),
    h("main", { class: "play" },
      h("div", { class: "felt" }, seatsView(), middleView(), statusView(), tickerView()),
      requestView(),
      result && isOver() ? endingView(result) : dockView(),
      spokenView(isUp ? promptWords() : "")),
    sideView());
}

/** The dock is the person's own edge of the table. */
function dockView() {
  const own = room.table.seats.find((seat) => seat.name === room.table.seat);
  const [hand] = pilesAt("hand");
  return h("div", { key: "dock", class: "dock" },
    h("div", { class: "dock-head", "data-asking": room.table.question !== null }, own && seatView(own), promptView()),
    isPlaying() && controlsView(),
    hand && handView(hand));
}

/** Does what must wait until the table is drawn. */
export function afterTable() {
  startFlights();
  keepFocus();
}
