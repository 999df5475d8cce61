// Everything that is not a turn.

import { get, UNREACHABLE } from "./connection.js";
import { figurePad } from "./digits.js";
import { html } from "./dom.js";
import { isAlone } from "./door.js";
import { newGame } from "./new-game.js";
import { ask } from "./notice.js";
import {
  choices,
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
import {
  deleteAGame,
  listOfGames,
  openACopy,
  renameAPlayer,
  saveACopy,
  showChampion,
} from "./records.js";
import { rulesForm } from "./rules-form.js";
import { shown } from "./view.js";

export function openMenu() {
  const { players, seated, playing, entering, result, ended, can_play_on: canPlayOn } = shown.board;
  const away = players.filter((name) => !playing.includes(name));
  const about = (words, question, word, names) => [
    words,
    () => choosePlayer(question, names, (name) => record(`${word} ${name}`)),
  ];
  const inPlay = [
    about("Sit out", "Who sits out? They can still win.", "sitout", playing),
    away.length > 0 && about("Come back", "Who is back?", "back", away),
    ["Join", withHistory(join)],
    about("Leave", "Who leaves? They can no longer win.", "leave", seated),
    ["Replace", () => choosePlayer("Who is to be replaced?", shown.board.people, replaceSomebody)],
    ["Seats", reseat],
    about("Dealer", "Who really dealt this round?", "dealer", shown.board.people),
    ["Misdeal", () => confirmed("Void this round's turns so far?", "Deal again", "misdeal")],
    ["End the game", shown.board.named_winner ? nameTheWinner : endTheGame],
  ];
  openPage(
    "Menu",
    choices([
      ...(result ? [] : inPlay),
      entering !== "cards" && [
        "Add points",
        () => choosePlayer("Who gets a bonus or a penalty?", players, addPoints),
      ],
      entering !== "cards" && ["Name the winner", nameTheWinner],
      canPlayOn && ["Play on", playOn],
      !ended && ["Change the rules", changeRules],
      ...OTHER_GAMES,
    ]),
  );
}

const withHistory = (open) => async () => {
  const history = await get("history");
  if (history?.games) open(history);
  else ask(UNREACHABLE);
};

export const OTHER_GAMES = [
  ["New game", withHistory(newGame)],
  ["Earlier games", withHistory(otherGames)],
  ["Champion", showChampion],
  isAlone && ["Save a copy", saveACopy],
  isAlone && ["Open a copy", openACopy],
  isAlone && ["Rename a player", renameAPlayer],
  isAlone && ["Delete a game", withHistory(deleteAGame)],
];

function choosePlayer(question, names, act) {
  openPage(question, choices(names.map((name) => [name, () => act(name)])));
}

function addPoints(name) {
  openPage(
    `Points for ${name}, outside the turns`,
    figurePad("Add them", (points) => record(`add ${name} ${points}`)),
  );
}

function endTheGame() {
  confirmed("Only complete rounds will count.", "End it here", "end");
}

function nameTheWinner() {
  const winners = orderPicker(shown.board.seated);
  winners.element.classList.add("unnumbered");
  const save = () => {
    if (winners.order().length) record(`winner ${winners.order().join(", ")},`);
    else ask("Tap who won first.");
  };
  openPage("Who won? This ends the game.", winners.element, form("They won", save));
}

function changeRules() {
  const rules = rulesForm("rules", {});
  async function change() {
    const { words } = (await rules.checked()) ?? {};
    if (words?.length) record(`rules ${words.join(", ")}`);
    else if (words) closePage();
  }
  const readBack = html("div", { id: "read-back", role: "status" }, rules.terms);
  const changing = form("Change the rules", change, readBack);
  changing.className = "starting";
  rules.more.open = true;
  rules.refresh();
  openPage("Change this game's rules", rules.main, rules.more, changing);
}

function replaceSomebody(name) {
  const box = oneNameBox();
  const replace = () => record(`replace ${name} with ${box.value}`);
  openPage(`Who takes ${name}'s place and points?`, form("Replace", replace, field("Name", box)));
}

const oneNameBox = () =>
  Object.assign(nameBox(), { required: true, pattern: "[^#:,=]+", title: "One name" });

function confirmed(question, words, line) {
  openPage(question, choices([[words, () => record(line)]], "list"));
}

function playOn() {
  const more = ["1 more round", "2 more rounds", "3 more rounds", "5 more rounds"];
  openPage("Play on", choices(more.map((words) => [words, () => record(`rules ${words}`)])));
}

function join({ players }) {
  const { seated, players: onTheSheet } = shown.board;
  const box = oneNameBox();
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
    else ask("Tap everyone first.");
  };
  openPage("Tap everyone, clockwise.", seats.element, form("Change the seats", save));
}

function otherGames({ games }) {
  const others = games.filter(({ id }) => id !== shown.game);
  const resume = ({ id }) => request("resume", { to: id }, { words: `Go back to game ${id}` });
  openPage("Go back to a game", listOfGames(others, resume));
}
