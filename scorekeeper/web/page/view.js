// The game as the page shows it, and what other people have lately done to it.

// An entry begun this soon after somebody else's may be the same one over again.
const LATE_MS = 5000;
const MOST_KEPT = 20;

// `due` is the round in play, with those who are still to play in it.
export let shown = {};

let unnoticed = [];
const listeners = [];

export const onShow = (listener) => listeners.push(listener);

export const alike = (one, other) => JSON.stringify(one) === JSON.stringify(other);

export function show(latest, { fromElsewhere = false } = {}) {
  const before = shown;
  shown = { ...latest, due: latest.board?.upcoming[0] };
  const changed = "game" in before && !alike(position(before), position(shown));
  if (fromElsewhere && changed && before.game && shown.game) {
    unnoticed = [...unnoticed.slice(-MOST_KEPT), { before, after: shown, at: Date.now() }];
  }
  const otherGame = changed && before.game !== shown.game;
  for (const listener of listeners) listener({ changed, otherGame, fromElsewhere });
}

export const redraw = () => show(shown);

// Changes from elsewhere that somebody who began an entry at this time may have missed.
export const missedBy = (begun) => unnoticed.filter(({ at }) => at > begun - LATE_MS);

export function markNoticed() {
  unnoticed = [];
}

// All that the server needs to tell whether an entry still means what it did. A rename changes
// the names without adding a revision.
export const position = ({ game, revision, board }) => ({ game, revision, names: board?.players });
