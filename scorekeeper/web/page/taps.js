// Which taps count. Any that does not is shown, with the reason.

import { dropHints, tell } from "./news.js";

const BOUNCE_MS = 120; // No finger taps twice this fast on purpose.
const DOUBLE_TAP_MS = 350; // for a key whose second tap would score or bid for the next player
const SEEING_MS = 600;
const FINGER_PX = 30;
const BOUNCED = "Two taps came at once, and counted as one.";
const CHANGED = "That tap did not count, because the keys had just changed.";

let last = { at: Number.NEGATIVE_INFINITY };

function guard(event) {
  const { detail, clientX: x, clientY: y, timeStamp: at, target } = event;
  const key = target.closest("button");
  if (!key || key.matches("#typed *, .adding *")) return; // These empty their own box.
  // A key press has no place.
  const isAgain = detail ? Math.hypot(x - last.x, y - last.y) < FINGER_PX : key === last.key;
  const isNew = () => detail && !last.key.contains(document.elementFromPoint(last.x, last.y));
  const since = isAgain ? at - last.at : Number.POSITIVE_INFINITY;
  const ignore = (why) => {
    event.preventDefault();
    event.stopPropagation();
    if (why) tell([{ text: why, tone: "hint" }]);
  };

  if (since < SEEING_MS && isNew()) return ignore(CHANGED);
  const bounce = key.matches(".for-one") ? DOUBLE_TAP_MS : BOUNCE_MS;
  if (since < bounce && key === last.key && !key.matches(".repeats")) return ignore(BOUNCED);
  last = { x, y, at, key };
  dropHints();
  if (key.getAttribute("aria-disabled") === "true") ignore(key.dataset.why);
}

document.addEventListener("click", guard, true);
