// The rest of a round of Red Dog at once: tick those who scored.

import { button, byId, html, keepRows, playerKey, setOn } from "./dom.js";
import { makeDraft, thisDeal } from "./draft.js";
import { expected } from "./outbox.js";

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

function tick(player, points) {
  const ticks = ticked();
  if (ticks.get(player) === points) ticks.delete(player);
  else ticks.set(player, points);
  draft.set(ticks.size ? [...ticks] : null);
}

const rowFor = (player) =>
  html(
    "div",
    { class: "keys" },
    playerKey(player, () => tick(player, 1)),
    button({ class: "small", "aria-label": `${player} +2` }, () => tick(player, 2), "+2"),
  );

export function drawRoundEntry() {
  const [{ board, due }, ticks] = [expected(), ticked()];
  for (const [player, row] of keepRows(players, board.seated, rowFor)) {
    const [one, two] = row.children;
    one.lastChild.textContent = ticks.has(player) ? `+${ticks.get(player)}` : "";
    one.setAttribute("aria-pressed", ticks.has(player));
    two.setAttribute("aria-pressed", ticks.get(player) === 2);
    two.hidden = board.best_turn < 2;
    for (const key of [one, two]) {
      setOn(key, due?.waiting.includes(player), `${player} has no turn left in this round.`);
    }
  }
  if (due) setOn(nobody, !ticks.size, "Somebody is ticked. Tap Record the round, or untick them.");
  else setOn(nobody, false, "Wait for the last entry to be saved.");
  setOn(scored, ticks.size, "Tap those who scored first.");
}
