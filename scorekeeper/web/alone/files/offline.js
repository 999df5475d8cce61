// The page's side of keeping the app on the phone, so that it starts with no signal.

const SCRIPT = new URL("service-worker.js", location.href).href;
const TAKEOVER_MS = 3000;

const { serviceWorker } = navigator;

export const next = (target, event) =>
  new Promise((resolve) => target.addEventListener(event, resolve, { once: true }));

// Resolves with the answer to a message to a worker of either kind.
export async function askWorker(worker, message) {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(message, [port2]);
  port1.start();
  const { data } = await next(port1, "message");
  port1.close();
  return data;
}

// A site higher up on the host may have a service worker too, which is none of our business.
const isOurs = (worker) => worker?.scriptURL === SCRIPT;

// If a new version has been fetched, the page is loaded again from it.
export async function useAnyNewVersion() {
  const { waiting } = (await serviceWorker?.getRegistration(".").catch(() => null)) ?? {};
  if (!(isOurs(waiting) && isOurs(serviceWorker.controller))) return;
  next(serviceWorker, "controllerchange").then(() => location.reload());
  waiting.postMessage("take over");
  await new Promise((resolve) => setTimeout(resolve, TAKEOVER_MS));
}

// Resolves once the app has been fetched, or has failed to be. The first time, that takes a while.
export async function keepTheApp() {
  const registering = serviceWorker.register(SCRIPT);
  if (isOurs(serviceWorker.controller)) {
    registering.then((each) => each.update()).catch(() => {}); // There may be no network.
    return;
  }
  const { installing } = await registering;
  while (installing && !["activated", "redundant"].includes(installing.state))
    await next(installing, "statechange");
}

// Resolves with the name of the cache that has the whole app, or with nothing if none has.
export async function wholeCache() {
  const { active } = (await serviceWorker?.getRegistration(".").catch(() => null)) ?? {};
  return isOurs(active) ? askWorker(active, "refill") : null;
}
