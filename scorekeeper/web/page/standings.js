// The places in this game, and the wins of the night.

import { byId, classes, html, setText } from "./dom.js";

/** @param {import("./types.js").View} view */
export function drawStandings({ state, board }) {
  const bars = new Map(board.bars);
  byId("standings").replaceChildren(
    ...state.standings.map((each) => row(each, bars.get(each.name) ?? 0, state, board)),
  );
  setText("last-entry", board.last_entry);
  setText("terms", board.terms);
  setText("bars", board.bars_to && `Bars show the way to ${board.bars_to}.`);
  byId("night-panel").hidden = !board.night.length;
  setText("champion", board.champion);
  byId("night").replaceChildren(...board.night.map(nightRow));
}

/**
 * @param {import("./types.js").State["standings"][0]} standing
 * @param {number} share
 * @param {import("./types.js").State} state
 * @param {import("./types.js").Board} board
 */
function row({ place, name, total }, share, state, board) {
  const [next, winner] = [name === board.next_seat, state.winners.includes(name)];
  const absence = new Map(board.absences).get(name);
  const notes = new Map(board.notes).get(name);
  const mark = (look, label, sign) =>
    html("span", { class: look, role: "img", "aria-label": label }, sign);
  const item = html(
    "li",
    { class: classes({ next, winner, absent: absence }), "data-seat": seatOf(name, board) },
    html("span", { class: "place" }, place ?? "–"),
    html(
      "span",
      { class: "name" },
      html("bdi", {}, name),
      notes && " ",
      notes && html("small", {}, notes),
    ),
    // The marks have room of their own, so that a name never wraps another way as they move on.
    html(
      "span",
      { class: "marks" },
      next && mark("pointer", "to play", ""),
      winner && mark("", "winner", "★"),
      name === state.dealer && mark("chip", "deals", "D"),
    ),
    html("b", { class: "total" }, total),
  );
  item.style.setProperty("--share", share);
  return item;
}

const nightRow = ({ name, wins, games }) =>
  html("li", {}, html("bdi", {}, name), html("span", {}, html("b", {}, wins), ` of ${games}`));

// There are twelve colours, although more can sit down in one evening.
/** @param {import("./types.js").Board} board */
export const seatOf = (name, board) => board.players.indexOf(name) % 12;
