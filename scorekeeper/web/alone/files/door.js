// The way to a scorekeeper that runs in this browser. It takes the place of the served page's door.

import { button, byId, html, remembered, setText } from "./dom.js";
import { tell } from "./news.js";
import { ask } from "./notice.js";
import { askWorker, keepTheApp, useAnyNewVersion, wholeCache } from "./offline.js";

const LOCK = `red-dog ${new URL(".", location.href).pathname}`;
const HANDOVER_MS = 1000; // A page that is being reloaded may hold the lock for a moment more.
const PATIENCE_MS = 20_000;

const NEEDS_HTTPS = "This app needs an https:// address, and a browser of 2023 or later.";
const OTHER_TAB = "The score is being kept in another tab.";
const COULD_NOT_LOAD = "The app could not start. It needs a connection the first time.";
const IS_SLOW =
  "This is taking a long time. The first start is a large download, so it may only be the signal.";
const NOT_OFFLINE = "This browser has not kept the app, so it will need a connection to start.";
const MAY_BE_CLEARED =
  "A browser may clear the games of a site that you have not opened for a while. " +
  "Before your first game, add this to the Home Screen and open it from there. " +
  "Now and then, choose Save a copy.";

export const isAlone = true;

let hasAnswered = false;
export const isStarting = () => !hasAnswered;

let workerStarts = null;
const worker = new Promise((resolve) => {
  workerStarts = resolve;
});

const never = () => new Promise(() => {});

// Resolves once the scorekeeper may be asked, with the last state that it gave.
export async function open() {
  if (!navigator.locks) return stopWith(NEEDS_HTTPS);
  // Where storage is forbidden, the worker will say so.
  await patiently(
    keepScoreHere()
      .catch(() => {})
      .then(useAnyNewVersion),
  );
  startWorker();
  return remembered("state");
}

// Shows only a reason and a key, and returns a function that takes them away again.
// An app on the Home Screen has no reload button of its own.
function coverWith(words, key = button({ class: "main" }, () => location.reload(), "Try again")) {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  const parts = [html("h1", {}, "Red Dog"), html("p", { role: "status" }, words), key];
  const cover = html("main", { id: "stopped", class: "felt" }, parts);
  byId("stopped")?.remove();
  document.body.append(cover);
  document.body.className = "stopped";
  return () => {
    if (cover.isConnected) document.body.className = "";
    cover.remove();
  };
}

function stopWith(words, key) {
  coverWith(words, key);
  return never();
}

// Resolves as the promise does. If that takes long, it says so until then.
async function patiently(promise) {
  let uncover;
  const timer = setTimeout(() => {
    if (!byId("stopped")) uncover = coverWith(IS_SLOW);
  }, PATIENCE_MS);
  const result = await promise;
  clearTimeout(timer);
  uncover?.();
  return result;
}

// One tab keeps the score at a time. Another can take over, and then this one stops.
function keepScoreHere() {
  const takeOver = () => navigator.locks.request(LOCK, { steal: true }, () => location.reload());
  const standBack = () => stopWith(OTHER_TAB, button({ class: "main" }, takeOver, "Keep it here"));
  return new Promise((resolve, reject) => {
    let isStandingBack = false;
    const timer = setTimeout(() => {
      isStandingBack = true;
      standBack();
    }, HANDOVER_MS);
    function hold() {
      clearTimeout(timer);
      if (isStandingBack) return location.reload();
      resolve(null);
      return never();
    }
    navigator.locks.request(LOCK, hold).catch(async (error) => {
      clearTimeout(timer);
      if (error.name !== "AbortError") return reject(error);
      standBack();
      (await worker).terminate();
    });
  });
}

async function startWorker() {
  setText("waiting-for", "Getting ready…");
  await keepTheApp().catch(() => {});
  const started = new Worker("worker.js", { type: "module" });
  started.addEventListener("error", () => stopWith(COULD_NOT_LOAD));
  started.postMessage({ touchPoints: navigator.maxTouchPoints });
  workerStarts(started);

  if (!((await navigator.storage?.persist?.().catch(() => false)) || remembered("advised"))) {
    advise(MAY_BE_CLEARED);
    document.addEventListener("click", () => remembered("advised", true), { once: true });
  }
}

const advise = (words) => byId("waiting").append(html("p", { class: "advice" }, words));

async function getReadyForNoSignal() {
  const cacheName = await wholeCache();
  if (cacheName) (await worker).postMessage({ cacheName });
  else tell([{ text: NOT_OFFLINE, tone: "warning" }]);
}

document.addEventListener("visibilitychange", () => {
  if (hasAnswered && !document.hidden) getReadyForNoSignal();
});

// Resolves with { status, tag, body }, however long that takes.
export async function send(method, address, { body = {}, tag = "" } = {}) {
  const [route, search] = address.split(/\?(.*)/);
  const query = Object.fromEntries(new URLSearchParams(search));
  const request = { method, route, query, body, tag };
  const answer = await patiently(worker.then((running) => askWorker(running, { request })));
  if (answer.status === 503 && route === "state") return stopWith(answer.body.error);

  if (!hasAnswered || answer.notice) getReadyForNoSignal();
  hasAnswered = true;
  if (answer.notice) ask(answer.notice);
  if (answer.tag && answer.body) remembered("state", answer.body.game ? answer.body : null);
  return answer;
}
