// Talking to the scorekeeper. Asking again and again needs no mending after a sleep or a restart.

const POLL_MS = 400;
const FRESH_MS = 2000;
const PATIENCE_MS = { state: 3000, entries: 12000 };

const OUT_OF_DATE = "Out of date. Trying to reach the scorekeeper…";
const LINK_GONE = "Out of date. This link is no longer in use: ask for a new one.";
const NO_ANSWER = "No answer, so this may not be saved. Check the last entry before you try again.";

export function connect({ onState, onTrouble }) {
  let tag = "";
  let heardAt = Date.now();
  let trouble = null;
  let writes = 0; // odd while an entry is on its way

  const ask = (route, options) =>
    fetch(route, { ...options, signal: AbortSignal.timeout(PATIENCE_MS[route]) });

  const report = () => onTrouble(trouble ?? (Date.now() - heardAt > FRESH_MS ? OUT_OF_DATE : null));

  async function poll() {
    const writesBefore = writes;
    let shown = null;
    try {
      const response = await ask("state", { headers: { "If-None-Match": tag } });
      const body = response.ok ? await response.json() : null;
      // An answer that crossed with an entry may be from before it.
      if (body && writes === writesBefore && writes % 2 === 0) {
        [shown, tag] = [body, response.headers.get("ETag")];
      }
      heardAt = Date.now();
      trouble = response.status === 404 ? LINK_GONE : response.status < 400 ? null : OUT_OF_DATE;
    } catch {
      trouble = OUT_OF_DATE;
    }
    setTimeout(poll, POLL_MS);
    report();
    if (shown) onState(shown);
  }

  async function send(entry, { game, revision }) {
    writes += 1;
    try {
      const response = await ask("entries", {
        method: "POST",
        headers: { "Content-Type": "application/json" },
        body: JSON.stringify({ entry, game, revision }),
      });
      const answer = { ...(await response.json()), againstTheRules: response.status === 422 };
      if (response.ok) tag = response.headers.get("ETag");
      return answer;
    } catch {
      return { error: NO_ANSWER };
    } finally {
      writes += 1;
    }
  }

  poll();
  setInterval(report, POLL_MS);
  document.addEventListener("visibilitychange", report);
  return send;
}
