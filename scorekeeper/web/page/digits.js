// Keys for a figure, which may be a sum. It is held as its terms: ["13", "-3x2"].
// They are the page's own, because a phone's number keys may have no signs.

import { button, html, setOn, setText } from "./dom.js";

const MOST_DIGITS = 7;

/** @returns {string[]} */
const numbersIn = (term) => String(term ?? "").match(/-?\d+/g) ?? [];
const productOf = (term) => numbersIn(term).reduce((product, each) => product * Number(each), 1);
export const sumOf = (terms = []) =>
  terms.filter((term) => isGiven([term])).reduce((sum, term) => sum + productOf(term), 0);

export const isGiven = (terms = []) => terms.some((term) => /\d/.test(term));

// As it was keyed, and what it comes to: "45 − 20 = 25".
export function written(terms = []) {
  const keyed = terms.join(" + ").replaceAll("+ -", "- ");
  const whole = terms.flatMap(numbersIn).length > 1 ? `${keyed} = ${sumOf(terms)}` : keyed;
  return whole.replaceAll("-", "−").replaceAll("x", " × ");
}

// Each key turns the last term into those that take its place.
/** @typedef {[sign: string, name: string, edit: (term: string) => string[]]} Key */
/** @type {Key[]} */
const DIGITS = [..."1234567890"].map((digit) => [
  digit,
  digit,
  (term) => [term.split("x").pop().length < MOST_DIGITS ? term + digit : term],
]);
/** @type {Key[]} */
const SIGNS = [
  ["−", "Minus", (term) => (isGiven([term]) ? [term, "-"] : [term ? "" : "-"])],
  ["+", "Plus", (term) => (isGiven([term]) ? [term, ""] : [term])],
  ["×", "Times", (term) => [/\d$/.test(term) ? `${term}x` : term]],
];
/** @type {Key} */
const DELETE = ["⌫", "Delete", (term) => (term ? [term.slice(0, -1)] : [])];
const TYPED = { "-": "Minus", "+": "Plus", "*": "Times", x: "Times", Backspace: "Delete" };

// `onEdit` is given a function from the old terms to the new, and the key's name.
// The `display` goes beside the key that deletes.
export function makeDigits(onEdit, display, ...lastKeys) {
  const keys = [DELETE, ...DIGITS, ...SIGNS].map(([sign, name, edit]) => {
    const change = (terms = []) => [...terms.slice(0, -1), ...edit(terms[terms.length - 1] ?? "")];
    const look = name === "Minus" ? "" : "repeats";
    return button({ class: look, "aria-label": name }, () => onEdit(change, name), sign);
  });
  return html(
    "div",
    { class: "digits", role: "group", "aria-label": "Figure" },
    display,
    keys,
    lastKeys,
  );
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
  return makeDigits(edit, figure, done);
}

// A laptop has keys of its own.
document.addEventListener("keydown", ({ key, target, ctrlKey, metaKey }) => {
  if (ctrlKey || metaKey || target instanceof HTMLInputElement || !(TYPED[key] || /^\d$/.test(key)))
    return;
  const top =
    [...document.querySelectorAll("dialog[open]")].pop() ?? document.getElementById("entry");
  const onThePad = top.querySelector(`.digits [aria-label="${TYPED[key] ?? key}"]`);
  if (onThePad instanceof HTMLElement && onThePad.getClientRects().length) onThePad.click();
});
