// The round-by-round sheet. For whoever keeps score, each turn is a button that corrects it.

import { button, byId, classes, html, setText } from "./dom.js";

const ARROWS = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };

const frame = byId("sheet");
let visited = null; // The whole sheet is one Tab stop, and this is its cell.

export const cellOf = (board, round, player) =>
  board.sheet.find((each) => each.round === round)?.cells.find((each) => each.player === player);

export function drawSheet({ state, board }, onCorrect) {
  const hadFocus = frame.contains(document.activeElement) && document.activeElement !== frame;
  const wasAtTheEnd = frame.scrollLeft + frame.clientWidth > frame.scrollWidth - 5;
  const totals = new Map(state.standings.map(({ name, total }) => [name, total]));
  const head = html(
    "tr",
    {},
    html("th", { scope: "col" }, "Round"),
    board.sheet.map(roundHeading),
    html("th", { scope: "col" }, "Total"),
  );
  const rows = board.players.map((player) =>
    html(
      "tr",
      {},
      html("th", { scope: "row" }, html("bdi", {}, player)),
      board.sheet.map((column) => cell(column, player, onCorrect)),
      html("td", {}, totals.get(player)),
    ),
  );
  frame.replaceChildren(
    html(
      "table",
      { class: classes({ numeric: !board.refereed }) },
      html("thead", {}, head),
      html("tbody", {}, rows),
    ),
  );
  setText(
    "legend",
    [board.legend, onCorrect && "Tap a turn to correct it"].filter(Boolean).join(" · "),
  );

  const keys = [...frame.querySelectorAll("button")];
  const stop = keys.find((each) => each.dataset.cell === visited) ?? keys.pop();
  frame.tabIndex = stop ? -1 : 0;
  if (stop) stop.tabIndex = 0;
  if (hadFocus) stop?.focus({ preventScroll: true });
  if (wasAtTheEnd) frame.scrollLeft = frame.scrollWidth;
}

// Paper can't scroll, so there it is a row a round.
export function drawForPaper({ board }) {
  const head = ["Round", ...board.players].map((name) => html("th", {}, html("bdi", {}, name)));
  const rows = board.sheet.map(({ heading, cells }) => {
    const figures = board.players.map(
      (name) => cells.find(({ player }) => player === name)?.figure,
    );
    return html(
      "tr",
      {},
      html("th", {}, heading),
      figures.map((figure) => html("td", {}, figure)),
    );
  });
  byId("paper").replaceChildren(html("thead", {}, html("tr", {}, head)), html("tbody", {}, rows));
}

function roundHeading({ round, extra, heading }) {
  const label = `${extra ? "Extra round" : "Round"} ${round}`;
  return html("th", { scope: "col", class: classes({ extra }), "aria-label": label }, heading);
}

function cell({ round, dealer, extra, cells }, player, onCorrect) {
  const turn = cells.find((each) => each.player === player);
  const looks = classes({ dealt: dealer === player, extra, scored: turn?.points && turn.counted });
  if (!turn || !onCorrect) return html("td", { class: looks }, turn?.figure);
  const attributes = {
    "aria-label": `Correct round ${round}, ${player}: ${turn.figure}`,
    "data-cell": `${round} ${player}`,
    tabindex: -1,
  };
  return html(
    "td",
    { class: looks },
    button(attributes, () => onCorrect(round, player), turn.figure),
  );
}

frame.addEventListener("focusin", ({ target }) => {
  if (!target.dataset.cell) return;
  visited = target.dataset.cell;
  for (const each of frame.querySelectorAll('[tabindex="0"]')) each.tabIndex = -1;
  target.tabIndex = 0;
});

frame.addEventListener("keydown", (event) => {
  const [from, [down, across] = []] = [event.target.closest("td"), ARROWS[event.key]];
  if (!from || down === undefined) return;
  event.preventDefault();
  const { rows } = from.closest("table");
  let at = from;
  do {
    at = rows[at.parentNode.rowIndex + down]?.cells[at.cellIndex + across];
  } while (at && !at.querySelector("button"));
  at?.querySelector("button").focus();
});
