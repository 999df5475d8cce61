// Every change goes out through here, one at a time, and ends as news or as a refusal.

import { post } from "./connection.js";
import { byId, remembered } from "./dom.js";
import { dismiss, interrupt, refuse, tell } from "./notice.js";
import { ignoreAllFor, ignoreItsEcho, stopIgnoring } from "./taps.js";
import { position, show, shown } from "./view.js";

const STILL_WANTED_MS = 5 * 60_000;
const SLOW_MS = 1500;
const SLOW =
  "No answer yet. This is being sent again until there is one, and will count only once.";

// Whether it was saved, once that is known.
export let lastSent = Promise.resolve(true);
export let isSending = false;

// `seen` is the view that the line was meant for.
export const enter = (entry, seen, options) =>
  send("entries", { entry, ...position(seen) }, options);

export function send(route, body, { onSaved, onRefused = offerAdvice } = {}) {
  isSending = true;
  ignoreAllFor(Number.POSITIVE_INFINITY);
  const request = { id: crypto.getRandomValues(new Uint32Array(4)).join("-"), ...body };
  remembered("unanswered", { route, request, at: Date.now() });
  lastSent = settle(route, request, onSaved, onRefused);
  return lastSent;
}

// For when the page was closed or reloaded before an answer came.
export function settleTheUnanswered() {
  const { route, request, at } = remembered("unanswered") ?? {};
  remembered("unanswered", null);
  if (Date.now() - at < STILL_WANTED_MS) send(route, request);
  else if (route) refuse("The last change from this phone had no answer. Check the sheet for it.");
}

async function settle(route, body, onSaved, onRefused) {
  const slow = setTimeout(() => refuse(SLOW, []), SLOW_MS);
  const { status, body: answer } = await post(route, body);
  clearTimeout(slow);
  remembered("unanswered", null);
  isSending = false;
  dismiss();
  const tapsWereLost = stopIgnoring();
  ignoreItsEcho();
  if (status === 200) {
    onSaved?.();
    const overtaken = answer.game === shown.game && answer.revision > shown.revision + 1;
    show(answer, { fromElsewhere: overtaken });
    tell(answer.said.filter((line) => !isInView(line)));
    if (tapsWereLost) interrupt("That is saved, but taps made while it was on its way were not.");
  } else if (answer) {
    onRefused(answer.refusal ?? { reason: answer.error, advice: [] }, status);
  }
  return status === 200;
}

export function offerAdvice({ reason, advice }, _, onSaved) {
  const seen = shown;
  const offers = advice.map(({ purpose, line, effect }) => [
    `${purpose}: ${line}${effect && `, which ${effect}`}`,
    () => enter(line, seen, { onSaved }),
  ]);
  refuse(reason, [...offers, [offers.length ? "Cancel" : "OK"]]);
}

function isInView({ text, tone }) {
  const { remarks = [], claim } = shown.board ?? {};
  const onTheFelt =
    ["match", "miss"].includes(tone) || remarks.includes(text) || text.startsWith(claim?.verdict);
  return onTheFelt && byId("claim").getBoundingClientRect().top >= 0;
}
