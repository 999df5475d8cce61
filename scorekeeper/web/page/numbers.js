// Points in any other card game: a number for each player.

import { button, html } from "./dom.js";
import { makeDraft } from "./draft.js";
import { refuse } from "./notice.js";
import { onShow, shown } from "./view.js";

const FIELD = { inputmode: "numeric", autocomplete: "off", enterkeyhint: "next", maxlength: 7 };

// `rowsOf` gives each player's row as { player, open, points }, and `lineFor` makes the entry.
export function makeNumbers(place, { turnOf, rowsOf, lineFor, label, onDrop }) {
  let fields = new Map();

  // Somebody else's figure, entered on another phone, leaves these alone.
  function turnsOf(view) {
    const isOpen = (name) => rowsOf(view).some(({ player, open }) => open && player === name);
    const closed = [...fields].filter(([name, field]) => field.value && !isOpen(name));
    return [turnOf(view), closed.length];
  }

  const draft = makeDraft(turnsOf, () => {
    for (const field of fields.values()) field.value = "";
    onDrop?.();
  });
  const rows = html("div", { class: "numbers" });
  const recordKey = button({ class: "main" }, record, label);
  place.append(rows, html("div", { class: "keys" }, recordKey));

  const open = () => [...fields].filter(([, field]) => !field.disabled);

  function record() {
    const given = open().filter(([, field]) => field.value.trim());
    const blank = open().filter(([, field]) => !field.value.trim());
    const slip = given.find(([, field]) => !/^[-−]?\d+$/.test(field.value.trim()));
    if (slip) refuse(`Give ${slip[0]} a whole number.`);
    else if (!given.length) refuse("Put in the points first.");
    else if (!blank.length) send(given);
    else {
      refuse(`There is nothing for ${blank.map(([name]) => name).join(", ")}.`, [
        ["They got 0", () => send(open())],
        ["Theirs come later", () => send(given)],
        ["Cancel"],
      ]);
    }
  }

  const send = (rows) =>
    draft.record(
      lineFor(rows.map(([name, { value }]) => `${name}: ${value.trim() || 0}`).join(", ")),
    );

  function onward(field) {
    const usable = open().map(([, each]) => each);
    (usable[usable.indexOf(field) + 1] ?? recordKey).focus();
  }

  // A phone's own number keys may have no minus.
  function changeSign(field) {
    if (field.disabled || !draft.touch()) return;
    field.value = /^[-−]/.test(field.value) ? field.value.slice(1) : `-${field.value}`;
    field.focus({ preventScroll: true });
  }

  function fieldFor(player) {
    const field = html("input", { ...FIELD, "aria-label": player });
    field.addEventListener("input", draft.touch);
    field.addEventListener("keyup", ({ key }) => key === "Enter" && field.value && onward(field));
    // Or a digit could land in front of the minus.
    field.addEventListener("click", () =>
      field.setSelectionRange(FIELD.maxlength, FIELD.maxlength),
    );
    return field;
  }

  function rowFor([player, field]) {
    const minus = button({ "aria-label": `Minus for ${player}` }, () => changeSign(field), "−");
    return [html("bdi", { class: "fitted" }, html("span", {}, player)), minus, field];
  }

  function draw() {
    const wanted = shown.game ? rowsOf(shown) : [];
    if (String([...fields.keys()]) !== String(wanted.map(({ player }) => player))) {
      fields = new Map(
        wanted.map(({ player }) => [player, fields.get(player) ?? fieldFor(player)]),
      );
      rows.replaceChildren(...[...fields].flatMap(rowFor));
    }
    for (const { player, open, points } of wanted) {
      Object.assign(fields.get(player), { disabled: !open, placeholder: points ?? "" });
    }
  }

  onShow(draw);
  return { ...draft, draw };
}
