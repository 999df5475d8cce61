// The game as the page shows it.

// `due` is the round in play, with those who are still to play in it.
/** @type {import("./types.js").View} */
export let shown = {};

const listeners = [];

export const onShow = (listener) => listeners.push(listener);

export const alike = (one, other) => JSON.stringify(one) === JSON.stringify(other);

export function show(latest, { fromElsewhere = false } = {}) {
  const before = shown;
  shown = { ...latest, due: latest.board?.upcoming[0] };
  const changed = "game" in before && !alike(position(before), position(shown));
  const otherGame = changed && before.game !== shown.game;
  for (const listener of listeners) listener({ changed, otherGame, fromElsewhere });
}

export const redraw = () => show(shown);

// All that the server needs to tell whether an entry still means what it did. A rename changes
// the names without adding a revision.
/** @param {import("./types.js").View} view */
export const position = ({ game, revision, board }) => ({ game, revision, names: board?.players });
