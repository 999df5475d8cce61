// Building the page. Strings only ever become text nodes, so a name is never markup.

const LETTER = "[\\u0590-\\u08ff\\ufb1d-\\ufdff\\ufe70-\\ufefc]";
const RIGHT_TO_LEFT = new RegExp(`${LETTER}(?:[ \\u200c\\u200d]*${LETTER})*`, "g");
const SMALLEST_UNBROKEN = 0.7; // Below this, a long word is broken instead.
const SMALLEST_FIT = 0.45;

/** @returns {any} The element, whose kind only the page's markup knows. */
export const byId = (id) => document.getElementById(id);

export const html = (tag, attributes, ...children) =>
  filled(document.createElement(tag), attributes, children);

export const svg = (tag, attributes, ...children) =>
  filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

export const classes = (flags) =>
  Object.keys(flags)
    .filter((name) => flags[name])
    .join(" ");

export const signed = (points) => (points > 0 ? `+${points}` : points);

export function button(attributes, onTap, ...children) {
  const element = html("button", { type: "button", ...attributes }, ...children);
  element.addEventListener("click", () => onTap());
  return element;
}

// Its last child is for the player's points.
export const playerKey = (player, onTap) =>
  button({ class: "player fitted" }, onTap, html("bdi", {}, player), html("b", {}));

// Not the disabled attribute, which would take the keyboard's focus away.
export function setOn(key, on, whyNot) {
  key.setAttribute("aria-disabled", !on);
  key.dataset.why = on ? "" : whyNot;
}

// A row for each name. They are made anew only when the names change, so that focus stays put.
export function keepRows(place, names, rowFor) {
  if (place.dataset.names !== String(names)) place.replaceChildren(...names.map(rowFor));
  place.dataset.names = names;
  return names.map((name, index) => [name, place.children[index]]);
}

// Rewriting the same words would have a screen reader say them again.
export function setText(place, words) {
  const [element, text] = [place instanceof Node ? place : byId(place), isolated(words ?? "")];
  if (element.textContent !== text) element.textContent = text;
}

// Shrink the words in a box of fixed size until they are all in view. Returns whether they are.
export function fit(box) {
  const isTooWide = () => !box.matches(".scrolls") && box.scrollWidth > box.clientWidth + 1;
  const overflows = () => box.scrollHeight > box.clientHeight + 1 || isTooWide();
  box.classList.remove("cramped");
  let scale = 1;
  do {
    box.style.setProperty("--fit", scale);
    if (scale < SMALLEST_UNBROKEN) box.classList.add("cramped");
    scale *= 0.93;
  } while (overflows() && scale > SMALLEST_FIT);
  return !overflows();
}

export const fitAll = () => document.querySelectorAll(".fitted").forEach(fit);

// With a value it is kept, and with null forgotten. A private window may keep nothing.
export function remembered(name, value) {
  const key = `${new URL(".", location.href).pathname} ${name}`;
  try {
    if (value !== undefined) localStorage.setItem(key, JSON.stringify(value));
    return JSON.parse(localStorage.getItem(key));
  } catch {
    return null;
  }
}

// Left to itself, an Arabic name would turn the "+1" after it into "1+".
export const isolated = (text) => String(text).replace(RIGHT_TO_LEFT, "\u2068$&\u2069");

function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  const wanted = children.flat().filter((child) => child || child === 0);
  element.append(...wanted.map((child) => (child instanceof Node ? child : isolated(child))));
  return element;
}
