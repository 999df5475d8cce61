// One turn by taps: the target, then the card shown, each by suit and rank in either order.
// Only the keys with the player's name on them record it.

import { cardName, pip, RANKS, rankName, SUITS } from "./cards.js";
import { button, html, setOn, setText } from "./dom.js";
import { WAIT } from "./outbox.js";
import { shown } from "./view.js";

// The cards so far are { suit, rank, target }. Once there is a target, the others are the card shown.
export const cardShown = ({ suit, rank, target }) => target && rank && rank + suit;

const NO_CARDS = { suit: undefined, rank: undefined, target: undefined };

const FAULTS = {
  wrong_suit: "it is the wrong suit",
  too_low: "the suit is right, but it is too low",
  same_card: "it is the same card",
};

function judge(card, target) {
  const verdicts = Object.entries(shown.board.verdicts[target] ?? {});
  return verdicts.find(([, cards]) => cards.includes(card))?.[0] ?? "wrong_suit";
}

const beats = (card, target) => judge(card, target) === "match";
const cannotBeBeaten = (target) => !shown.board.verdicts[target]?.match;

export function verdictOn(cards) {
  const [card, { target }] = [cardShown(cards), cards];
  if (!card && cannotBeBeaten(target))
    return `Nothing beats the ${cardName(target)}. Tap No match.`;
  if (!card) return `Tap the card shown against the ${cardName(target)}, or No match.`;
  if (beats(card, target)) return `The ${cardName(card)} beats the ${cardName(target)}.`;
  const fault = FAULTS[judge(card, target)];
  return `The ${cardName(card)} does not beat the ${cardName(target)}: ${fault}.`;
}

// `onCards` is given the cards after each tap, and `onTurn` the turn as an entry and in words.
export function makeKeypad(onCards, onTurn) {
  let cards = NO_CARDS;

  function tap(part) {
    const { suit, rank, target } = { ...cards, ...part };
    // The suit stays down, since the card shown is nearly always of the target's.
    onCards(!target && suit && rank ? { target: rank + suit, suit } : { suit, rank, target });
  }

  const turnKey = (words, turn) =>
    button(
      { class: "main named fitted" },
      () => onTurn(`${cards.target ?? ""} ${turn()}`, words),
      html("bdi", {}),
      ` ${words}`,
    );
  const suitKeys = Object.entries(SUITS).map(([suit, name]) =>
    button({ "aria-label": name, "data-suit": suit }, () => tap({ suit }), pip(suit)),
  );
  const rankKeys = RANKS.map((rank) => button({}, () => tap({ rank })));
  const clear = button({ class: "clear" }, () => onCards(null), "Clear");
  const miss = turnKey("No match", () => "miss");
  const match = turnKey("Match", () => cardShown(cards) ?? "hit");
  const two = turnKey("Match +2", () => "hit=2");
  function draw(latest, player) {
    cards = latest ?? NO_CARDS;
    const { suit, rank, target } = cards;
    for (const key of suitKeys) key.setAttribute("aria-pressed", key.dataset.suit === suit);
    for (const [index, key] of rankKeys.entries()) drawRank(key, RANKS[index], cards);
    for (const key of [miss, match, two]) setText(key.firstChild, player ? `${player}:` : "…");
    const card = cardShown(cards);
    const noTurn = !player && WAIT;
    const unless = (key, why) => setOn(key, !(noTurn || why), noTurn || why);
    unless(miss, card && beats(card, target) && `${verdictOn(cards)} Tap Match, or Clear.`);
    unless(match, whyNoMatch(cards));
    unless(two, (suit || rank) && "The target settles the points. Finish it, and tap Match.");
    two.hidden = shown.board.best_turn < 2;
    setOn(clear, suit || rank, "There is nothing to clear.");
  }

  const element = html(
    "div",
    { class: "keypad" },
    html("div", { class: "suits", role: "group", "aria-label": "Suit" }, suitKeys),
    html("div", { class: "ranks", role: "group", "aria-label": "Rank" }, rankKeys, clear),
    html("div", { class: "keys" }, miss, match, two),
  );
  return { element, draw };
}

function whyNoMatch(cards) {
  const { suit, rank, target } = cards;
  if (!target)
    return (suit || rank) && `Tap the target's ${rank ? "suit" : "rank"} first, or Clear.`;
  if (cannotBeBeaten(target)) return verdictOn({ target });
  if (!rank) return !target.endsWith(suit) && "Tap the rank of the card shown.";
  return !beats(rank + suit, target) && `${verdictOn(cards)} Tap another card, or No match.`;
}

function drawRank(key, rank, { suit = "", target, ...cards }) {
  if (key.dataset.suit !== suit) key.replaceChildren(rank, suit && pip(suit));
  key.dataset.suit = suit;
  key.setAttribute("aria-label", suit ? cardName(rank + suit) : rankName(rank));
  key.setAttribute("aria-pressed", rank === cards.rank);
  key.classList.toggle("loses", Boolean(target) && !beats(rank + suit, target));
}
