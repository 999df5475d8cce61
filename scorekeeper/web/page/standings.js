import { byId, classes, html, setText } from "./dom.js";

export function drawStandings({ state, board }) {
  const top = Math.max(1, ...state.standings.map(({ total }) => total));
  byId("standings").replaceChildren(...state.standings.map((each) => row(each, top, state, board)));
  byId("standings").style.setProperty("--rows", state.standings.length);
  setText("last-entry", board.last_entry);
  setText("terms", board.terms);
}

function row({ place, name, total }, top, state, board) {
  const [next, winner, left] = [name === state.next, state.winners.includes(name), !place];
  const tags = Object.entries({ "to play": next, winner, left }).filter(([, applies]) => applies);
  const item = html(
    "li",
    { class: classes({ next, winner, left }), "data-seat": seatOf(name, board) },
    html("span", { class: "place" }, place ?? "–"),
    html("bdi", { class: "name" }, name),
    name === state.dealer && html("span", { class: "chip", role: "img", "aria-label": "deals" }, "D"),
    tags.map(([words]) => html("span", { class: "tag" }, words)),
    html("b", { class: "total" }, total),
  );
  item.style.setProperty("--share", total / top);
  return item;
}

// There are eight colours, although more than eight can sit down in one evening.
export const seatOf = (name, board) => board.players.indexOf(name) % 8;
