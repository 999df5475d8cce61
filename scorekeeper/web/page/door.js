// The way to a scorekeeper that serves this page. The app for a phone alone has a door of its own.

const PATIENCE_MS = { GET: 3000, POST: 5000 };

export const isAlone = false;
export const isStarting = () => false;

// Resolves once the scorekeeper may be asked, with any state that can be shown meanwhile.
export const open = async () => null;

// Resolves with { status, tag, body }, whose status is 0 if there was no answer.
export async function send(method, route, { body = undefined, tag = "" } = {}) {
  const stop = new AbortController();
  const timer = setTimeout(() => stop.abort(), PATIENCE_MS[method]);
  const headers = body ? { "Content-Type": "application/json" } : { "If-None-Match": tag };
  try {
    const request = { method, headers, body: JSON.stringify(body), signal: stop.signal };
    const response = await fetch(route, request);
    const isJson = response.headers.get("Content-Type") === "application/json";
    const answer = isJson ? await response.json() : null;
    return { status: response.status, tag: response.headers.get("ETag"), body: answer };
  } catch {
    return { status: 0, body: null };
  } finally {
    clearTimeout(timer);
  }
}
