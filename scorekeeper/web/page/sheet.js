// The round-by-round sheet. For whoever keeps score, each turn is a button that corrects it.

import { button, byId, classes, html, setText } from "./dom.js";
import { onShow } from "./view.js";

const SMALLEST_FIT = 0.4;

const ARROWS = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };

const frame = byId("sheet");
let visited = null; // The whole sheet is one Tab stop, and this is its cell.
let isFollowing = true;
let latest = 0; // where the sheet is scrolled to while it follows the game
let width = 0;

/** @param {import("./types.js").Board} board */
export const cellOf = (board, round, player) =>
  board.sheet.find((each) => each.round === round)?.cells.find((each) => each.player === player);

// `corrections` has what a tap on a turn and on an Added cell do. Those who only watch have none.
/** @param {import("./types.js").View} view */
export function drawSheet({ state, board }, corrections) {
  const scrolled = frame.scrollLeft;
  const hadFocus = frame.contains(document.activeElement) && document.activeElement !== frame;
  const totals = new Map(state.standings.map(({ name, total }) => [name, total]));
  const head = html(
    "tr",
    {},
    html("th", { scope: "col" }, "Round"),
    board.sheet.map(roundHeading),
    hasAdded(board) && html("th", { scope: "col" }, html("small", {}, "Added")),
    html("th", { scope: "col" }, "Total"),
  );
  const rows = board.players.map((player) =>
    html(
      "tr",
      {},
      html("th", { scope: "row" }, html("bdi", { class: looksOf(player) }, player)),
      board.sheet.map((column) => cell(column, player, corrections?.correctTurn)),
      hasAdded(board) && addedCell(player, board, corrections?.correctAdded),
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
  frame.scrollLeft = frame.scrollWidth;
  // The round in play and the Added column may be all that fits, and the last figures come first.
  const lastScored = [...frame.querySelectorAll("thead .scored-in")].pop();
  if (lastScored) bringIntoView(lastScored);
  latest = frame.scrollLeft;
  if (!isFollowing) frame.scrollLeft = scrolled;
}

// The names and the totals lie over the rounds, so a browser takes a cell beneath them for visible.
function bringIntoView(cell) {
  const edges = [...cell.parentNode.cells];
  const [names, box, totals] = [edges[0], cell, edges.pop()].map((of) =>
    of.getBoundingClientRect(),
  );
  if (box.left < names.right - 1) frame.scrollLeft -= names.right - box.left;
  else if (box.right > totals.left + 1) frame.scrollLeft += box.right - totals.left;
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
/** @param {import("./types.js").View} view */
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
    row(heading, (name) => {
      const { answers, figure } = cellOf(board, round, name) ?? {};
      return [answers && html("small", {}, `${answers}: `), figure, name === dealer && " ○"];
    }),
  );
  const added = hasAdded(board) && row("Added", (name) => addedFor(name, board));
  const totals = row("Total", (name) => standing(name)?.total);
  const body = html("tbody", {}, rounds, added, totals);
  byId("paper").className = classes({ many: board.players.length > 6 });
  byId("paper").replaceChildren(html("thead", {}, html("tr", {}, head)), body);
}

/** @param {import("./types.js").SheetRound} round */
function roundHeading({ round, extra, heading, cells, why_impossible: why }) {
  const looks = classes({ extra, fault: why, "scored-in": cells.some(({ figure }) => figure) });
  const label = `${extra ? "Extra round" : "Round"} ${round}${why && `. ${why}`}`;
  return html("th", { scope: "col", class: looks, "aria-label": label }, heading);
}

/** @param {import("./types.js").SheetRound} round */
function cell({ round, dealer, extra, cells, sat_out: satOut }, player, onCorrect) {
  const turn = cells.find((each) => each.player === player);
  const looks = classes({ dealt: dealer === player, extra, scored: turn?.points && turn.counted });
  const answers = turn?.answers && html("small", {}, turn.answers);
  const figure = turn?.figure ?? (satOut.includes(player) ? "–" : "");
  const canCorrect = onCorrect && ((turn && !turn.missed) || satOut.includes(player));
  const parts = [answers, figure, dealer === player && html("span", { class: "ring" })];
  if (!canCorrect) return html("td", { class: looks }, parts);
  const what = `round ${round}, ${player}`;
  const key = cellKey(what, inFull(turn) || "sat out", () => onCorrect(round, player));
  key.replaceChildren(...parts.filter(Boolean));
  return html("td", { class: looks }, key);
}

// A word that would leave no room for a round has to be broken.
const looksOf = (name) => classes({ long: /\S{15}/.test(name) });

const inFull = (turn) => [turn?.answers, turn?.figure].filter(Boolean).join(" ");

/** @param {import("./types.js").Board} board */
const hasAdded = (board) => board.added.length + board.additions.length > 0;

/** @param {import("./types.js").Board} board */
const addedFor = (player, board) => new Map(board.added).get(player) ?? "";

/** @param {import("./types.js").Board} board */
function addedCell(player, board, onCorrect) {
  if (!board.additions.some((each) => each.player === player))
    return html("td", {}, addedFor(player, board));
  const figure = addedFor(player, board) || "0";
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
  if (frame.clientWidth === width) isFollowing = frame.scrollLeft > latest - 5;
});

frame.addEventListener("focusin", ({ target }) => {
  if (!target.dataset.cell) return;
  visited = target.dataset.cell;
  for (const each of frame.querySelectorAll('[tabindex="0"]')) each.tabIndex = -1;
  target.tabIndex = 0;
  bringIntoView(target.parentNode);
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
