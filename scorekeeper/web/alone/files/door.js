// The way to a scorekeeper that runs in this browser. It takes the place of the served page's door.

import { button, byId, html, remembered, setText } from "./dom.js";

const LOCK = `red-dog ${new URL(".", location.href).pathname}`;
const HANDOVER_MS = 1000; // A page that is being reloaded may hold the lock for a moment more.

const NEEDS_HTTPS = "This app needs an https:// address, and a browser of 2023 or later.";
const OTHER_TAB = "The score is being kept in another tab.";
const COULD_NOT_LOAD = "The app could not start. Open it again with a connection.";
const NOT_OFFLINE = "This browser has not kept the app, so it will need a connection to start.";
const MAY_BE_CLEARED =
  "A browser may clear the games of a site that you have not opened for a while. " +
  "Before your first game, add this to the Home Screen and open it from there. " +
  "Now and then, choose Save a copy.";

export const isAlone = true;
export const isStarting = () => false;

let workerStarts = null;
const worker = new Promise((resolve) => {
  workerStarts = resolve;
});

const never = () => new Promise(() => {});

const next = (target, event) =>
  new Promise((resolve) => target.addEventListener(event, resolve, { once: true }));

// Resolves once the scorekeeper may be asked, with the last state that it gave.
export async function open() {
  if (!navigator.locks) return stopWith(NEEDS_HTTPS);
  await keepScoreHere().catch(() => {}); // Where storage is forbidden, the worker will say so.
  const registration = await navigator.serviceWorker?.getRegistration(".").catch(() => null);
  if (registration?.waiting && navigator.serviceWorker.controller) {
    registration.waiting.postMessage("take over");
    await next(navigator.serviceWorker, "controllerchange");
    location.reload();
    await never();
  }
  startWorker();
  return remembered("state");
}

function stopWith(words, ...keys) {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  byId("stopped")?.remove();
  const parts = [html("h1", {}, "Red Dog"), html("p", { role: "status" }, words), ...keys];
  document.body.append(html("main", { id: "stopped", class: "felt" }, parts));
  document.body.className = "stopped";
  return never();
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
  const isKept = await keepTheApp().catch(() => false);
  const started = new Worker("worker.js", { type: "module" });
  started.addEventListener("error", () => stopWith(COULD_NOT_LOAD));
  workerStarts(started);
  if (!isKept) advise(NOT_OFFLINE);
  if (!((await navigator.storage?.persist?.().catch(() => false)) || remembered("advised"))) {
    advise(MAY_BE_CLEARED);
    document.addEventListener("click", () => remembered("advised", true), { once: true });
  }
}

const advise = (words) => byId("waiting").append(html("p", { class: "advice" }, words));

// Resolves with whether the app is kept for use offline. The first time, that takes a while.
async function keepTheApp() {
  const { serviceWorker } = navigator;
  const registering = serviceWorker.register("service-worker.js");
  if (serviceWorker.controller) {
    registering.then((each) => each.update()).catch(() => {}); // There may be no network.
    return true;
  }
  const { installing, active } = await registering;
  if (!installing) return Boolean(active);
  while (!["activated", "redundant"].includes(installing.state))
    await next(installing, "statechange");
  return installing.state === "activated";
}

// Resolves with { status, tag, body }, however long that takes.
export async function send(method, address, { body = {}, tag = "" } = {}) {
  const [route, search] = address.split(/\?(.*)/);
  const request = {
    method,
    route,
    query: Object.fromEntries(new URLSearchParams(search)),
    body,
    tag,
  };
  const { port1, port2 } = new MessageChannel();
  const running = await worker;
  running.postMessage({ request, isKept: Boolean(navigator.serviceWorker?.controller) }, [port2]);
  port1.start();
  const { data: answer } = await next(port1, "message");
  port1.close();
  if (answer.status === 503 && route === "state") return stopWith(answer.body.error);
  if (answer.tag && answer.body) remembered("state", answer.body.game ? answer.body : null);
  return answer;
}
