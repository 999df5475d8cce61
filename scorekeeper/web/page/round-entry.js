// The rest of a round of Red Dog at once: tick those who scored.

import { button, html, setOn } from "./dom.js";
import { makeDraft, restOfRound } from "./draft.js";
import { tell } from "./notice.js";
import { enter } from "./sending.js";
import { ignoreItsEcho } from "./taps.js";
import { onShow, shown } from "./view.js";

const QUICK_MS = 350; // Sooner than this, a second tap is not meant to untick.

export function makeRoundEntry(place) {
  const points = new Map();
  let keys = new Map();

  const draft = makeDraft(restOfRound, () => {
    points.clear();
    draw();
  });
  const players = html("div", { class: "players", role: "group", "aria-label": "Who scored" });
  // Two keys, so that neither can do the other's job when the ticks are gone.
  const nobody = button({}, () => draft.atOnce(() => enter("+0", shown)), "Nobody scored");
  const record = button({ class: "main" }, () => draft.record(line()), "Record the round");
  place.append(players, html("div", { class: "keys" }, nobody, record));

  // The commas keep "Mary Ann" from being read as Mary and Ann.
  const line = () => `+${[...points].map(([player, won]) => `${player}=${won},`).join("")}`;

  function tick(player) {
    if (!draft.touch()) return;
    if (shown.board.best_turn === 1) ignoreItsEcho(QUICK_MS);
    else if (!points.size) tell([{ text: "Tap a name again for more points." }]);
    const won = (points.get(player) ?? 0) + 1;
    if (won > shown.board.best_turn) points.delete(player);
    else points.set(player, won);
    if (points.size) draw();
    else draft.drop();
  }

  const keyFor = (player) =>
    button({ class: "fitted" }, () => tick(player), html("bdi", {}, player), html("b", {}));

  function draw() {
    const { seated = [], waiting = [] } = shown.board ?? {};
    if (String([...keys.keys()]) !== String(seated)) {
      keys = new Map(seated.map((player) => [player, keyFor(player)]));
      players.replaceChildren(...keys.values());
    }
    for (const [player, key] of keys) {
      key.lastChild.textContent = points.has(player) ? `+${points.get(player)}` : "";
      key.setAttribute("aria-pressed", points.has(player));
      setOn(key, waiting.includes(player));
    }
    setOn(nobody, !points.size);
    setOn(record, points.size);
  }

  onShow(draw);
  return draft;
}
