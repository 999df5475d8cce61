// The box for any entry. What a line depends on is known only to the server, so it decides
// whether the line still means what it did when it was begun.

import { byId, remembered } from "./dom.js";
import { enter, isSending } from "./outbox.js";
import { onShow, shown } from "./view.js";

const box = byId("line");
let seen = null; // None while the lines before it are on their way.

function write(line) {
  if (box.value !== line) box.value = line;
  remembered("line", line);
  seen = line ? (seen ?? (isSending() || !shown.game ? null : shown)) : null;
}

box.addEventListener("input", () => write(box.value));

byId("typed").addEventListener("submit", (event) => {
  event.preventDefault();
  const line = box.value;
  const onRefused = () => box.value || write(line);
  if (!line.trim()) return;
  const meantFor = seen;
  write(""); // At once, so that typing can go on and Enter can't send it twice.
  enter(line, { typed: true, seen: meantFor, onRefused, onOfferTaken: () => write("") });
});

box.value = remembered("line") ?? "";
onShow(() => write(box.value));
