// Everything that is not a turn.

import { get } from "./connection.js";
import { html } from "./dom.js";
import { refuse } from "./notice.js";
import {
  choices,
  field,
  form,
  nameBox,
  openPage,
  orderPicker,
  record,
  request,
  select,
} from "./pages.js";
import { changeRules, newGame } from "./setup.js";
import { shown } from "./view.js";

export function openMenu() {
  const { players, seated, playing, rules, result, ended } = shown.board;
  const away = players.filter((name) => !playing.includes(name));
  const about = (words, question, word, names) => [
    words,
    () => choosePlayer(question, word, names),
  ];
  const inPlay = [
    about("Sit out", "Who sits out? They can still win.", "sitout", playing),
    away.length > 0 && about("Come back", "Who is back?", "back", away),
    ["Join", withHistory(join)],
    about("Leave", "Who leaves? They can no longer win.", "leave", seated),
    ["Seats", reseat],
    about("Dealer", "Who really dealt this round?", "dealer", playing),
    ["Misdeal", () => confirmed("Void this round's turns so far?", "Deal again", "misdeal")],
    ["End the game", () => confirmed("Only complete rounds will count.", "End it here", "end")],
  ];
  openPage(
    "Menu",
    choices([
      ...(result ? [] : inPlay),
      !ended && (result || rules.rounds) && ["Play on", playOn],
      !ended && ["Change the rules", withHistory(changeRules)],
      ...OTHER_GAMES,
    ]),
  );
}

const withHistory = (open) => async () => {
  const history = await get("history");
  if (history?.games) open(history);
  else refuse("The scorekeeper can't be reached just now. Try again.");
};

export const OTHER_GAMES = [
  ["New game", withHistory(newGame)],
  ["Other games", withHistory(otherGames)],
];

function choosePlayer(question, word, names) {
  openPage(question, choices(names.map((name) => [name, () => record(`${word} ${name}`)])));
}

function confirmed(question, words, line) {
  openPage(question, choices([[words, () => record(line)]], "list"));
}

function playOn() {
  const more = ["1 more round", "2 more rounds", "3 more rounds", "5 more rounds"];
  openPage("Play on", choices(more.map((words) => [words, () => record(`rules ${words}`)])));
}

function join({ players }) {
  const { seated, players: onTheSheet } = shown.board;
  const box = Object.assign(nameBox(), { required: true, pattern: "[^#:,=]+", title: "One name" });
  const after = select(
    seated.map((name) => [name, name]),
    seated[seated.length - 1],
  );
  const known = players.filter((name) => !onTheSheet.includes(name));
  openPage(
    "Who joins?",
    choices(known.map((name) => [name, () => (box.value = name)])),
    form(
      "Seat them",
      () => record(`join ${box.value} after ${after.value}`),
      field("Name", box),
      field("Sits after", after),
    ),
  );
}

function reseat() {
  const seats = orderPicker(shown.board.seated);
  const save = () => {
    if (seats.order().length) record(`seats ${seats.order().join(", ")},`);
    else refuse("Tap everyone first.");
  };
  openPage("Tap everyone, clockwise.", seats.element, form("Change the seats", save));
}

function otherGames({ games }) {
  const others = games.filter(({ id }) => id !== shown.game);
  const keys = others.map(({ id, date, playing, players, outcome }) => [
    `Game ${id}, ${date}: ${playing} with ${players.join(", ")}. ${outcome}.`,
    () => request("resume", { game: id }),
  ]);
  openPage(
    "Go back to a game",
    others.length ? choices(keys, "list") : html("p", {}, "There is no other."),
  );
}
