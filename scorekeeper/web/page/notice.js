// A question, or word of what has not been done. It covers the keys, and takes the next tap.

import { button, byId, html, setOn } from "./dom.js";
import { place } from "./news.js";
import { markNoticed, onShow } from "./view.js";

const READING_MS = 700; // A finger already on its way must not answer it unread.

const notice = byId("notice");

// A choice is [words, act].
export function ask(words, choices = [["OK"]]) {
  const choose = (act) => {
    notice.close();
    act?.();
  };
  const keys = choices.map(([label, act]) => button({ class: "main" }, () => choose(act), label));
  for (const key of keys) {
    setOn(key, false, "That tap did not count. Read this first.");
    setTimeout(() => setOn(key, true), READING_MS);
  }
  byId("notice-words").replaceChildren(html("p", {}, words));
  byId("notice-keys").replaceChildren(...keys);
  if (!notice.open) notice.showModal();
  cover(document.querySelector("#menu[open]") ?? byId("entry"));
  place();
  // Not on a key, which a space or Enter already being typed would press.
  byId("notice-words").focus({ preventScroll: true });
}

export function sayItMovedOn() {
  markNoticed();
  ask("Not recorded: the game moved on while you were entering that. Look again.");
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

onShow(({ changed, fromElsewhere }) => {
  const isAQuestion = notice.open && byId("notice-keys").children.length > 1;
  if (changed && fromElsewhere && isAQuestion) sayItMovedOn();
});
