// Correcting one cell of the sheet.

import { cardName } from "./cards.js";
import { byId, fitAll, setText } from "./dom.js";
import { makeKeypad } from "./keypad.js";
import { makeNumbers } from "./numbers.js";
import { cellOf } from "./sheet.js";
import { ignoreItsEcho } from "./taps.js";
import { shown } from "./view.js";

const dialog = byId("fix");
let round, player;

const turnOf = ({ board }) => cellOf(board, round, player)?.said;
const onDrop = () => dialog.close();

function hint(target) {
  const cell = shown.game && cellOf(shown.board, round, player);
  const asking = `The sheet has ${cell?.points}. What really happened?`;
  setText("fix-hint", target ? `Against the ${cardName(target)}:` : asking);
}

const keypad = makeKeypad(byId("fix-keypad"), {
  turnOf,
  lineFor: (turn) => `fix ${round} ${player}: ${turn}`,
  stillOpen: () => "Nothing has changed yet.",
  onTarget: hint,
  onDrop,
});

const numbers = makeNumbers(byId("fix-numbers"), {
  turnOf,
  rowsOf: () => (player ? [{ player, open: true }] : []),
  lineFor: (points) => `fix ${round} ${points}`,
  label: "Correct it",
  onDrop,
});

export function correct(tappedRound, tappedPlayer) {
  [round, player] = [tappedRound, tappedPlayer];
  const { refereed } = shown.board;
  if (!(refereed ? keypad : numbers).touch()) return;
  [byId("fix-keypad").hidden, byId("fix-numbers").hidden] = [!refereed, refereed];
  numbers.draw();
  setText("fix-title", `Round ${round}, ${player}`);
  hint(null);
  dialog.showModal();
  fitAll();
  ignoreItsEcho();
}

function leaveIt() {
  keypad.drop();
  numbers.drop();
  ignoreItsEcho();
}

byId("fix-cancel").addEventListener("click", leaveIt);
dialog.addEventListener("cancel", leaveIt);
