// Choosing the players and the rules.

import { html } from "./dom.js";
import {
  closePage,
  field,
  form,
  nameBox,
  openPage,
  orderPicker,
  record,
  request,
  select,
} from "./pages.js";
import { shown } from "./view.js";

const RED_DOG = "Red Dog";
const ANOTHER = "#"; // No game can have this name.
const USUAL = { playing: RED_DOG, rounds: 10 };
const USUAL_TIE = "shared, or played off at a score";
const FINISHES = [
  ["rounds", "After some rounds"],
  ["to", "At a score"],
  ["none", "When we stop"],
];
const DIRECTIONS = [
  ["highest wins", "Highest total"],
  ["lowest wins", "Lowest total"],
];

export function newGame(history) {
  const dealer = select([]);
  const offerDealers = (names) => {
    const options = [["", "At random"], ...names.map((name) => [name, name])];
    dealer.replaceChildren(...select(options).children);
  };
  offerDealers([]);
  const [seats, box] = [orderPicker(history.players, offerDealers), nameBox()];
  const rules = rulesFields(history, USUAL);

  function addTyped() {
    for (const name of box.value.split(",")) if (name.trim()) seats.add(name.trim());
    box.value = "";
  }

  function start() {
    const first = dealer.value && `dealer ${dealer.value}`;
    addTyped();
    request("games", { players: seats.order(), rules: [...rules.words(), first].join(", ") });
  }

  const adding = form(
    "Add",
    () => {
      addTyped();
      box.focus();
    },
    field("New name", box),
  );
  adding.className = "adding";
  openPage(
    "Who is playing? Go clockwise.",
    adding,
    seats.element,
    form("Start", start, rules.fields, field("First dealer", dealer)),
  );
}

export function changeRules(history) {
  const rules = rulesFields(history, shown.board.rules);
  const before = rules.words();
  function change() {
    const changes = rules.words().filter((words) => !before.includes(words));
    if (changes.length) record(`rules ${changes.join(", ")}`);
    else closePage();
  }
  openPage("A change holds from the start.", form("Change the rules", change, rules.fields));
}

// The fields, and what they say in the words of the rules.
function rulesFields({ habits, scorings, tiebreaks }, initial) {
  const known = [USUAL, ...habits].filter(({ playing }) => playing !== initial.playing);
  const games = [initial, ...known];
  const game = select([
    ...games.map(({ playing }) => [playing, playing]),
    [ANOTHER, "Another game"],
  ]);
  const name = Object.assign(nameBox(), { pattern: '[^#:,"]+', title: "The game's name" });
  const [length, cards] = [countBox(), countBox()];
  const [finish, direction, scoring] = [select(FINISHES), select(DIRECTIONS), select(scorings)];
  const tiebreak = select(initial.tiebreak ? tiebreaks : [["", USUAL_TIE], ...tiebreaks]);
  cards.placeholder = "5, or 4 for 7 or 8 players";
  const fields = [
    field("Game", game),
    field("Its name", name),
    field("Finish", finish),
    field("How many", length),
    field("Winner", direction),
    field("Scoring", scoring),
    field("Cards each", cards),
    field("On a tie", tiebreak),
  ];

  function fillIn(rules = {}) {
    finish.value = rules.to ? "to" : rules.rounds ? "rounds" : "none";
    length.value = rules.to ?? rules.rounds ?? "";
    direction.selectedIndex = rules.playing ? Number(Boolean(rules.lowest_wins)) : -1;
    scoring.selectedIndex = Math.max(
      0,
      scorings.findIndex(([each]) => each === rules.scoring),
    );
    cards.value = rules.cards ?? "";
    tiebreak.value = rules.tiebreak ?? tiebreak.options[0].value;
    showThoseThatApply();
  }

  function showThoseThatApply() {
    const refereed = game.value === RED_DOG;
    const applies = [
      [name, game.value === ANOTHER],
      [length, finish.value !== "none"],
      [direction, !refereed],
      [scoring, refereed],
      [cards, refereed],
    ];
    for (const [control, wanted] of applies) control.disabled = control.parentNode.hidden = !wanted;
    name.required = length.required = direction.required = true;
    length.previousSibling.textContent = finish.value === "to" ? "Score" : "How many";
    finish.options[2].disabled = refereed;
  }

  function words() {
    const said = (control, phrase) => !control.disabled && control.value && phrase(control.value);
    const ends = { rounds: `${length.value} rounds`, to: `to ${length.value}`, none: "no finish" };
    return [
      `playing "${game.value === ANOTHER ? name.value.trim() : game.value}"`,
      ends[finish.value],
      said(direction, String),
      said(scoring, String),
      said(cards, (count) => `${count} cards`),
      said(tiebreak, (who) => `tiebreak ${who}`),
    ].filter(Boolean);
  }

  game.addEventListener("change", () => {
    if (initial === USUAL) fillIn(games[game.selectedIndex]);
    else showThoseThatApply();
  });
  finish.addEventListener("change", showThoseThatApply);
  fillIn(initial);
  return { fields, words };
}

const countBox = () =>
  html("input", { inputmode: "numeric", pattern: "[0-9]+", title: "A number" });
