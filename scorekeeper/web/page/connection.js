// Talking to the scorekeeper. Asking again and again carries on after a sleep or a restart.

import { isAlone, open, send } from "./door.js";

const POLL_MS = isAlone ? 30_000 : 400; // On a phone alone, only the night can move on by itself.
const FRESH_MS = 2000;

export const UNREACHABLE = "The scorekeeper can't be reached just now. Try again.";

let tag = "";
let writes = 0; // odd while something is being saved

// A phone that is unlocked looks again at once.
const pause = () =>
  new Promise((resolve) => {
    function wake() {
      clearTimeout(timer);
      document.removeEventListener("visibilitychange", wake);
      resolve(null);
    }
    const timer = setTimeout(wake, POLL_MS);
    document.addEventListener("visibilitychange", wake);
  });

// Until the link stops working.
export async function follow({ onState, onTouch }) {
  const lastSeen = await open();
  if (lastSeen) onState(lastSeen);
  let heardAt = Date.now();
  const report = () => onTouch(isAlone || Date.now() - heardAt < FRESH_MS);
  const reporting = setInterval(report, POLL_MS);
  document.addEventListener("visibilitychange", report);
  for (;;) {
    const writesBefore = writes;
    const answer = await send("GET", "state", { tag });
    if (answer.status === 404) break;
    if (answer.status === 200 || answer.status === 304) heardAt = Date.now();
    // An answer that crossed with an entry may be from before it.
    if (answer.status === 200 && writes === writesBefore && writes % 2 === 0) {
      tag = answer.tag;
      onState(answer.body);
    }
    await pause();
  }
  clearInterval(reporting);
  document.removeEventListener("visibilitychange", report);
}

export const get = async (route) => (await send("GET", route)).body;

export async function getWhenAnswered(route) {
  for (;;) {
    const { status, body } = await send("GET", route);
    if (status === 200) return body;
    await pause();
  }
}

// Sent until it is answered, or too late. The id in it keeps it from being recorded twice.
export async function post(route, body, until = Number.POSITIVE_INFINITY) {
  writes += 1;
  let answer = {};
  while (Date.now() < until) {
    answer = await send("POST", route, { body });
    if (answer.body || answer.status === 404) break;
    await pause();
  }
  writes += 1;
  tag = answer.tag ?? "";
  return answer;
}
