// Correcting one cell of the sheet.

import { figurePad } from "./digits.js";
import { html, setText } from "./dom.js";
import { makeKeypad, verdictOn } from "./keypad.js";
import { openPage, record } from "./pages.js";
import { cellOf } from "./sheet.js";
import { shown } from "./view.js";

export function correct(round, player) {
  const question = `The sheet has ${cellOf(shown.board, round, player).points}. What really happened?`;
  const hint = html("p", { id: "fix-hint", role: "status" }, question);
  const fix = (turn) => record(`fix ${round} ${player}: ${turn}`);
  const keys = shown.board.entering === "cards" ? cardKeys() : figurePad("Correct it", fix);
  openPage(`Round ${round}, ${player}`, hint, keys);

  function cardKeys() {
    const keypad = makeKeypad((cards) => {
      keypad.draw(cards, player);
      setText(hint, cards?.target ? verdictOn(cards) : question);
    }, fix);
    keypad.draw(null, player);
    return keypad.element;
  }
}
