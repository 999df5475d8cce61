// Talking to the scorekeeper. Asking again and again carries on after a sleep or a restart.

const POLL_MS = 400;
const FRESH_MS = 2000;
const PATIENCE_MS = { GET: 3000, POST: 5000 };

export const UNREACHABLE = "The scorekeeper can't be reached just now. Try again.";

let tag = "";
let writes = 0; // odd while something is being saved

async function ask(route, options = {}) {
  const request = { method: "GET", ...options };
  const stop = new AbortController();
  const timer = setTimeout(() => stop.abort(), PATIENCE_MS[request.method]);
  try {
    const response = await fetch(route, { ...request, signal: stop.signal });
    const isJson = response.headers.get("Content-Type") === "application/json";
    const body = isJson ? await response.json() : null;
    return { status: response.status, tag: response.headers.get("ETag"), body };
  } catch {
    return { status: 0, body: null };
  } finally {
    clearTimeout(timer);
  }
}

const pause = () => new Promise((resolve) => setTimeout(resolve, POLL_MS));

// Until the link stops working.
export async function follow({ onState, onTouch }) {
  let heardAt = Date.now();
  const report = () => onTouch(Date.now() - heardAt < FRESH_MS);
  const reporting = setInterval(report, POLL_MS);
  document.addEventListener("visibilitychange", report);
  for (;;) {
    const writesBefore = writes;
    const answer = await ask("state", { headers: { "If-None-Match": tag } });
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

export const get = async (route) => (await ask(route)).body;

// Sent until it is answered, or too late. The id in it keeps it from being recorded twice.
export async function post(route, body, until = Number.POSITIVE_INFINITY) {
  const request = {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
  };
  writes += 1;
  let answer = {};
  while (Date.now() < until) {
    answer = await ask(route, request);
    if (answer.body || answer.status === 404) break;
    await pause();
  }
  writes += 1;
  tag = answer.tag ?? "";
  return answer;
}
