// Which taps count, by when and where they land. It touches no page or clock of its own.

const DOUBLE_TAP_MS = 350;
const SEEING_MS = 600;
const NOTICING_MS = 1500;
const FINGER_PX = 30;

export const BOUNCED = "Two taps came at once, and counted as one.";
export const CHANGED = "That tap did not count, because the keys had just changed.";

// Whether a tap may have been meant for the keys as they were before another phone changed them.
export const cameTooSoonAfter = (changedAt, at) => at - changedAt < NOTICING_MS;

// Returns a function that is given each tap, and returns why it does not count, or nothing.
// A tap is { key, at, x, y, repeats }, with no x or y from a keyboard. A key that `repeats`, such
// as a digit, may be tapped as fast as a finger likes. `hasMoved` says if a key has left its place.
export function makeTapJudge(hasMoved) {
  let last = null;
  return (tap) => {
    const hasAPlace = tap.x !== undefined;
    const isAgain =
      last &&
      (hasAPlace ? Math.hypot(tap.x - last.x, tap.y - last.y) < FINGER_PX : tap.key === last.key);
    const since = isAgain ? tap.at - last.at : Number.POSITIVE_INFINITY;
    if (since < SEEING_MS && hasAPlace && hasMoved(last)) return CHANGED;
    const isDouble = since < DOUBLE_TAP_MS && tap.key === last.key && !tap.repeats;
    last = tap;
    return isDouble ? BOUNCED : undefined;
  };
}
