// A question, or word of what has not been done. It covers the keys, and takes the next tap.
// Each stays until it is answered, and any others wait behind it.

import { button, byId, html, remembered, setOn } from "./dom.js";
import { place } from "./news.js";
import { onShow } from "./view.js";

const READING_MS = 700; // A finger already on its way must not answer it unread.

const notice = byId("notice");
let waiting = []; // The first is on show.
let drawnAt = 0;

// A choice is [words, act]. A question that is `about` an entry lapses if the game changes under it.
// One that tells of a `loss` outlives a reload. Returns a function that withdraws it.
/**
 * @param {string | string[]} words
 * @param {any[][]} choices
 * @param {{ about?: string, loss?: boolean }} kind
 */
export function ask(words, choices = [["OK"]], { about, loss } = {}) {
  const asked = { paragraphs: [words].flat(), choices, about, loss };
  change([...waiting, asked]);
  return () => withdraw(asked);
}

const withdraw = (asked) => change(waiting.filter((each) => each !== asked));

function change(notices) {
  const before = waiting[0];
  waiting = notices;
  const losses = waiting.filter(({ loss }) => loss).map(({ paragraphs }) => paragraphs);
  remembered("losses", losses);
  if (!waiting.length) notice.close();
  else if (waiting[0] !== before || !notice.open) draw(waiting[0]);
}

function draw(asked) {
  const choose = (act) => {
    withdraw(asked);
    act?.();
  };
  const keys = asked.choices.map(([label, act], index) =>
    button({ class: index ? "" : "main" }, () => choose(act), label),
  );
  drawnAt = Date.now();
  for (const key of keys) {
    setOn(key, false, "That tap did not count. Read this first.");
    setTimeout(() => setOn(key, true), READING_MS);
  }
  byId("notice-words").replaceChildren(...asked.paragraphs.map((words) => html("p", {}, words)));
  byId("notice-keys").replaceChildren(...keys);
  if (!notice.open) notice.showModal();
  cover(document.querySelector("#menu[open]") ?? byId("entry"));
  place();
  // Not on a key, which a space or Enter already being typed would press.
  byId("notice-words").focus({ preventScroll: true });
}

export function sayItMovedOn(what = "what you were entering") {
  // A notice of a loss that is still waiting has said so already, and more exactly.
  if (waiting.some(({ loss }) => loss)) return;
  ask(`The game has moved on. Not recorded: ${what}. Look again.`, undefined, { loss: true });
}

export function showLossesFromBeforeReload() {
  for (const words of remembered("losses") ?? []) ask(words, undefined, { loss: true });
}

function cover(keys) {
  const box = keys.getBoundingClientRect();
  const { left, width } = box.width ? box : document.body.getBoundingClientRect();
  Object.assign(notice.style, {
    left: `${left}px`,
    width: `${width}px`,
    minHeight: `${Math.min(box.height, innerHeight)}px`,
  });
  const lowest = innerHeight - notice.offsetHeight;
  notice.style.top = `${Math.max(0, Math.min(box.bottom - notice.offsetHeight, lowest))}px`;
}

function answerByEscape(event) {
  event.preventDefault();
  if (Date.now() - drawnAt >= READING_MS) withdraw(waiting[0]);
}

// Escape is an answer too, and so is a phone's Back. A browser may close the dialog whatever it is
// told, and then what is still unread is put up again.
document.addEventListener("keydown", (event) => {
  if (event.key === "Escape" && notice.open) answerByEscape(event);
});
notice.addEventListener("cancel", answerByEscape);
notice.addEventListener("close", () => document.body.matches(".stopped") || change(waiting));

onShow(({ changed, fromElsewhere }) => {
  const lapsed = waiting.find(({ about }) => about);
  if (!(changed && fromElsewhere && lapsed)) return;
  withdraw(lapsed);
  sayItMovedOn(lapsed.about);
});
