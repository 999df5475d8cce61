import assert from "node:assert/strict";
import { test } from "node:test";

import {
  BOUNCED,
  CHANGED,
  cameTooSoonAfter,
  makeTapJudge,
} from "../../../scorekeeper/web/page/tap-rules.js";

function verdicts(taps, hasMoved = false) {
  const judge = makeTapJudge(() => hasMoved);
  return taps.map((tap) => judge({ key: "No match", x: 50, y: 50, ...tap }));
}

test("a run of quick taps counts once", () => {
  const taps = [0, 200, 400, 800].map((at) => ({ at }));
  assert.deepEqual(verdicts(taps), [undefined, BOUNCED, BOUNCED, undefined]);
});

test("so does a key that is held down on a keyboard", () => {
  const taps = [0, 30].map((at) => ({ at, x: undefined, y: undefined }));
  assert.deepEqual(verdicts(taps), [undefined, BOUNCED]);
});

test("a digit, or another key, can be tapped at once", () => {
  const taps = [{ at: 0 }, { at: 90, repeats: true }, { at: 180, key: "Match" }];
  assert.deepEqual(verdicts(taps), [undefined, undefined, undefined]);
});

test("a key that has just come under the finger does not count", () => {
  const taps = [{ at: 0 }, { at: 500, key: "Rematch" }, { at: 700, key: "Rematch" }];
  assert.deepEqual(verdicts(taps, true), [undefined, CHANGED, undefined]);
});

test("keys that another phone changed are in doubt for a second and a half", () => {
  assert.deepEqual([cameTooSoonAfter(0, 1400), cameTooSoonAfter(0, 1600)], [true, false]);
});
