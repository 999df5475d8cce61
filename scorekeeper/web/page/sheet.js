// The round-by-round sheet. For whoever keeps score, each turn is a button that corrects it.

import { button, byId, classes, html, setText, signed } from "./dom.js";

const ARROWS = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };

const frame = byId("sheet");
let visited = null; // The whole sheet is one Tab stop, and this is its cell.
let isFollowing = true;
let width = 0;

export const cellOf = (board, round, player) =>
  board.sheet.find((each) => each.round === round)?.cells.find((each) => each.player === player);

export function drawSheet({ state, board }, onCorrect) {
  const hadFocus = frame.contains(document.activeElement) && document.activeElement !== frame;
  const added = new Map(board.added);
  const totals = new Map(state.standings.map(({ name, total }) => [name, total]));
  const head = html(
    "tr",
    {},
    html("th", { scope: "col" }, "Round"),
    board.sheet.map(roundHeading),
    added.size > 0 && html("th", { scope: "col" }, "Added"),
    html("th", { scope: "col" }, "Total"),
  );
  const rows = board.players.map((player) =>
    html(
      "tr",
      {},
      html("th", { scope: "row" }, html("bdi", {}, player)),
      board.sheet.map((column) => cell(column, player, onCorrect)),
      added.size > 0 && html("td", { class: "scored" }, signed(added.get(player))),
      html("td", {}, totals.get(player)),
    ),
  );
  frame.replaceChildren(
    html(
      "table",
      { class: classes({ numeric: board.entering !== "cards" }) },
      html("thead", {}, head),
      html("tbody", {}, rows),
    ),
  );
  setText("legend", board.legend);
  byId("sheet-hint").hidden = !onCorrect;

  const keys = [...frame.querySelectorAll("button")];
  const stop = keys.find((each) => each.dataset.cell === visited) ?? keys.pop();
  frame.tabIndex = stop ? -1 : 0;
  if (stop) stop.tabIndex = 0;
  if (hadFocus) stop?.focus({ preventScroll: true });
}

export function followTheGame() {
  width = frame.clientWidth;
  if (isFollowing) frame.scrollLeft = frame.scrollWidth;
  blankTheHalfHidden();
}

// Half of -25 is 25.
function blankTheHalfHidden() {
  const { rows } = frame.querySelector("table");
  const boxes = [...rows[0].cells].map((each) => each.getBoundingClientRect());
  const [from, to] = [boxes[0].right - 1, boxes[boxes.length - 1].left + 1];
  for (const each of frame.querySelectorAll(".covered")) each.classList.remove("covered");
  boxes.slice(1, -1).forEach(({ left, right, width }, index) => {
    const isCut = (left < from && right > from) || (left < to && right > to);
    if (isCut && width < to - from)
      for (const row of rows) row.cells[index + 1].classList.add("covered");
  });
}

// Paper can't scroll, so there it is a row a round.
export function drawForPaper({ state, board }) {
  const head = ["Round", ...board.players].map((name) => html("th", {}, html("bdi", {}, name)));
  const row = (heading, figureOf) =>
    html(
      "tr",
      {},
      html("th", {}, heading),
      board.players.map((name) => html("td", {}, figureOf(name))),
    );
  const standing = (player) => state.standings.find(({ name }) => name === player);
  const rounds = board.sheet.map(({ round, heading, dealer }) =>
    row(
      heading,
      (name) => `${cellOf(board, round, name)?.figure ?? ""}${name === dealer ? " ○" : ""}`,
    ),
  );
  const added = board.added.length > 0 && row("Added", (name) => signed(standing(name)?.added));
  const totals = row("Total", (name) => standing(name)?.total);
  const body = html("tbody", {}, rounds, added, totals);
  byId("paper").replaceChildren(html("thead", {}, html("tr", {}, head)), body);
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

frame.addEventListener("scroll", () => {
  // Turning the phone scrolls it too.
  if (frame.clientWidth === width) isFollowing = frame.scrollLeft + width > frame.scrollWidth - 5;
  blankTheHalfHidden();
});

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
