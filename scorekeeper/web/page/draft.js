// An entry being made. It belongs to the turn that was on the keys at its first tap.

import { remembered } from "./dom.js";
import { tell } from "./news.js";
import { ask, sayItMovedOn } from "./notice.js";
import { enter, expected } from "./outbox.js";
import { alike, markNoticed, missedBy, onShow, redraw, shown } from "./view.js";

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
    hold(value && { value, turn: turnIn(expected(), value), begun: held?.begun ?? Date.now() });
    redraw();
  }

  // `touches` picks out what would have changed if somebody else had just made the same entry.
  function record(line, { touches = (view) => turnOf(view, held?.value), ...options }) {
    const before = held;
    const onRefused = () => {
      if (!held && before && alike(before.turn, turnIn(shown, before.value))) set(before.value);
    };
    unlessRepeated(options.words, touches, held?.begun, () => {
      hold(null);
      enter(line, { ...options, onRefused });
    });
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

// Two people who both keep score are seldom in step, so the later one is asked.
export function unlessRepeated(words, touches, begun, act) {
  const isTouched = ({ before, after }) =>
    before.game !== after.game || !alike(touches(before), touches(after));
  if (!missedBy(begun ?? Date.now()).some(isTouched)) return act();
  markNoticed();
  const { last_entry: entry, title } = shown.board;
  ask(
    `Somebody else has just changed the game. ${entry ?? title}`,
    [[`Record “${words}” as well`, act], ["Cancel"]],
    { about: `“${words}”` },
  );
}

export const thisDeal = ({ due, board }) => [due?.round, due?.misdeals, board.entering];
