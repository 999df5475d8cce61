// Taps that can't be meant: the second of a double tap, and any made while an entry is on its way.

import { justDisplaced, NOTICING_MS, onShow } from "./view.js";

export const DOUBLE_TAP_MS = 800;
const FINGER_PX = 30;

let last = { x: 0, y: 0 };
let echo = { x: 0, y: 0, until: 0 };
let heldUntil = 0;

// Call this when a tap has changed what is under the finger.
export function ignoreItsEcho() {
  echo = { ...last, until: Date.now() + DOUBLE_TAP_MS };
  showWhetherReadyIn(DOUBLE_TAP_MS);
}

export function ignoreAllFor(milliseconds) {
  heldUntil = Date.now() + milliseconds;
  showWhetherReadyIn(milliseconds);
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

function guard(event) {
  // A field can always be typed in, and the typed line waits its turn by itself.
  if (event.target.closest("input, select, #typed")) return;
  const [tap, now] = [placeOf(event), Date.now()];
  const isEcho = now < echo.until && Math.hypot(tap.x - echo.x, tap.y - echo.y) < FINGER_PX;
  if (isEcho || now < heldUntil) {
    event.preventDefault();
    event.stopPropagation();
  } else {
    last = tap;
  }
}

document.addEventListener("click", guard, true);
onShow(() => showWhetherReadyIn(NOTICING_MS));
