// Red Dog card by card.

import { byId } from "./dom.js";
import { makeDraft, thisDeal } from "./draft.js";
import { drawClaim } from "./felt.js";
import { makeKeypad } from "./keypad.js";
import { expected } from "./outbox.js";

/** @param {import("./types.js").View} view */
const playerIn = ({ due }) => due?.waiting[0];

const draft = makeDraft("cards", (view) => [thisDeal(view), playerIn(view)]);

const keypad = makeKeypad(draft.set, (turn, words) => {
  const player = playerIn(expected());
  draft.record(`${player}: ${turn.trim()}`, { words: `${player}: ${words}`, passes: "turn" });
});
byId("keypad").append(keypad.element);

export function drawTurnEntry(isInView) {
  if (isInView) keypad.draw(draft.value(), playerIn(expected()));
  drawClaim(isInView && draft.value(), playerIn(expected()));
}
