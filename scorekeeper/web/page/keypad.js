// One turn by taps: the target's suit and rank in either order, then the card shown.

import { cardName, pip, rankName, RANKS, SUITS } from "./cards.js";
import { button, html } from "./dom.js";

export function makeKeypad(place, { onTarget, onTurn }) {
  let board, suit, rank, target;

  const suitKeys = Object.entries(SUITS).map(([each, name]) =>
    button({ "aria-label": name, "data-suit": each }, () => tapSuit(each), pip(each)),
  );
  const rankKeys = RANKS.map((each) => button({}, () => tapRank(each)));
  const clearKey = button({ class: "clear" }, () => aim(null), "Clear");
  const outcomes = html("div", { class: "keys" });
  place.classList.add("keypad");
  place.append(
    html("div", { class: "suits", role: "group", "aria-label": "Suit" }, suitKeys),
    html("div", { class: "ranks", role: "group", "aria-label": "Rank" }, rankKeys, clearKey),
    outcomes,
  );

  function tapSuit(tapped) {
    suit = tapped;
    if (rank) aim(rank + suit);
    else draw();
  }

  function tapRank(tapped) {
    if (target) return onTurn(`${target} ${tapped}${suit}`, { target, card: tapped + suit });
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

  const outcome = (words, said) =>
    button({ class: "main" }, () => onTurn(`${target ?? ""} ${said}`, { target }), words);

  function draw() {
    suitKeys.forEach((key) => key.setAttribute("aria-pressed", key.dataset.suit === suit));
    rankKeys.forEach((key, index) => {
      const each = RANKS[index];
      key.replaceChildren(each, suit ? pip(suit) : "");
      key.dataset.suit = suit ?? "";
      key.setAttribute("aria-label", suit ? cardName(each + suit) : rankName(each));
      key.setAttribute("aria-pressed", each === rank);
      const loses = target && !board.winning_cards[target].includes(each + suit);
      key.classList.toggle("loses", Boolean(loses));
    });
    clearKey.disabled = !(suit || rank);
    // Once there is a target, it settles the points.
    outcomes.children[2].hidden = Boolean(target) || board.best_turn < 2;
  }

  outcomes.append(outcome("No match", "miss"), outcome("Match", "hit"), outcome("Match +2", "hit=2"));

  return {
    reset(latest) {
      board = latest;
      aim(null);
    },
  };
}
