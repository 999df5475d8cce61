// The form for a new game. Whatever is in it is kept until that game starts.

import { get, UNREACHABLE } from "./connection.js";
import { button, html, remembered, setText } from "./dom.js";
import { ask } from "./notice.js";
import { field, form, nameBox, openPage, orderPicker, request, select } from "./pages.js";
import { rulesForm } from "./rules-form.js";

const TEAM_SIGN = " & ";
const TEAMS = [[0, "None"], ...[2, 3, 4].map((count) => [count, `${count}, by alternate seats`])];
const ANOTHER = "#"; // No game can have this name.

export function newGame(history) {
  const kept = remembered("game to start") ?? { order: [] };
  const games = [...history.card_games.map((name) => [name, name]), [ANOTHER, "Another game"]];
  const [game, itsName] = [select(games), nameBox()];
  const [box, teams, dealer] = [nameBox(), select(TEAMS), select([])];
  const [itsNameField, teamsField] = [field("Its name", itsName), field("Teams", teams)];
  const picker = orderPicker(history.players, () => update());
  const roll = html("p", {});
  let chosenTeams = kept.teams ?? ""; // Until somebody says, they are as is usual for the game.
  let house = null;
  const houseKey = button({ hidden: "" }, () => rules.replaceChanges(house.changes));

  const playing = () => (game.value === ANOTHER ? itsName.value.trim() : game.value);
  const people = () => picker.order().flatMap((name) => name.split(TEAM_SIGN));
  const rules = rulesForm("new-game", {
    changes: kept.changes,
    about: () => ({
      game: playing() || "Another game",
      players: picker.order().join("\n"),
      teams: chosenTeams,
    }),
    onAnswer,
  });

  function onAnswer(answer) {
    const isTeams = answer.seats.some((name) => name.includes(TEAM_SIGN));
    setText(roll, answer.seats.join(isTeams ? " vs " : ", "));
    teams.value = chosenTeams || (isTeams ? answer.seats.length : answer.teams);
    house = answer.house;
    houseKey.hidden = !house;
    houseKey.replaceChildren("Use last time's rules", html("small", {}, house?.meaning));
    keep();
  }

  function keep() {
    const who = {
      order: picker.order(),
      typed: box.value,
      teams: chosenTeams,
      dealer: dealer.value,
    };
    const what = { game: game.value, itsName: itsName.value, changes: rules.changes() };
    if (page.isConnected && !hasStarted) remembered("game to start", { ...who, ...what });
  }

  function update(first = dealer.value) {
    const names = people().map((name) => [name, name]);
    dealer.replaceChildren(...select([["", "At random"], ...names]).children);
    dealer.value = people().includes(first) ? first : "";
    teamsField.hidden = people().length > picker.order().length;
    itsNameField.hidden = game.value !== ANOTHER;
    rules.more.open ||= game.value === ANOTHER;
    rules.refresh();
    keep();
  }

  // `then` is for when they are all in.
  async function addTyped(then) {
    function add(names) {
      const repeated = names.filter((name) => !picker.add(name));
      update();
      if (repeated.length)
        ask(`${repeated[0]} has a seat already. Give a second one another name.`);
      else then();
    }
    const typed = box.value.trim();
    box.value = ""; // At once, so that the next name can be typed, and none is added twice.
    if (!typed || picker.known(typed)) return add(typed ? [typed] : []);
    const { names, error } = (await get(`names?${new URLSearchParams({ text: typed })}`)) ?? {};
    if (!names) {
      box.value ||= typed;
      return ask(error ?? UNREACHABLE);
    }
    // Spaces alone don't show where a name ends.
    if (names.length < 2 || names.join(" ") !== typed) return add(names);
    ask(`Is “${typed}” one player, or ${names.length}?`, [
      ["One player", () => add([typed])],
      [`${names.length} players`, () => add(names)],
    ]);
  }

  let hasStarted = false; // It is on its way, or saved.
  async function start() {
    if (!playing()) return ask("Type the game's name first.", [["OK", () => itsName.focus()]]);
    const answer = await rules.checked();
    if (!answer || hasStarted) return;
    if (answer.seats.length < 2) return ask("Tap or type who is playing first, clockwise.");
    const words = [...answer.words, dealer.value && `dealer ${dealer.value}`].join(", ");
    hasStarted = true;
    request(
      "games",
      { players: answer.seats, rules: words },
      {
        words: "New game",
        onSaved: () => remembered("game to start", null),
        onReopened: () => {
          hasStarted = false;
        },
      },
    );
  }

  const adding = form("Add", () => addTyped(() => box.focus()), field("New name", box));
  adding.className = "adding";
  const readBack = html("div", { id: "read-back", role: "status" }, roll, rules.terms);
  const starting = form("Start", () => addTyped(start), readBack);
  starting.className = "starting";
  picker.element.classList.add("known");
  const page = html(
    "div",
    { class: "list" },
    [field("Game", game), itsNameField, houseKey],
    [html("p", {}, "Who is playing? Go clockwise."), adding, picker.element],
    [teamsField, field("First dealer", dealer), rules.main, rules.more, starting],
  );

  // Another game brings its own rules, and keeps none of the last one's.
  game.addEventListener("change", () => {
    rules.replaceChanges({});
    update();
  });
  teams.addEventListener("change", () => {
    chosenTeams = teams.value;
    update();
  });
  itsName.addEventListener("input", () => update());
  box.addEventListener("input", keep);
  dealer.addEventListener("change", keep);

  if (games.some(([name]) => name === kept.game)) game.value = kept.game;
  [itsName.value, box.value] = [kept.itsName ?? "", kept.typed ?? ""];
  kept.order.forEach(picker.add);
  openPage("New game", page);
  update(kept.dealer);
}
