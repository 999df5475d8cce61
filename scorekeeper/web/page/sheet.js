// The round-by-round sheet. For whoever keeps score, each turn is a button that corrects it.

import { button, byId, classes, html, setText } from "./dom.js";

let roundsDrawn = 0;

export function drawSheet({ state, board }, onCorrect) {
  const frame = byId("sheet");
  const focused = document.activeElement?.dataset.cell;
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
  frame.replaceChildren(html("table", {}, html("thead", {}, head), html("tbody", {}, rows)));
  setText("legend", legend(board.sheet, onCorrect));

  [...frame.querySelectorAll("button")].find((each) => each.dataset.cell === focused)?.focus();
  if (board.sheet.length !== roundsDrawn) frame.scrollLeft = frame.scrollWidth;
  roundsDrawn = board.sheet.length;
}

function roundHeading({ round, extra }) {
  const label = `${extra ? "Extra round" : "Round"} ${round}`;
  const attributes = { scope: "col", class: classes({ extra }), "aria-label": label };
  return html("th", attributes, extra ? `${round}x` : round);
}

function cell({ round, dealer, extra, cells }, player, onCorrect) {
  const turn = cells.find((each) => each.player === player);
  const looks = classes({ dealt: dealer === player, extra, scored: turn?.points && turn.counted });
  if (!turn) return html("td", { class: looks });
  const figure = (turn.counted ? turn.points : `(${turn.points})`) + (turn.corrected ? "*" : "");
  if (!onCorrect) return html("td", { class: looks }, figure);
  const attributes = {
    "aria-label": `Correct round ${round}, ${player}: ${figure}`,
    "data-cell": `${round} ${player}`,
  };
  return html("td", { class: looks }, button(attributes, () => onCorrect(round, turn), figure));
}

function legend(sheet, onCorrect) {
  const cells = sheet.flatMap((column) => column.cells);
  const marks = {
    "○ dealer": true,
    "* corrected": cells.some((each) => each.corrected),
    "( ) uncounted": cells.some((each) => !each.counted),
    "x extra round": sheet.some((column) => column.extra),
    "Tap a turn to correct it": onCorrect,
  };
  return Object.keys(marks).filter((mark) => marks[mark]).join(" · ");
}
