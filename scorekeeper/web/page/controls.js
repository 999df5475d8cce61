// The keeper's common screen. Every key ends in a line of the same language as the terminal's.

import { button, byId, fitAll, remembered, setOn, setText } from "./dom.js";
import { makeDraft, nextTurn, thisDeal, wholeGame } from "./draft.js";
import { drawClaim } from "./felt.js";
import { makeKeypad } from "./keypad.js";
import { openMenu } from "./menu.js";
import { tell } from "./notice.js";
import { makeNumbers } from "./numbers.js";
import { makeRoundEntry } from "./round-entry.js";
import { enter, send } from "./sending.js";
import { cellOf } from "./sheet.js";
import { onShow, shown } from "./view.js";
import "./typed.js";

let byRound = remembered("way") === "round";

const keypad = makeKeypad(byId("keypad"), {
  turnOf: nextTurn,
  lineFor: (turn) => `${shown.state.next}: ${turn}`,
  stillOpen: () => `It is still ${shown.state.next}'s turn.`,
  onTarget: drawClaim,
});

const ticks = makeRoundEntry(byId("ticks"));

makeNumbers(byId("numbers"), {
  turnOf: thisDeal,
  rowsOf: ({ state, board }) =>
    board.seated.map((player) => ({
      player,
      open: board.waiting.includes(player),
      points: cellOf(board, state.round, player)?.points,
    })),
  lineFor: (points) => points,
  label: "Record",
});

const step = makeDraft(wholeGame);
const stepKey = (attributes, act, label) => button(attributes, () => step.atOnce(act), label);
const entering = (line) => () => enter(line, shown);

// With nothing to undo in a new game, the game itself is the last thing that was done.
const undoOrTakeBack = () =>
  shown.board.can_take_back ? send("take-back", { game: shown.game }) : enter("undo", shown);

const undo = stepKey({ id: "undo" }, undoOrTakeBack, "Undo");
const redo = stepKey({}, entering("redo"), "Redo");
const playOff = stepKey({ class: "main" }, entering("tiebreak leaders"), "Play off the tie");
const ways = [
  button({}, () => chooseWay(false), "Card by card"),
  button({}, () => chooseWay(true), "Whole round"),
];

byId("ways").append(...ways);
byId("steps").append(undo, redo, button({ "aria-haspopup": "dialog" }, openMenu, "Menu"));
byId("again").append(playOff, stepKey({ class: "main" }, entering("rematch"), "Rematch"));
byId("sharing").append(
  button({}, copyResult, "Copy result"),
  button({}, () => print(), "Print"),
);

function chooseWay(wholeRound) {
  if (wholeRound === byRound) return;
  byRound = wholeRound;
  keypad.drop();
  ticks.drop();
  remembered("way", byRound ? "round" : "cards");
  draw();
  fitAll();
}

// The clipboard's own interface is there only on this computer, not over the home network.
function copyResult() {
  const fill = (event) => {
    event.clipboardData.setData("text/plain", shown.board.result);
    event.preventDefault();
  };
  getSelection().selectAllChildren(byId("story"));
  document.addEventListener("copy", fill);
  const copied = document.execCommand("copy");
  document.removeEventListener("copy", fill);
  if (copied) getSelection().removeAllRanges();
  tell([{ text: copied ? "Copied." : "This browser won't copy. The result is selected for you." }]);
}

function draw() {
  byId("controls").hidden = !(shown.game && shown.keeps_score);
  if (byId("controls").hidden) return;
  const { board } = shown;
  const pane = board.result ? "finish" : !board.refereed ? "numbers" : byRound ? "ticks" : "keypad";
  for (const each of ["finish", "numbers", "ticks", "keypad"]) byId(each).hidden = each !== pane;
  byId("ways").hidden = pane === "finish" || pane === "numbers";
  ways[0].setAttribute("aria-pressed", !byRound);
  ways[1].setAttribute("aria-pressed", byRound);
  setText("story", board.result && board.remarks.join(" "));
  setText("contenders", board.play_off && `${board.play_off} would play off the tie.`);
  playOff.hidden = !board.play_off;
  setText("undo", board.can_take_back ? "Take back" : "Undo");
  setOn(undo, board.can_undo || board.can_take_back);
  setOn(redo, board.can_redo);
}

onShow(draw);
