// The box for any entry. What a line depends on is known only to the server, so it decides
// whether the line still means what it did when it was begun.

import { byId } from "./dom.js";
import { enter, isSending, lastSent, offerAdvice } from "./sending.js";
import { justDisplaced, shown } from "./view.js";

const box = byId("line");
let begunAt = null; // the promise of a view, or of null if the line before it is refused
let queue = null; // the promise of whether the last line was saved

const viewNow = () => justDisplaced()[0] ?? shown;

function begin() {
  const before = queue ?? (isSending ? lastSent : null);
  return before ? before.then((saved) => (saved ? viewNow() : null)) : Promise.resolve(viewNow());
}

async function send(line, begun, earlier) {
  await earlier;
  const seen = await begun;
  while (isSending) await lastSent;
  const onSaved = () => {
    if (box.value === line) box.value = "";
  };
  const onRefused = (refusal, status) => offerAdvice(refusal, status, onSaved);
  const saved = seen !== null && (await enter(line, seen, { onRefused }));
  if (!saved && !box.value) box.value = line;
  return saved;
}

box.addEventListener("input", () => {
  begunAt = box.value ? (begunAt ?? begin()) : null;
});

byId("typed").addEventListener("submit", async (event) => {
  event.preventDefault();
  if (!box.value.trim()) return;
  // The box is cleared at once, so that typing can go on and Enter can't send it twice.
  const sent = send(box.value, begunAt ?? begin(), queue);
  [queue, box.value, begunAt] = [sent, "", null];
  await sent;
  if (queue === sent) queue = null;
});
