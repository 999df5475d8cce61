// The felt: whose turn it is, and the last claim as two cards.

import { emptyPlace, faceDown, faceUp } from "./cards.js";
import { byId, html, setText } from "./dom.js";

export function drawTable({ state, board }) {
  byId("table").dataset.status = state.status;
  setText("heading", board.heading);
  setText("headline", board.headline);
  byId("headline").style.setProperty("--letters", board.headline.length);
  setText("remarks", board.remarks.join(" "));
  drawLastClaim(board.claim);
}

export function drawLastClaim(claim) {
  if (!claim) return lay([faceDown(), faceDown()], "", "Turn up the first target.");
  const { player, target, card, points, verdict } = claim;
  if (!player) return lay([faceDown(), faceDown()], "", verdict);
  const unseen = points ? faceDown() : emptyPlace("✕");
  const cards = [
    target ? faceUp(target, "Target") : faceDown(),
    card ? faceUp(card, "Shown") : unseen,
  ];
  lay(cards, points ? `${player} +${points}` : player, verdict);
}

// A claim that is being entered, or that was turned down.
export function drawDraft({ target, card, refusal }) {
  const cards = [faceUp(target, "Target"), card ? faceUp(card, "Shown") : emptyPlace("?")];
  lay(cards, refusal ? "Not recorded" : "", refusal ?? "Now tap the card shown, or No match.");
  byId("verdict").classList.toggle("refused", Boolean(refusal));
}

function lay(cards, lead, verdict) {
  byId("claim-cards").replaceChildren(...cards);
  byId("verdict").className = "";
  byId("verdict").replaceChildren(html("strong", {}, lead), " ", verdict);
}
