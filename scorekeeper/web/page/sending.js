// Every change goes out through here, one at a time, and ends as news or as a refusal.

import { post } from "./connection.js";
import { byId } from "./dom.js";
import { dismiss, refuse, tell } from "./notice.js";
import { ignoreAllFor, ignoreItsEcho } from "./taps.js";
import { position, show, shown } from "./view.js";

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
  lastSent = settle(route, body, onSaved, onRefused);
  return lastSent;
}

async function settle(route, body, onSaved, onRefused) {
  const slow = setTimeout(() => refuse(SLOW, []), SLOW_MS);
  const { status, body: answer } = await post(route, body);
  clearTimeout(slow);
  isSending = false;
  dismiss();
  ignoreAllFor(0);
  ignoreItsEcho();
  if (status === 200) {
    onSaved?.();
    const overtaken = answer.game === shown.game && answer.revision > shown.revision + 1;
    show(answer, { fromElsewhere: overtaken });
    tell(answer.said.filter((line) => !isInView(line)));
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
