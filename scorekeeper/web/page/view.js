// The game as the page shows it, and as it showed it a moment ago.

// How long it takes a person to notice that the page has changed under their hand.
export const NOTICING_MS = 1500;

export let shown = {};

let displaced = [];
const listeners = [];

export const onShow = (listener) => listeners.push(listener);

export function show(latest, { fromElsewhere }) {
  const before = shown;
  const differs = JSON.stringify(position(before)) !== JSON.stringify(position(latest));
  if (fromElsewhere && differs && before.game) displaced.push({ view: before, at: Date.now() });
  shown = latest;
  const [changed, otherGame] = [differs && "game" in before, before.game !== latest.game];
  for (const listener of listeners) listener({ changed, otherGame, fromElsewhere });
}

// Views that somebody else has only just replaced, oldest first. A tap may be meant for one.
export function justDisplaced() {
  displaced = displaced.filter(({ at }) => Date.now() - at < NOTICING_MS);
  return displaced.map(({ view }) => view);
}

// All that the server needs to tell whether an entry still means what it did. A rename changes
// the names without adding a revision.
export const position = ({ game, revision, board }) => ({ game, revision, names: board?.players });
