// An entry being made. It belongs to the turn that was on the keys at its first tap.

import { remembered } from "./dom.js";
import { tell } from "./news.js";
import { sayItMovedOn } from "./notice.js";
import { enter, expected } from "./outbox.js";
import { alike, onShow, redraw, shown } from "./view.js";

// `turnOf` picks from a view all that a draft with this value depends on.
export function makeDraft(name, turnOf) {
  const turnIn = (view, value) => view.game && [view.game, turnOf(view, value)];
  let held = remembered(name);

  function hold(draft) {
    held = draft;
    remembered(name, draft);
  }

  // With null, it is dropped.
  function set(value) {
    hold(value && { value, turn: turnIn(expected(), value) });
    redraw();
  }

  function record(line, options) {
    const before = held;
    const onRefused = () => {
      if (!held && before && alike(before.turn, turnIn(shown, before.value))) set(before.value);
    };
    hold(null);
    enter(line, { ...options, onRefused, onOfferTaken: () => hold(null) });
  }

  onShow(({ fromElsewhere }) => {
    if (!held || alike(held.turn, turnIn(expected(), held.value))) return;
    const wasEmpty = held.value.figures?.length === 0; // Only a name had been chosen.
    hold(null);
    if (wasEmpty) return;
    if (fromElsewhere) sayItMovedOn(`the ${name} that were half entered`);
    else tell([{ text: `The ${name} that were half entered have been cleared.` }]);
  });
  return { set, record, value: () => held?.value };
}

/** @param {import("./types.js").View} view */
export const thisDeal = ({ due, board }) => [due?.round, due?.misdeals, board.entering];
