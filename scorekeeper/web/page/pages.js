// The menu's dialog, and the parts that its pages are made of.

import { button, byId, fitAll, html, setText } from "./dom.js";
import { place } from "./news.js";
import { sayItMovedOn } from "./notice.js";
import { enter, isSending, switchGame } from "./outbox.js";
import { onShow, shown } from "./view.js";

const dialog = byId("menu");
let seen = null; // Whether a change since then matters is for the server to say.

export function openPage(title, ...parts) {
  seen = isSending() ? null : shown;
  setText("menu-title", title);
  byId("menu-page").replaceChildren(...parts.flat().filter(Boolean));
  reopen();
  dialog.scrollTop = 0;
  byId("menu-title").focus({ preventScroll: true });
}

function reopen() {
  if (!dialog.open) dialog.showModal();
  fitAll();
  place();
}

// Once the refusal has been read, another try is meant for the game as it then stands.
function reopenAfterRefusal() {
  seen = null;
  reopen();
}

export const closePage = () => dialog.close();

// The page goes at once, so that it can't be sent twice, and comes back if it is refused.
export function record(line) {
  closePage();
  enter(line, { seen, onRefused: reopenAfterRefusal, onOfferTaken: closePage });
}

export function request(route, body, { onReopened = () => {}, ...options }) {
  function onRefused() {
    reopenAfterRefusal();
    onReopened();
  }
  closePage();
  switchGame(route, body, { seen, onRefused, ...options });
}

// Each choice is [words, act], or else is left out.
export const choices = (list, layout = "choices") =>
  html(
    "div",
    { class: layout },
    list.filter(Boolean).map(([words, act]) => button({}, act, words)),
  );

export const field = (words, control) => html("label", {}, html("span", {}, words), control);

export function select(options, chosen) {
  const control = html(
    "select",
    {},
    options.map(([value, words]) => html("option", { value }, words)),
  );
  if (chosen) control.value = chosen;
  return control;
}

const AS_TYPED = { autocomplete: "off", autocorrect: "off", spellcheck: false };

export const nameBox = () =>
  html("input", { ...AS_TYPED, maxlength: 200, autocapitalize: "words" });

export function form(words, onSubmit, ...parts) {
  const element = html("form", {}, ...parts, html("button", { class: "main" }, words));
  element.addEventListener("submit", (event) => {
    event.preventDefault();
    onSubmit();
  });
  return element;
}

// Names that are put in order by tapping them. They stay where they are, and get numbers.
// One that is added comes first, where it can be seen.
export function orderPicker(names, onChange = (_) => {}) {
  const element = html("div", { class: "choices players", role: "group", "aria-label": "Players" });
  const keys = new Map();
  let order = [];

  function pick(name) {
    order = order.includes(name) ? order.filter((each) => each !== name) : [...order, name];
    for (const [each, key] of keys) {
      key.lastChild.textContent = order.indexOf(each) + 1 || "";
      key.setAttribute("aria-pressed", order.includes(each));
    }
    onChange(order);
  }

  function offer(name) {
    const label = [html("bdi", {}, name), html("b", {})];
    keys.set(
      name,
      button({ class: "player", "aria-pressed": false }, () => pick(name), ...label),
    );
    element.prepend(keys.get(name));
    element.scrollTop = 0;
    return name;
  }

  const known = (typed) =>
    [...keys.keys()].find((name) => name.toLowerCase() === typed.toLowerCase());

  // Says whether it was new to the order.
  function add(typed) {
    const isNew = !order.includes(known(typed));
    if (isNew) pick(known(typed) ?? offer(typed));
    return isNew;
  }

  [...names].reverse().forEach(offer);
  return { element, add, known, order: () => order };
}

byId("menu-close").addEventListener("click", closePage);

onShow(({ otherGame, fromElsewhere }) => {
  if (!(otherGame && dialog.open)) return;
  closePage();
  if (fromElsewhere) sayItMovedOn();
});
