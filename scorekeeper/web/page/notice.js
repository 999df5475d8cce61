// Words for the keeper. They lie over the page, so that nothing moves to make room for them.

import { button, byId, html } from "./dom.js";
import { ignoreAllFor, ignoreItsEcho } from "./taps.js";
import { NOTICING_MS, onShow, shown } from "./view.js";

const NEWS_MS = 8000;

const notice = byId("notice");
let fading = null;
let isAboutThisView = false;

// What has been done. It asks for no tap, and goes with the next change.
export function tell(lines) {
  clearTimeout(fading);
  byId("news").replaceChildren(...lines.map(({ text, tone }) => html("p", { class: tone }, text)));
  if (!lines.some(({ tone }) => tone === "warning")) {
    fading = setTimeout(() => byId("news").replaceChildren(), NEWS_MS);
  }
}

// What has not been done. It covers the keys, and takes the next tap. A choice is [words, act].
export function refuse(words, choices = [["OK"]]) {
  const keys = choices.map(([label, act]) =>
    button(
      { class: "main" },
      () => {
        dismiss();
        act?.();
      },
      label,
    ),
  );
  byId("notice-words").replaceChildren(html("p", {}, words));
  byId("notice-keys").replaceChildren(...keys);
  isAboutThisView = true;
  ignoreItsEcho();
  if (!notice.open) notice.showModal();
  cover(document.querySelector("#menu[open], #fix[open]") ?? byId("entry"));
  // Not on a key, which a space or Enter already being typed would press.
  byId("notice-words").focus({ preventScroll: true });
}

// The same, when it comes unasked. A finger already on its way must not wipe it away unread.
export function interrupt(words) {
  refuse(words);
  isAboutThisView = false;
  ignoreAllFor(NOTICING_MS);
}

export function dismiss() {
  if (!notice.open) return;
  notice.close();
  ignoreItsEcho();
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

// It may hide a key, which a tap meant to clear it must not press.
byId("news").addEventListener("click", () => {
  tell([]);
  ignoreItsEcho();
});

notice.addEventListener("click", ({ target }) => {
  if (byId("notice-keys").children.length === 1 && !target.closest("button")) dismiss();
});

onShow(({ changed, fromElsewhere }) => {
  if (!changed) return;
  const aside = fromElsewhere && shown.keeps_score && shown.board?.last_aside;
  tell(aside ? [{ text: aside }] : []);
  if (notice.open && isAboutThisView) interrupt("Not recorded: the game has moved on. Look again.");
});
