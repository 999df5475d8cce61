// Keys for a figure, which may be a sum. It is held as its terms: ["13", "-3"].
// They are the page's own, because a phone's number keys may have no plus or minus.

import { button, html, setOn, setText } from "./dom.js";

const MOST_DIGITS = 7;

export const sumOf = (terms = []) => terms.reduce((sum, term) => sum + (Number(term) || 0), 0);

export const isGiven = (terms = []) => terms.some((term) => /\d/.test(term));

// As it was keyed, and what it comes to: "45 − 20 = 25".
export function written(terms = []) {
  const keyed = terms.join(" + ").replaceAll("+ -", "- ").replaceAll("-", "−");
  const isASum = terms.filter((term) => isGiven([term])).length > 1;
  return isASum ? `${keyed} = ${sumOf(terms)}`.replace("-", "−") : keyed;
}

// Each key turns the last term into those that take its place.
const DIGITS = [..."1234567890"].map((digit) => [
  digit,
  digit,
  (term) => [(term + digit).slice(0, MOST_DIGITS)],
]);
const SIGNS = [
  ["−", "Minus", (term) => (isGiven([term]) ? [term, "-"] : [term ? "" : "-"])],
  ["+", "Plus", (term) => (isGiven([term]) ? [term, ""] : [term])],
  ["⌫", "Delete", (term) => (term ? [term.slice(0, -1)] : [])],
];
const TYPED = { "-": "Minus", "+": "Plus", Backspace: "Delete" };

// `onEdit` is given a function from the old terms to the new, and the key's name.
export function makeDigits(onEdit, ...lastKeys) {
  const keys = [...DIGITS, ...SIGNS].map(([sign, name, edit]) => {
    const change = (terms = []) => [...terms.slice(0, -1), ...edit(terms[terms.length - 1] ?? "")];
    const look = name === "Minus" ? "" : "repeats";
    return button({ class: look, "aria-label": name }, () => onEdit(change, name), sign);
  });
  return html("div", { class: "digits", role: "group", "aria-label": "Figure" }, keys, lastKeys);
}

// For a page of the menu that asks for one figure.
export function figurePad(words, onFigure) {
  let terms = [];
  const figure = html("output", { class: "figure" });
  const done = button({ class: "main clear" }, () => onFigure(sumOf(terms)), words);
  function edit(change) {
    terms = change(terms);
    setText(figure, written(terms));
    setOn(done, isGiven(terms), "Put in the figure first.");
  }
  edit(() => []);
  return [figure, makeDigits(edit, done)];
}

// A laptop has keys of its own.
document.addEventListener("keydown", ({ key, target, ctrlKey, metaKey }) => {
  if (ctrlKey || metaKey || target.matches("input") || !(TYPED[key] || /^\d$/.test(key))) return;
  const top =
    [...document.querySelectorAll("dialog[open]")].pop() ?? document.getElementById("entry");
  top.querySelector(`:not([hidden]) > .digits [aria-label="${TYPED[key] ?? key}"]`)?.click();
});
