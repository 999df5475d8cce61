// The menu's dialog, and the parts that its pages are made of.

import { button, byId, html, setText } from "./dom.js";
import { makeDraft } from "./draft.js";
import { enter, offerAdvice, send } from "./sending.js";
import { ignoreItsEcho } from "./taps.js";
import { shown } from "./view.js";

const dialog = byId("menu");
// A page is for one game. Whether anything less has changed its meaning is for the server to say.
const draft = makeDraft(
  () => null,
  () => dialog.close(),
);
let seen = null;

export function openPage(title, ...parts) {
  if (!draft.touch()) return;
  seen = shown;
  setText("menu-title", title);
  byId("menu-page").replaceChildren(...parts.filter(Boolean));
  if (!dialog.open) dialog.showModal();
  dialog.scrollTop = 0;
  byId("menu-title").focus({ preventScroll: true });
  ignoreItsEcho();
}

export function closePage() {
  draft.drop();
  ignoreItsEcho();
}

function onRefused(refusal, status) {
  offerAdvice(refusal, status, closePage);
  if (status === 409) closePage();
}

export const record = (line) => enter(line, seen, { onSaved: closePage, onRefused });

export const request = (route, body) => send(route, body, { onSaved: closePage, onRefused });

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

export const nameBox = () =>
  html("input", { maxlength: 200, autocomplete: "off", autocapitalize: "words" });

export function form(words, onSubmit, ...parts) {
  const element = html("form", {}, ...parts, html("button", { class: "main" }, words));
  element.addEventListener("submit", (event) => {
    event.preventDefault();
    onSubmit();
  });
  return element;
}

// Names that are put in order by tapping them. They stay where they are, and get numbers.
export function orderPicker(names, onChange = () => {}) {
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
      button({ "aria-pressed": false }, () => pick(name), ...label),
    );
    element.append(keys.get(name));
    return name;
  }

  function add(typed) {
    const known = [...keys.keys()].find((name) => name.toLowerCase() === typed.toLowerCase());
    if (!order.includes(known)) pick(known ?? offer(typed));
  }

  names.forEach(offer);
  return { element, add, order: () => order };
}

byId("menu-close").addEventListener("click", closePage);
dialog.addEventListener("cancel", closePage);
