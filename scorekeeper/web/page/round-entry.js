// The rest of a round of Red Dog at once: tick those who scored.

import { button, byId, html, keepRows, playerKey, setOn } from "./dom.js";
import { makeDraft, thisDeal } from "./draft.js";
import { expected, WAIT } from "./outbox.js";

const draft = makeDraft("ticks", (view) => [
  thisDeal(view),
  view.due?.waiting,
  view.board.best_turn,
]);
const ticked = () => new Map(draft.value());

const players = html("div", { class: "players", role: "group", "aria-label": "Who scored" });
// Two keys, so that neither can do the other's job when the ticks are gone.
const nobody = button({}, () => record("+0", "Nobody scored"), "Nobody scored");
const scored = button({ class: "main" }, recordTicks, "Record the round");
byId("ticks").append(players, html("div", { class: "keys" }, nobody, scored));

const record = (line, words) => draft.record(line, { words, passes: "round" });

function recordTicks() {
  // The commas keep "Mary Ann" from being read as Mary and Ann.
  const marks = draft.value().map(([player, points]) => `${player}=${points},`);
  record(`+${marks.join("")}`, `${[...ticked().keys()].join(", ")} scored`);
}

// A tap on a key that is down lifts it. `before` is what the player had until +2 was tapped.
function change(player, points, before) {
  const others = (draft.value() ?? []).filter(([name]) => name !== player);
  const ticks = points ? [...others, [player, points, before]] : others;
  draft.set(ticks.length ? ticks : null);
}

const toggleName = (player) => change(player, ticked().has(player) ? 0 : 1);

function toggleTwo(player) {
  const [, points, before] = draft.value()?.find(([name]) => name === player) ?? [];
  if (points === 2) change(player, before);
  else change(player, 2, points);
}

const rowFor = (player) =>
  html(
    "div",
    { class: "keys" },
    playerKey(player, () => toggleName(player)),
    button({ class: "small", "aria-label": `${player} +2` }, () => toggleTwo(player), "+2"),
  );

export function drawRoundEntry() {
  const [{ board, due }, ticks] = [expected(), ticked()];
  for (const [player, row] of keepRows(players, board.seated, rowFor)) {
    const [one, two] = row.children;
    one.lastChild.textContent = ticks.has(player) ? `+${ticks.get(player)}` : "";
    one.setAttribute("aria-pressed", ticks.has(player));
    two.setAttribute("aria-pressed", ticks.get(player) === 2);
    two.hidden = board.best_turn < 2;
    const whyNot = due ? `${player} has no turn left in this round.` : WAIT;
    for (const key of [one, two]) setOn(key, due?.waiting.includes(player), whyNot);
  }
  if (due) setOn(nobody, !ticks.size, "Somebody is ticked. Tap Record the round, or untick them.");
  else setOn(nobody, false, WAIT);
  setOn(scored, ticks.size, "Tap those who scored first.");
}
