// Runs the scorekeeper's own Python. A request is answered only once what it changed is saved.

import { openDatabase } from "./database.js";
import { loadPyodide } from "./pyodide/pyodide.mjs";

const DATA = "/data";
const ARCHIVES = ["pyodide/python_stdlib.zip", "scorekeeper.zip"];
const WRITES = 3; // the bits of open's flags that are set for writing
const IDLE_MS = 20;

const NO_STORAGE =
  "This browser won't let the app keep games. Allow site data for it, or leave private browsing.";
const NO_PYTHON =
  "The app could not start. Open it again with a connection, or in a newer browser.";
const NOT_SAVED = "Not saved: the phone's storage is full or shut. Make some room, and try again.";
const FAULT = "Not saved: something went wrong in the app. The games are as they were.";

const refusal = (error) => ({ status: 503, body: { error } });

async function start() {
  const [{ files, save }, pyodide] = await Promise.all([
    openDatabase().catch((cause) => Promise.reject(new Error(NO_STORAGE, { cause }))),
    startPython(),
  ]);
  const ours = pyodide.pyimport("scorekeeper.web.alone.in_browser");
  for (const file of files) put(pyodide.FS, file);
  return { FS: pyodide.FS, ours, save, before: watch(pyodide.FS) };
}

async function startPython() {
  const [pyodide, code] = await Promise.all([loadPyodide(), bytesOf("scorekeeper.zip")]);
  pyodide.FS.writeFile("/scorekeeper.zip", code);
  pyodide.runPython("import sys; sys.path.append('/scorekeeper.zip')");
  return pyodide;
}

const bytesOf = async (url) => new Uint8Array(await (await fetch(url)).arrayBuffer());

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

async function answer(request, { FS, ours, save, before }) {
  let whyNot = FAULT;
  try {
    const answered = JSON.parse(ours.answer_in_json(DATA, JSON.stringify(request)));
    whyNot = NOT_SAVED;
    if (before.size) await save([...before.keys()].map((path) => read(FS, path)));
    return answered;
  } catch (error) {
    console.error(error);
    for (const file of before.values()) put(FS, file);
    return refusal(whyNot);
  } finally {
    before.clear();
  }
}

// Once for each version, between taps. The service worker keeps the result for later starts.
async function compileForNextTime({ FS, ours }) {
  for (const url of ARCHIVES) {
    const response = await fetch(url);
    if (response.headers.has("Compiled")) continue;
    FS.writeFile("/compiling.zip", new Uint8Array(await response.arrayBuffer()));
    for (const _ of ours.add_compiled_modules("/compiling.zip"))
      await new Promise((resolve) => setTimeout(resolve, IDLE_MS));
    await fetch(url, { method: "PUT", body: FS.readFile("/compiling.zip") });
    FS.unlink("/compiling.zip");
  }
}

const started = start();
let answering = started.catch(console.error); // One request at a time, in order.
let isFirst = true;

self.onmessage = ({ data: { request, isKept }, ports: [reply] }) => {
  answering = answering.then(async () => {
    try {
      const scorekeeper = await started;
      reply.postMessage(await answer(request, scorekeeper));
      if (isKept && isFirst) compileForNextTime(scorekeeper).catch(console.error);
      isFirst = false;
    } catch ({ message }) {
      reply.postMessage(refusal(message === NO_STORAGE ? NO_STORAGE : NO_PYTHON));
    }
  });
};
