// How cards look and sound. Which of them beats which is for the server to say.

import { html, svg } from "./dom.js";

export const RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"];
export const SUITS = { S: "spades", H: "hearts", C: "clubs", D: "diamonds" };

const COURT = { J: "jack", Q: "queen", K: "king", A: "ace" };

export const rankName = (rank) => COURT[rank] ?? rank;

export const cardName = (code) => `${rankName(code.slice(0, -1))} of ${SUITS[code.slice(-1)]}`;

export const pip = (suit) =>
  svg("svg", { class: "pip", "aria-hidden": true }, svg("use", { href: `#suit-${suit}` }));

export function faceUp(code, role) {
  const suit = code.slice(-1);
  const label = `${role}: ${cardName(code)}`;
  return html(
    "div",
    { class: "card", "data-suit": suit, role: "img", "aria-label": label },
    html("b", {}, code.slice(0, -1)),
    pip(suit),
  );
}

export const faceDown = () => html("div", { class: "card back" });

export const emptyPlace = (words) => html("div", { class: "card place" }, words);
