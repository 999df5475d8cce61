// The round-by-round sheet. For whoever keeps score, each turn is a button that corrects it.

import { button, byId, classes, html, setText, signed } from "./dom.js";
import { onShow } from "./view.js";

const SMALLEST_FIT = 0.4;

const ARROWS = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };

const frame = byId("sheet");
let visited = null; // The whole sheet is one Tab stop, and this is its cell.
let isFollowing = true;
let width = 0;

export const cellOf = (board, round, player) =>
  board.sheet.find((each) => each.round === round)?.cells.find((each) => each.player === player);

// `corrections` has what a tap on a turn and on an Added cell do. Those who only watch have none.
export function drawSheet({ state, board }, corrections) {
  const scrolled = frame.scrollLeft;
  const hadFocus = frame.contains(document.activeElement) && document.activeElement !== frame;
  const hasAdded = board.additions.length > 0;
  const totals = new Map(state.standings.map(({ name, total }) => [name, total]));
  const head = html(
    "tr",
    {},
    html("th", { scope: "col" }, "Round"),
    board.sheet.map(roundHeading),
    hasAdded && html("th", { scope: "col" }, html("small", {}, "Added")),
    html("th", { scope: "col" }, "Total"),
  );
  const rows = board.players.map((player) =>
    html(
      "tr",
      {},
      html("th", { scope: "row" }, html("bdi", {}, player)),
      board.sheet.map((column) => cell(column, player, corrections?.correctTurn)),
      hasAdded && addedCell(player, board, corrections?.correctAdded),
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
  frame.scrollLeft = scrolled;
  setText("legend", board.legend);
  byId("sheet-hint").hidden = !corrections;

  const keys = [...frame.querySelectorAll("button")];
  const stop = keys.find((each) => each.dataset.cell === visited) ?? keys.pop();
  frame.tabIndex = stop ? -1 : 0;
  if (stop) stop.tabIndex = 0;
  if (hadFocus) stop?.focus({ preventScroll: true });
}

export function followTheGame() {
  width = frame.clientWidth;
  const scrolled = frame.scrollLeft;
  sizeColumns();
  frame.scrollLeft = isFollowing ? frame.scrollWidth : scrolled;
}

// Half of -25 is 25. So a whole number of columns fills the room between the names and the totals,
// and the style sheet snaps the scroll to them.
function sizeColumns() {
  const set = (name, pixels) => frame.style.setProperty(name, `${pixels}px`);
  set("--column", 0);
  let { names, totals, widest } = measure();
  if (frame.scrollWidth <= width + 1) return;
  let scale = Number(frame.style.getPropertyValue("--fit"));
  while (width - names - totals < widest && scale > SMALLEST_FIT) {
    scale *= 0.9;
    frame.style.setProperty("--fit", scale);
    ({ names, totals, widest } = measure());
  }
  const room = width - names - totals;
  set("--column", room / Math.max(1, Math.floor(room / widest)));
  set("--names", names);
  set("--totals", totals);
}

function measure() {
  const { cells } = frame.querySelector("tr");
  const [names, ...columns] = [...cells].map((each) => each.getBoundingClientRect().width);
  return { names, totals: columns.pop(), widest: Math.max(1, ...columns) };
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
    row(heading, (name) => `${inFull(cellOf(board, round, name))}${name === dealer ? " ○" : ""}`),
  );
  const added = board.additions.length > 0 && row("Added", (name) => addedFor(name, board));
  const totals = row("Total", (name) => standing(name)?.total);
  const body = html("tbody", {}, rounds, added, totals);
  byId("paper").className = classes({ many: board.players.length > 6 });
  byId("paper").replaceChildren(html("thead", {}, html("tr", {}, head)), body);
}

function roundHeading({ round, extra, heading }) {
  const label = `${extra ? "Extra round" : "Round"} ${round}`;
  return html("th", { scope: "col", class: classes({ extra }), "aria-label": label }, heading);
}

function cell({ round, dealer, extra, cells }, player, onCorrect) {
  const turn = cells.find((each) => each.player === player);
  const looks = classes({ dealt: dealer === player, extra, scored: turn?.points && turn.counted });
  const answers = turn?.answers && html("small", {}, turn.answers);
  if (!turn || turn.missed || !onCorrect)
    return html("td", { class: looks }, answers, turn?.figure);
  const key = cellKey(`round ${round}, ${player}`, inFull(turn), () => onCorrect(round, player));
  if (answers) key.replaceChildren(answers, turn.figure);
  return html("td", { class: looks }, key);
}

const inFull = (turn) => [turn?.answers, turn?.figure].filter(Boolean).join(" ");

const addedFor = (player, board) => signed(new Map(board.added).get(player) ?? 0);

function addedCell(player, board, onCorrect) {
  if (!board.additions.some((each) => each.player === player)) return html("td", {});
  const figure = addedFor(player, board);
  const key = onCorrect && cellKey(`added points, ${player}`, figure, () => onCorrect(player));
  return html("td", { class: "scored" }, key ?? figure);
}

const cellKey = (what, figure, onTap) =>
  button(
    { "aria-label": `Correct ${what}: ${figure}`, "data-cell": what, tabindex: -1 },
    onTap,
    figure,
  );

onShow(({ otherGame }) => {
  if (!otherGame) return;
  isFollowing = true;
  visited = null;
});

frame.addEventListener("scroll", () => {
  // Turning the phone scrolls it too.
  if (frame.clientWidth === width) isFollowing = frame.scrollLeft + width > frame.scrollWidth - 5;
});

frame.addEventListener("focusin", ({ target }) => {
  if (!target.dataset.cell) return;
  visited = target.dataset.cell;
  for (const each of frame.querySelectorAll('[tabindex="0"]')) each.tabIndex = -1;
  target.tabIndex = 0;
  // The names and the totals lie over the rounds, so a browser takes a cell beneath them for visible.
  const [cell, edges] = [target.parentNode, [...target.closest("tr").cells]];
  const [names, box, totals] = [edges[0], cell, edges.pop()].map((of) =>
    of.getBoundingClientRect(),
  );
  if (box.left < names.right - 1) frame.scrollLeft -= names.right - box.left;
  else if (box.right > totals.left + 1) frame.scrollLeft += box.right - totals.left;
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
