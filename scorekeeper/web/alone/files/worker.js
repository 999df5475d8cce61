// Runs the scorekeeper's own Python. A request is answered only once what it changed is saved.

import { Overtaken, openDatabase } from "./database.js";
import { compileForNextTime, startPython } from "./python.js";

const DATA = "/data";
const WRITES = 3; // the bits of open's flags that are set for writing

const NO_STORAGE =
  "This browser won't let the app keep games. Allow site data for it, or leave private browsing.";
const NO_PYTHON =
  "The app could not start. It needs a connection the first time, and a recent browser.";
const FULL = "Not saved: the phone's storage is full. Make some room, and try again.";
const OTHER_TAB = "Not saved: the score is being kept in another tab.";
const NOT_SAVED = "Not saved: the phone's storage did not answer. Try again.";
const FAULT = "Not saved: something went wrong in the app. The games are as they were.";
const CLEARED =
  "This browser has cleared the app's games. If you saved a copy, Open a copy brings them back.";

const refusal = (error) => ({ status: 503, body: { error } });

async function start(touchPoints) {
  const opening = openDatabase().then(async (database) => ({
    database,
    files: await database.load(),
  }));
  const [{ database, files }, python] = await Promise.all([
    opening.catch((cause) => Promise.reject(new Error(NO_STORAGE, { cause }))),
    startPython(touchPoints),
  ]);
  for (const file of files) put(python.FS, file);
  return { ...python, database, before: watch(python.FS) };
}

// Makes the data folder what is really stored.
async function startAfresh({ FS, ours, database, before }) {
  const files = await database.load();
  ours.empty_folder(DATA);
  for (const file of files) put(FS, file);
  before.clear();
}

const read = (FS, path) => ({
  path,
  bytes: FS.analyzePath(path).exists ? FS.readFile(path) : null,
});

function put(FS, { path, bytes }) {
  FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
  if (FS.analyzePath(path).exists) FS.unlink(path);
  if (bytes) FS.writeFile(path, bytes);
}

// Returns a map, which from now on gets each file as it was before it is first changed.
// Comparing times instead would miss two writes in a millisecond, and cost more with every game.
function watch(FS) {
  const before = new Map();
  const { open, rename, unlink } = FS;
  function note(path) {
    const isKept = String(path).startsWith(`${DATA}/`) && !/\.(lock|draft)$/.test(path);
    if (isKept && !before.has(path)) before.set(path, read(FS, path));
  }
  FS.open = (path, flags, mode) => {
    if (flags & WRITES) note(path);
    return open(path, flags, mode);
  };
  FS.rename = (from, to) => {
    note(from);
    note(to);
    return rename(from, to);
  };
  FS.unlink = (path) => {
    note(path);
    return unlink(path);
  };
  return before;
}

async function answer(request, { FS, ours, database, before }) {
  let isSaving = false;
  try {
    const answered = JSON.parse(ours.answer_in_json(DATA, JSON.stringify(request)));
    isSaving = true;
    if (before.size) await database.save([...before.keys()].map((path) => read(FS, path)));
    return answered;
  } catch (error) {
    console.error(error);
    for (const file of before.values()) put(FS, file);
    return refusal(isSaving ? whyNotSaved(error) : FAULT);
  } finally {
    before.clear();
  }
}

function whyNotSaved(error) {
  if (error instanceof Overtaken) return OTHER_TAB;
  return error?.name === "QuotaExceededError" ? FULL : NOT_SAVED;
}

async function reply(request, port) {
  try {
    const scorekeeper = await started;
    const wasCleared = await scorekeeper.database.wasCleared();
    if (wasCleared) await startAfresh(scorekeeper);
    port.postMessage({ ...(await answer(request, scorekeeper)), notice: wasCleared && CLEARED });
  } catch (error) {
    console.error(error);
    port.postMessage(refusal(error.message === NO_STORAGE ? NO_STORAGE : NO_PYTHON));
  }
}

let started;
let answering = Promise.resolve(); // One request at a time, in order.
let compiling = Promise.resolve();

self.onmessage = ({ data: { touchPoints, request, cacheName }, ports: [port] }) => {
  if (request) answering = answering.then(() => reply(request, port));
  else if (cacheName)
    compiling = compiling
      .then(async () => compileForNextTime(await started, cacheName))
      .catch(console.error);
  else started = start(touchPoints);
};
