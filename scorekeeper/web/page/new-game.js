// The form for a new game. Whatever is in it is kept until that game starts.

import { html, remembered, setText } from "./dom.js";
import { ask } from "./notice.js";
import { field, form, nameBox, openPage, orderPicker, request, select } from "./pages.js";
import { rulesForm } from "./rules-form.js";

const TEAMS = [["", "None"], ...[2, 3, 4].map((count) => [count, `${count}, by alternate seats`])];

export function newGame(history) {
  const kept = remembered("new game") ?? { rules: history.form.games[0], order: [] };
  const rules = rulesForm(history.form, kept.rules, { fills: true });
  const [box, teams, dealer] = [nameBox(), select(TEAMS, kept.teams), select([])];
  const picker = orderPicker(history.players, () => update());
  const readBack = html("p", { role: "status" });
  const more = html("details", {}, html("summary", {}, "More rules"), rules.others);

  function seats() {
    const [order, count] = [picker.order(), Number(teams.value)];
    const team = (seat) => order.filter((_, at) => at % count === seat).join(" & ");
    return count ? order.slice(0, count).map((_, seat) => team(seat)) : order;
  }

  function update(first = dealer.value) {
    const names = seats().map((name) => [name, name]);
    dealer.replaceChildren(...select([["", "At random"], ...names]).children);
    dealer.value = seats().includes(first) ? first : "";
    setText(readBack, teams.value && seats().join(" vs "));
    more.open ||= !rules.isRedDog();
    const people = { order: picker.order(), typed: box.value, teams: teams.value };
    remembered("new game", { ...people, dealer: dealer.value, rules: rules.values() });
  }

  // `then` is for when they are all in.
  function addTyped(then) {
    function add(names) {
      const repeated = names.filter((name) => !picker.add(name));
      box.value = "";
      update();
      if (repeated.length)
        ask(`${repeated[0]} has a seat already. Give a second one another name.`);
      else then();
    }
    const typed = box.value.trim();
    const words = typed.split(/\s+/).filter((word) => !/^(and|&)$/i.test(word));
    if (typed.includes(",") || words.length < 2 || picker.known(typed)) {
      return add(typed.split(/\s*,\s*/).filter(Boolean));
    }
    ask(`Is “${typed}” one player, or ${words.length}?`, [
      ["One player", () => add([typed])],
      [`${words.length} players`, () => add(words)],
    ]);
  }

  function start() {
    const words = [...rules.words(), dealer.value && `dealer ${dealer.value}`];
    const onSaved = () => remembered("new game", null);
    request("games", { players: seats(), rules: words.join(", ") }, { words: "New game", onSaved });
  }

  const adding = form("Add", () => addTyped(() => box.focus()), field("New name", box));
  adding.className = "adding";
  const rest = [field("Teams", teams), readBack, rules.finish, field("First dealer", dealer), more];
  const submit = () =>
    rules.game.every(({ control }) => control.reportValidity()) && addTyped(start);
  const page = html(
    "div",
    { class: "list" },
    rules.game,
    html("p", {}, "Who is playing? Go clockwise."),
    adding,
    picker.element,
    form("Start", submit, ...rest),
  );
  page.addEventListener("input", ({ target }) => target.options || update());
  page.addEventListener("change", () => update());
  box.value = kept.typed ?? "";
  kept.order.forEach(picker.add);
  update(kept.dealer);
  openPage("New game", page);
}
