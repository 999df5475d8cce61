// Red Dog card by card.

import { byId } from "./dom.js";
import { makeDraft, thisDeal } from "./draft.js";
import { drawClaim } from "./felt.js";
import { makeKeypad } from "./keypad.js";
import { expected } from "./outbox.js";

const playerIn = ({ due }) => due?.waiting[0];

const draft = makeDraft("cards", (view) => [thisDeal(view), playerIn(view)]);

// The line has no name, so that the server can tell if it repeats a turn from another phone.
// The outbox sends it only while that player is still due.
const keypad = makeKeypad(draft.set, (turn, words) => {
  const player = playerIn(expected());
  draft.record(turn.trim(), { words: `${player}: ${words}`, passes: "turn" });
});
byId("keypad").append(keypad.element);

export function drawTurnEntry(isInView) {
  if (isInView) keypad.draw(draft.value(), playerIn(expected()));
  drawClaim(isInView && draft.value(), playerIn(expected()));
}
