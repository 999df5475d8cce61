// Points in any other card game. The server says which pad its rules call for:
// a figure for everyone ("round"), for one player ("scorer"), or as they come ("pegs").

import { isGiven, makeDigits, sumOf, written } from "./digits.js";
import { button, byId, html, keepRows, playerKey, setOn, setText } from "./dom.js";
import { makeDraft, thisDeal } from "./draft.js";
import { tell } from "./news.js";
import { ask, sayItMovedOn } from "./notice.js";
import { expected, WAIT } from "./outbox.js";
import { cellOf } from "./sheet.js";
import { onShow, shown } from "./view.js";

const PEGS = [1, 2, 3, 4];
const ONWARD = { round: "Next", scorer: "No score", pegs: "Next hand" };

const draft = makeDraft("figures", thisDeal);

// A player may be knocked out, or get a figure from another phone. The others keep theirs.
onShow(({ fromElsewhere }) => {
  const { player, figures: held = [] } = draft.value() ?? {};
  const isClosed = (name) => name && !openIn(expected()).includes(name);
  const lost = held.filter(([name]) => isClosed(name));
  if (!shown.game || !(lost.length || isClosed(player))) return;
  const kept = held.filter(([name]) => !isClosed(name));
  draft.set({ player: isClosed(player) ? undefined : player, figures: kept });
  const words = lost.map(([name, terms]) => `${name} ${sumOf(terms)}`).join(", ");
  if (words && fromElsewhere) sayItMovedOn(words);
  else if (words) tell([{ text: `${words} has been cleared.`, tone: "warning" }]);
});

/** @param {import("./types.js").View} view */
function openIn({ board, due }) {
  const isOpen = (player) =>
    (board.entering === "pegs" ? board.playing : due.waiting).includes(player);
  return due ? board.seated.filter(isOpen) : [];
}

const isByRound = () => shown.board.entering === "round";
const figures = () => new Map(draft.value()?.figures);
const endsInASign = ([, terms]) => isGiven(terms) && /[-x]$/.test(terms.at(-1));
const chosen = () => draft.value()?.player ?? (isByRound() ? openIn(expected())[0] : null);

const players = html("div", { class: "players", role: "group", "aria-label": "Players" });
const working = html("span", {});
const sum = html("p", { id: "sum", role: "status" });
const onward = button({}, goOnward);
const done = button(
  { class: "main" },
  () => (isByRound() ? recordRound() : recordGiven()),
  "Record",
);
const display = html("div", {}, html("output", { id: "working", class: "fitted" }, working), sum);
byId("numbers").append(players, makeDigits(edit, display, onward, done));

// A figure stays with its player. One that has no name yet goes to whoever is chosen, and so does
// the only figure that there can be with one scorer.
function choose(player) {
  const isTheirs = player === chosen() || !chosen() || shown.board.entering === "scorer";
  const moved = [...figures()].map(([name, terms]) => [
    isTheirs && name === chosen() ? player : name,
    terms,
  ]);
  draft.set({ player, figures: moved, justChosen: true, cameBack: !isTheirs });
}

function setFigure(terms) {
  const all = figures().set(chosen(), terms);
  draft.set({ player: chosen(), figures: [...all].filter(([, each]) => written(each)) });
}

// Straight after a name that has a figure, a digit starts it again, and says so.
function edit(change, key) {
  const [terms, { justChosen, cameBack }] = [figures().get(chosen()), draft.value() ?? {}];
  if (!(justChosen && isGiven(terms))) return setFigure(change(terms));
  const [had, startAgain] = [sumOf(terms), () => setFigure(change([]))];
  if (key === "Minus" && cameBack)
    return ask(`${chosen()} has ${had} here. What is the minus for?`, [
      [`To take from ${had}`, () => setFigure(change(terms))],
      ["A new figure, below 0", startAgain],
    ]);
  if (!/\d/.test(key)) return setFigure(change(terms));
  startAgain();
  tell([{ text: `That takes the place of ${had}.` }]);
}

function goOnward() {
  const open = openIn(expected());
  if (isByRound()) return choose(open[(open.indexOf(chosen()) + 1) % open.length]);
  const { entering } = shown.board;
  draft.record(entering === "pegs" ? "next" : "+0", { words: ONWARD[entering], passes: "round" });
}

function recordGiven() {
  const given = [...figures()].filter(([, terms]) => isGiven(terms));
  const [names, passes] = [given.map(([name]) => name), shown.board.entering === "scorer"];
  if (given.length > 1 || names[0] === chosen()) return record(names, passes ? "round" : undefined);
  const points = sumOf(given[0][1]);
  const whose = [names[0], chosen()].map((name) => [name, () => peg(name, points)]);
  ask(`Who scored ${points}?`, [...whose, ["Cancel"]], { about: `the ${points}` });
}

function peg(player, points) {
  draft.record(`${player}: ${points}`, { words: `${player} ${points}` });
}

function recordRound() {
  const open = openIn(expected());
  const blank = open.filter((player) => !isGiven(figures().get(player)));
  if (!blank.length) return record(open, "round");
  ask(
    `There is nothing for ${blank.join(", ")}.`,
    [
      ["They got 0", () => record(open, "round")],
      ["Theirs come later", () => record(open.filter((player) => !blank.includes(player)))],
      ["Cancel"],
    ],
    { about: "this round" },
  );
}

function record(scorers, passes) {
  const line = scorers.map((player) => `${player}: ${sumOf(figures().get(player))}`).join(", ");
  draft.record(line, { words: line.replaceAll(":", ""), passes });
}

const rowFor = (player) =>
  html(
    "div",
    { class: "keys" },
    playerKey(player, () => choose(player)),
    PEGS.map((points) =>
      button(
        { class: "small main", "aria-label": `${player} +${points}` },
        () => peg(player, points),
        `+${points}`,
      ),
    ),
  );

export function drawNumbers() {
  const view = expected();
  const [{ board, due }, open, all] = [view, openIn(view), figures()];
  const onTheSheet = (player) => cellOf(board, due?.round, player)?.points;
  const hasFigure = [...all.values()].some(isGiven);
  const isTyping = hasFigure && "Record the figure first, or delete it.";
  players.className = `players ${board.entering} ${board.seated.length > 6 ? "many" : ""}`;
  for (const [player, row] of keepRows(players, board.seated, rowFor)) {
    const [key, ...pegs] = row.children;
    const whyNot = due ? `${player} has no more points to come in this round.` : WAIT;
    const away = !open.includes(player) && whyNot;
    const entered = away ? onTheSheet(player) : "";
    key.lastChild.textContent = isGiven(all.get(player)) ? sumOf(all.get(player)) : entered;
    key.setAttribute("aria-pressed", player === chosen());
    setOn(key, !away, away);
    for (const each of pegs) setOn(each, !(away || isTyping), away || isTyping);
  }
  const total = sumOf([...board.seated.map(onTheSheet), ...[...all.values()].map(sumOf)]);
  const ofHowMany = board.hands_total === null ? "" : ` of ${board.hands_total}`;
  const allTheSame = new Map(board.other_sums).get(total);
  const keyed = written(all.get(chosen()));
  const soFar = view.state.standings.find(({ name }) => name === chosen())?.total;
  const makes = isGiven(all.get(chosen())) ? ` → total ${soFar + sumOf(all.get(chosen()))}` : "";
  setText(working, chosen() ? `${chosen()}: ${keyed}${makes}` : `Tap who scored ${keyed}`);
  setText(sum, `Adds up to ${total}${ofHowMany}${allTheSame ? `, ${allTheSame}` : ""}`);
  sum.hidden = !isByRound();
  setText(onward, ONWARD[board.entering]);
  onward.classList.toggle("repeats", isByRound()); // There it records nothing.
  if (due) setOn(onward, isByRound() || !isTyping, isTyping);
  else setOn(onward, false, WAIT);
  const whyNot = whyNotRecord(hasFigure);
  setOn(done, !whyNot, whyNot);
}

function whyNotRecord(hasFigure) {
  if (!chosen()) return "Tap who scored, and then Record.";
  if (!hasFigure) return "Put in the points first.";
  const [player] = [...figures()].find(endsInASign) ?? [];
  return player ? `${player}’s figure ends with a sign. For below 0, the minus comes first.` : "";
}

export const hasFigures = () => figures().size > 0;
export const clearFigures = () => draft.set(null);
