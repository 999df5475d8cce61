// Fields for the rules. The server describes them, and each holds a rule in its own words.

import { html } from "./dom.js";
import { field, nameBox, select } from "./pages.js";

const ANOTHER = "#"; // No game can have this name.

// With `fills`, choosing a game brings its usual rules, and keeps none of the last one's.
export function rulesForm(form, initial, { fills = false } = {}) {
  const { games, finishes, fields } = form;
  const isListed = games.some(({ playing }) => playing === initial.playing);
  const known = isListed || initial.playing === ANOTHER ? games : [...games, initial];
  const names = known.map(({ playing }) => [playing, playing]);
  const controls = {
    playing: select([...names, [ANOTHER, "Another game"]]),
    name: Object.assign(nameBox(), {
      pattern: '[^#:,"]+',
      title: "The game's name",
      required: true,
    }),
    finish: select(finishes.map(({ words, label }) => [words, label])),
    length: Object.assign(countBox(), { required: true }),
  };
  for (const each of fields)
    controls[each.name] = each.options ? select(each.options) : countBox(each);
  const { playing, name, finish, length } = controls;
  const parts = {
    game: [field("Game", playing), field("Its name", name)],
    finish: [field("Finish", finish), field("How many", length)],
    others: fields.map((each) => field(each.label, controls[each.name])),
  };

  const game = () => known[playing.selectedIndex] ?? { ...form.another_game, playing: ANOTHER };
  const implied = () => finishes[finish.selectedIndex]?.implies ?? {};
  let lastImplied = {};
  const applies = ({ name }) => form.ways[game().own_way ?? controls.way.value].includes(name);

  function fillIn(values) {
    for (const [key, control] of Object.entries(controls)) {
      const isOffered = [...(control.options ?? [])].some(({ value }) => value === values[key]);
      if (key in values && (isOffered || !control.options)) control.value = values[key];
    }
    lastImplied = implied();
    const use = (control, wanted) => {
      control.disabled = control.parentNode.hidden = !wanted;
    };
    use(name, playing.value === ANOTHER);
    use(length, finish.value.includes("{}"));
    for (const each of fields) use(controls[each.name], applies(each));
    // A finish that has no words can't be changed to.
    for (const [index, each] of finishes.entries())
      finish.options[index].disabled = !(applies(each) && (fills || each.words));
  }

  function phraseFor({ name, words, off }) {
    const { value, disabled } = controls[name];
    return !disabled && (words ? (value ? words.replace("{}", value) : off) : value);
  }

  const words = () =>
    [
      `playing "${playing.value === ANOTHER ? name.value.trim() : playing.value}"`,
      finish.value.replace("{}", length.value),
      ...fields.map(phraseFor),
    ].filter(Boolean);
  const values = () =>
    Object.fromEntries(Object.entries(controls).map(([key, { value }]) => [key, value]));

  playing.addEventListener("change", () => fillIn(fills ? game() : {}));
  controls.way.addEventListener("change", () => fillIn({}));
  finish.addEventListener("change", () => {
    // What only the last finish brought, such as "lowest wins", goes with it.
    const isItsOwn = (name) =>
      game().finish !== finishes.find((each) => each.implies?.[name])?.words;
    const usual = (name) => (isItsOwn(name) ? game() : form.another_game)[name];
    const undone = Object.keys(lastImplied).map((name) => [name, usual(name)]);
    fillIn({ ...Object.fromEntries(undone), ...implied() });
  });
  fillIn(initial);
  return { ...parts, words, values, isKnown: () => playing.value !== ANOTHER };
}

function countBox({ pattern, like } = {}) {
  if (pattern) return html("input", { pattern, title: `Like ${like}`, placeholder: "As is usual" });
  return html("input", { inputmode: "numeric", pattern: "[0-9]+", title: "A number" });
}
