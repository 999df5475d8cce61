// The keeper's common screen. Every key ends in a line of the same language as the terminal's.

import { drawAnswers } from "./answers.js";
import { button, byId, isolated, remembered, setOn, setText } from "./dom.js";
import { openMenu } from "./menu.js";
import { tell } from "./news.js";
import { ask } from "./notice.js";
import { clearFigures, drawNumbers, hasFigures } from "./numbers.js";
import { enter, isSending, switchGame } from "./outbox.js";
import { drawRoundEntry } from "./round-entry.js";
import { drawTurnEntry } from "./turn-entry.js";
import { redraw, shown } from "./view.js";
import "./typed.js";

const PANES = ["finish", "answers", "numbers", "ticks", "keypad"];

let byRound = remembered("way") === "round";

const step = (words, line) => enter(line, { words });
const stepKey = (attributes, words, line) => button(attributes, () => step(words, line), words);

// With nothing to undo in a new game, the game itself is the last thing that was done.
const canTakeBack = () => shown.board.can_take_back && !isSending();

// The key that goes back undoes the last thing that was done: its words, and what it does.
/** @returns {[string, () => void]} */
function goingBack() {
  if (hasFigures()) return ["Clear", clearFigures];
  if (canTakeBack()) return ["Take back", takeBack];
  return ["Undo", () => step("Undo", "undo")];
}

const undo = button({}, () => goingBack()[1]());
const redo = stepKey({}, "Redo", "redo");
const playOff = stepKey({ class: "main" }, "Play off the tie", "tiebreak leaders");
const rematch = stepKey({ class: "main" }, "Rematch", "rematch");
const ways = [
  button({}, () => chooseWay(false), "Card by card"),
  button({}, () => chooseWay(true), "Whole round"),
];

byId("ways").append(...ways);
byId("steps").append(undo, redo, button({ "aria-haspopup": "dialog" }, openMenu, "Menu"));
byId("again").append(playOff, rematch);
byId("sharing").append(
  button({}, copyResult, "Copy result"),
  button({}, () => print(), "Print"),
);

function takeBack() {
  ask(
    `${shown.board.title}. Delete it, and go back to the game before?`,
    [["Keep it"], ["Delete it", () => switchGame("take-back", {}, { words: "Take back" })]],
    { about: "“Take back”" },
  );
}

function chooseWay(wholeRound) {
  byRound = wholeRound;
  remembered("way", byRound ? "round" : "cards");
  redraw();
}

// The clipboard's own interface is there only on this computer, not over the home network.
function copyResult() {
  const fill = (event) => {
    event.clipboardData.setData("text/plain", isolated(shown.board.result));
    event.preventDefault();
  };
  getSelection().selectAllChildren(byId(shown.keeps_score ? "story" : "remarks"));
  document.addEventListener("copy", fill);
  const copied = document.execCommand("copy");
  document.removeEventListener("copy", fill);
  if (copied) getSelection().removeAllRanges();
  tell([{ text: copied ? "Copied." : "This browser won't copy. The result is selected for you." }]);
}

/** @param {import("./types.js").Board} board */
function paneFor({ result, entering }) {
  if (result) return "finish";
  if (entering === "choices") return "answers";
  if (entering !== "cards") return "numbers";
  return byRound ? "ticks" : "keypad";
}

/** @param {import("./types.js").View} view */
export function drawControls({ board, keeps_score: keepsScore }) {
  byId("controls").hidden = !keepsScore;
  const pane = paneFor(board);
  drawTurnEntry(keepsScore && pane === "keypad");
  const home = byId(keepsScore ? "finish" : "standings-panel");
  if (byId("sharing").parentNode !== home) home.append(byId("sharing"));
  byId("sharing").hidden = !board.result;
  if (!keepsScore) return;
  for (const each of PANES) byId(each).hidden = each !== pane;
  if (pane === "answers") drawAnswers();
  if (pane === "ticks") drawRoundEntry();
  if (pane === "numbers") drawNumbers();
  byId("ways").hidden = !["ticks", "keypad"].includes(pane);
  ways[0].setAttribute("aria-pressed", !byRound);
  ways[1].setAttribute("aria-pressed", byRound);
  setText("story", board.result && [...board.remarks, board.champion].join(" "));
  setText("contenders", board.play_off && `${board.play_off} can play off the tie, if they like.`);
  playOff.hidden = !board.play_off;
  setText(undo, goingBack()[0]);
  const canGoBack = hasFigures() || board.can_undo || board.can_take_back || isSending();
  setOn(undo, canGoBack, "There is nothing to undo.");
  setOn(redo, board.can_redo || isSending(), "There is nothing to redo.");
  for (const key of [playOff, rematch]) setOn(key, !isSending(), "The last tap is on its way.");
}
