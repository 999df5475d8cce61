// A tap that does not count is stopped here, and the reason is shown.

import { dropHints, tell } from "./news.js";
import { makeTapJudge } from "./tap-rules.js";

const whyItDoesNotCount = makeTapJudge(
  ({ key, x, y }) => !key.contains(document.elementFromPoint(x, y)),
);

function guard(event) {
  const { detail, clientX: x, clientY: y, timeStamp: at, target } = event;
  const key = target.closest("button");
  if (!key || key.matches("#typed *, .adding *")) return; // These empty their own box.

  const tap = { key, at, repeats: key.matches(".repeats"), ...(detail ? { x, y } : {}) };
  const tooQuick = whyItDoesNotCount(tap);
  if (!tooQuick) dropHints();
  if (!tooQuick && key.getAttribute("aria-disabled") !== "true") return;
  event.preventDefault();
  event.stopPropagation();
  const why = tooQuick ?? key.dataset.why;
  if (why) tell([{ text: why, tone: "hint" }]);
}

document.addEventListener("click", guard, true);
