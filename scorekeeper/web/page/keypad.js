// One turn by taps: the target's suit and rank in either order, then the card shown.

import { cardName, pip, RANKS, rankName, SUITS } from "./cards.js";
import { button, html, setOn } from "./dom.js";
import { makeDraft } from "./draft.js";
import { refuse } from "./notice.js";
import { offerAdvice } from "./sending.js";
import { onShow, shown } from "./view.js";

const AGAINST_THE_RULES = 422;

// `lineFor` makes an entry of the turn, and `stillOpen` says where a false claim leaves things.
export function makeKeypad(place, { turnOf, lineFor, stillOpen, onTarget, onDrop }) {
  let suit, rank, target;

  const draft = makeDraft(turnOf, () => {
    aim(null);
    onDrop?.();
  });
  const key = (attributes, act, ...label) =>
    button(attributes, () => draft.touch() && act(), ...label);

  const suitKeys = Object.entries(SUITS).map(([each, name]) =>
    key({ "aria-label": name, "data-suit": each }, () => tapSuit(each), pip(each)),
  );
  const rankKeys = RANKS.map((each) => key({}, () => tapRank(each)));
  // In a dialog, dropping the draft would close it.
  const clearKey = button({ class: "clear" }, () => (onDrop ? aim(null) : draft.drop()), "Clear");
  const twoKey = key({ class: "main" }, () => match("hit=2"), "Match +2");
  place.classList.add("keypad");
  place.append(
    html("div", { class: "suits", role: "group", "aria-label": "Suit" }, suitKeys),
    html("div", { class: "ranks", role: "group", "aria-label": "Rank" }, rankKeys, clearKey),
    html(
      "div",
      { class: "keys" },
      key({ class: "main" }, () => record("miss"), "No match"),
      key({ class: "main" }, () => match("hit"), "Match"),
      twoKey,
    ),
  );

  function tapSuit(tapped) {
    suit = tapped;
    if (rank) aim(rank + suit);
    else draw();
  }

  function tapRank(tapped) {
    if (target === tapped + suit) return; // a double tap
    if (target) return record(tapped + suit);
    rank = tapped;
    if (suit) aim(rank + suit);
    else draw();
  }

  function aim(card) {
    // The suit stays down, since the card shown is nearly always of the target's.
    [target, suit, rank] = [card, card && suit, null];
    draw();
    onTarget(target);
  }

  function match(word) {
    if (target || !(suit || rank)) record(word);
    else refuse(`Not recorded yet. Tap the target's ${rank ? "suit" : "rank"} first, or Clear.`);
  }

  const record = (turn) => draft.record(lineFor(`${target ?? ""} ${turn}`), onRefused);

  function onRefused(refusal, status) {
    if (status !== AGAINST_THE_RULES || !target) return offerAdvice(refusal);
    refuse(`${refusal.reason} ${stillOpen()}`, [
      ["No match", () => record("miss")],
      ["Another card"],
    ]);
  }

  function draw() {
    const { winning_cards: winners = {}, best_turn: bestTurn } = shown.board ?? {};
    for (const each of suitKeys) each.setAttribute("aria-pressed", each.dataset.suit === suit);
    RANKS.forEach((each, index) => {
      const rankKey = rankKeys[index];
      if (rankKey.dataset.suit !== (suit ?? ""))
        rankKey.replaceChildren(each, suit ? pip(suit) : "");
      rankKey.dataset.suit = suit ?? "";
      rankKey.setAttribute("aria-label", suit ? cardName(each + suit) : rankName(each));
      rankKey.setAttribute("aria-pressed", each === rank);
      rankKey.classList.toggle("loses", Boolean(target) && !winners[target]?.includes(each + suit));
    });
    setOn(clearKey, suit || rank);
    twoKey.hidden = !(bestTurn > 1);
    setOn(twoKey, !target); // Once there is a target, it settles the points.
  }

  onShow(draw);
  return draft;
}
