// The rest of a round at once: tick those who scored.

import { button, html } from "./dom.js";

export function drawTicks(place, { waiting, best_turn: bestTurn }, onRound) {
  const points = new Map(waiting.map((player) => [player, 0]));
  const scorers = () => [...points].filter(([, won]) => won);
  // The commas keep "Mary Ann" from being read as Mary and Ann.
  const entry = () => `+${scorers().map(([player, won]) => `${player}=${won},`).join("") || 0}`;
  const record = button({ class: "main" }, () => onRound(entry()), "Nobody scored");

  function tick(player) {
    const mark = html("b", {});
    const key = button({ "aria-pressed": false }, tap, html("bdi", {}, player), mark);
    function tap() {
      const won = (points.get(player) + 1) % (bestTurn + 1);
      points.set(player, won);
      mark.textContent = won ? `+${won}` : "";
      key.setAttribute("aria-pressed", won > 0);
      record.textContent = scorers().length ? "Record the round" : "Nobody scored";
    }
    return key;
  }

  const hint = bestTurn > 1 ? "Who scored? Tap twice for 2 points." : "Who scored?";
  place.replaceChildren(
    html("p", {}, hint),
    html("div", { class: "players", role: "group", "aria-label": "Who scored" }, waiting.map(tick)),
    html("div", { class: "keys" }, record),
  );
}
