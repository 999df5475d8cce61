// Taps that can't be meant: the second of a double tap, and any made while an entry is on its way.

import { justDisplaced, NOTICING_MS, onShow } from "./view.js";

const DOUBLE_TAP_MS = 800;
const FINGER_PX = 30;

let last = { x: 0, y: 0 };
let echo = { x: 0, y: 0, until: 0 };
let heldUntil = 0;
let lost = 0;

// Call this when a tap has changed what is under the finger.
export function ignoreItsEcho(milliseconds = DOUBLE_TAP_MS) {
  echo = { ...last, until: Date.now() + milliseconds };
  showWhetherReadyIn(milliseconds);
}

export function ignoreAllFor(milliseconds) {
  [heldUntil, lost] = [Date.now() + milliseconds, 0];
  showWhetherReadyIn(milliseconds);
}

// Says whether any tap was ignored that was more than an echo.
export function stopIgnoring() {
  heldUntil = 0;
  return lost > 0;
}

function showWhetherReadyIn(milliseconds) {
  showWhetherReady();
  if (Number.isFinite(milliseconds)) setTimeout(showWhetherReady, milliseconds + 20);
}

function showWhetherReady() {
  const waiting = Date.now() < Math.max(heldUntil, echo.until) || justDisplaced().length > 0;
  for (const each of document.querySelectorAll(".guarded")) {
    each.setAttribute("aria-disabled", waiting);
  }
}

function placeOf({ detail, clientX, clientY, target }) {
  const { left, top } = target.getBoundingClientRect();
  return detail ? { x: clientX, y: clientY } : { x: left, y: top }; // A key press has no place.
}

const isNear = (one, other) => Math.hypot(one.x - other.x, one.y - other.y) < FINGER_PX;

function guard(event) {
  const [tap, now] = [placeOf(event), Date.now()];
  const isEcho = now < echo.until && isNear(tap, echo);
  // A field can always be typed in, and the typed line waits its turn by itself.
  if (!(isEcho || now < heldUntil) || event.target.closest("input, select, #typed")) {
    last = tap;
    return;
  }
  event.preventDefault();
  event.stopPropagation();
  if (!isNear(tap, last) && event.target.closest("#controls")) lost += 1;
}

document.addEventListener("click", guard, true);
onShow(() => showWhetherReadyIn(NOTICING_MS));
