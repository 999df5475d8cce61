// Correcting one cell of the sheet.

import { get, UNREACHABLE } from "./connection.js";
import { figurePad } from "./digits.js";
import { html, setText, signed } from "./dom.js";
import { makeKeypad, verdictOn } from "./keypad.js";
import { ask, sayItMovedOn } from "./notice.js";
import { choices, closePage, field, form, openPage, record, select } from "./pages.js";
import { cellOf } from "./sheet.js";
import { onShow, shown } from "./view.js";

let drawHint = () => {}; // The sheet may change while a correction is open.

onShow(() => shown.game && drawHint());

export function correctTurn(round, player) {
  if (shown.board.entering === "choices") return correctAnswers(round, player);
  let cards = null;
  const turnNow = () => cellOf(shown.board, round, player);
  const pointsNow = () => (turnNow()?.missed ? null : turnNow()?.points);
  const hint = hintFor(pointsNow, () => cards?.target && verdictOn(cards));
  const fix = (turn) => recordFor(player, `fix ${round} ${player}: ${turn}`);
  const keys = shown.board.entering === "cards" ? cardKeys() : figurePad("Correct it", fix);
  openPage(`Round ${round}, ${player}`, hint, keys);

  function cardKeys() {
    const keypad = makeKeypad((tapped) => {
      cards = tapped;
      keypad.draw(cards, player);
      drawHint();
    }, fix);
    keypad.draw(null, player);
    return keypad.element;
  }
}

// The others' are there too, since a trick that one did not take was somebody else's.
export async function correctAnswers(round, seat) {
  const { fields, error = UNREACHABLE } = (await get(`answers?round=${round}`)) ?? {};
  if (!fields) return ask(error);
  const parts = fields.map((each) => {
    const control = select(each.keys, each.value);
    return { ...each, control, element: field(each.label, control) };
  });
  const bidOf = (name) => parts.find((each) => each.step === "bids" && each.name === name);

  function showWhatIsNeeded() {
    for (const { needed, name, control, element } of parts.filter((each) => each.needed)) {
      control.required = needed.includes(bidOf(name)?.control.value);
      element.hidden = !control.required;
    }
  }

  function correct() {
    const changes = parts
      .filter(({ control, value, element }) => control.value !== value && !element.hidden)
      .map(({ step, name, control }) => `${step} ${name}: ${control.value}`);
    if (changes.length) recordFor(seat, `fix ${round} ${changes.join(", ")}`);
    else closePage();
  }

  const elements = (areTheirs) =>
    parts.filter((each) => (each.seat === seat) === areTheirs).map(({ element }) => element);
  const others = html("details", {}, html("summary", {}, "The others"), elements(false));
  const page = form("Correct it", correct, ...elements(true), others);
  page.addEventListener("change", showWhatIsNeeded);
  showWhatIsNeeded();
  openPage(`Round ${round}, ${seat}`, page);
}

// A player's Added cell is a sum, and each part of it is corrected in its own round.
export function correctAdded(player) {
  const theirs = () => shown.board.additions.filter((each) => each.player === player);
  const when = (round) => (round ? `in round ${round}` : "before round 1");
  function open(round) {
    const hint = hintFor(() => theirs().find((each) => each.round === round)?.points);
    const fix = (points) => recordFor(player, `fix ${round} add ${player} ${points}`);
    openPage(`Added for ${player} ${when(round)}`, hint, figurePad("Correct it", fix));
  }
  if (theirs().length === 1) return open(theirs()[0].round);
  const keys = theirs().map(({ round, points }) => [
    `${signed(points)} ${when(round)}`,
    () => open(round),
  ]);
  openPage(`Added for ${player}`, choices(keys, "list"));
}

function hintFor(pointsNow, instead = () => null) {
  const hint = html("p", { id: "fix-hint", role: "status" });
  drawHint = () =>
    setText(hint, instead() || `The sheet has ${pointsNow() ?? "nothing"}. What really happened?`);
  drawHint();
  return hint;
}

// After a rename, the old name could be taken for the start of somebody else's.
function recordFor(player, line) {
  if (shown.board.players.includes(player)) return record(line);
  closePage();
  sayItMovedOn(`the correction for ${player}`);
}
