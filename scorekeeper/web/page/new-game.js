// The form for a new game. Whatever is in it is kept until that game starts.

import { get, UNREACHABLE } from "./connection.js";
import { html, remembered, setText } from "./dom.js";
import { ask } from "./notice.js";
import { field, form, nameBox, openPage, orderPicker, request, select } from "./pages.js";
import { rulesForm } from "./rules-form.js";

const TEAM_SIGN = " & ";
const TEAMS = [["", "None"], ...[2, 3, 4].map((count) => [count, `${count}, by alternate seats`])];

export function newGame(history) {
  const kept = remembered("new game") ?? { rules: history.form.games[0], order: [] };
  const rules = rulesForm(history.form, kept.rules, { fills: true });
  const [box, teams, dealer] = [nameBox(), select(TEAMS, kept.teams), select([])];
  const picker = orderPicker(history.players, () => update());
  const [roll, terms] = [html("p", {}), html("p", {})];
  const readBack = html("div", { id: "read-back", role: "status" }, roll, terms);
  let lastAsked = null;
  const more = html("details", {}, html("summary", {}, "More rules"), rules.others);

  const people = () => picker.order().flatMap((name) => name.split(TEAM_SIGN));
  const areTeams = () => people().length > picker.order().length;

  function seats() {
    const [order, count] = [picker.order(), areTeams() ? 0 : Number(teams.value)];
    const team = (seat) => order.filter((_, at) => at % count === seat).join(TEAM_SIGN);
    return count ? order.slice(0, count).map((_, seat) => team(seat)) : order;
  }

  function update(first = dealer.value) {
    const names = people().map((name) => [name, name]);
    dealer.replaceChildren(...select([["", "At random"], ...names]).children);
    dealer.value = people().includes(first) ? first : "";
    teamsField.hidden = areTeams();
    readItBack();
    more.open ||= !rules.isKnown();
    const who = { order: picker.order(), typed: box.value, teams: teams.value };
    remembered("new game", { ...who, dealer: dealer.value, rules: rules.values() });
  }

  function callTheRoll(names) {
    setText(roll, names.join(names.some((name) => name.includes(TEAM_SIGN)) ? " vs " : ", "));
  }

  // The rules may seat people in pairs, and the usual cards depend on how many play.
  async function readItBack() {
    const query = new URLSearchParams({
      rules: rules.words().join(", "),
      players: seats().join("\n"),
    }).toString();
    if (query === lastAsked) return;
    lastAsked = query;
    callTheRoll(seats());
    const answer = await get(`terms?${query}`);
    if (query !== lastAsked) return;
    callTheRoll(answer?.seats ?? seats());
    const isFilledIn = [...page.querySelectorAll("input")].every((each) => each.checkValidity());
    const whyNot = (isFilledIn && answer?.error) || "The rules are not complete yet.";
    setText(terms, answer?.terms ?? whyNot);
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

  function start() {
    if (seats().length < 2) return ask("Tap or type who is playing first, clockwise.");
    const words = [...rules.words(), dealer.value && `dealer ${dealer.value}`];
    const onSaved = () => remembered("new game", null);
    request("games", { players: seats(), rules: words.join(", ") }, { words: "New game", onSaved });
  }

  const adding = form("Add", () => addTyped(() => box.focus()), field("New name", box));
  adding.className = "adding";
  const teamsField = field("Teams", teams);
  const rest = [teamsField, rules.finish, field("First dealer", dealer), more];
  const submit = () =>
    [...page.querySelectorAll("input")].every((each) => each.reportValidity()) && addTyped(start);
  const starting = form("Start", submit, readBack);
  starting.className = "starting";
  picker.element.classList.add("known");
  const page = html(
    "div",
    { class: "list" },
    rules.game,
    html("p", {}, "Who is playing? Go clockwise."),
    adding,
    picker.element,
    ...rest,
    starting,
  );
  page.addEventListener("input", ({ target }) => target.options || update());
  page.addEventListener("change", () => update());
  box.value = kept.typed ?? "";
  kept.order.forEach(picker.add);
  update(kept.dealer);
  openPage("New game", page);
}
