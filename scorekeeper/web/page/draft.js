// An entry being made. It belongs to the turn that was on show at its first tap.

import { interrupt } from "./notice.js";
import { enter } from "./sending.js";
import { justDisplaced, onShow, shown } from "./view.js";

const GONE = "Not recorded: the game moved on while you were entering that. Look again.";

// `turnOf` picks from a view all that the entry depends on, and `clear` wipes its keys.
export function makeDraft(turnOf, clear = () => {}) {
  const turnIn = (view) => JSON.stringify(view.game && [view.game, turnOf(view)]);
  let turn = null;

  function drop() {
    turn = null;
    clear();
  }

  function lose() {
    interrupt(GONE);
    drop();
  }

  // Call it before each tap takes effect. It says whether the tap may.
  function touch() {
    if (turn !== null) return true;
    turn = turnIn(shown);
    if (justDisplaced().some((view) => turnIn(view) !== turn)) lose();
    return turn !== null;
  }

  const record = (line, onRefused) => enter(line, shown, { onSaved: drop, onRefused });

  // For a key that is a whole entry.
  function atOnce(act) {
    if (!touch()) return;
    drop();
    act();
  }

  onShow(({ otherGame, fromElsewhere }) => {
    if (turn === null || turn === turnIn(shown)) return;
    if (otherGame && !fromElsewhere) drop();
    else lose();
  });
  return { touch, drop, record, atOnce };
}

// What the usual kinds of draft depend on.

export const thisDeal = ({ state, board }) => [state.round, board.misdeals, board.refereed];

export const nextTurn = (view) => [thisDeal(view), view.state.next];

export const restOfRound = (view) => [
  thisDeal(view),
  [...view.board.waiting].sort(),
  view.board.best_turn,
];

export const wholeGame = ({ revision }) => revision;
