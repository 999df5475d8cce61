// The felt: whose turn it is, and the last claim as two cards.

import { emptyPlace, faceDown, faceUp } from "./cards.js";
import { byId, fit, html, setText } from "./dom.js";
import { shown } from "./view.js";

let aimedAt = null;
let laid = "";

export function drawFelt({ state, board, keeps_score: keepsScore }) {
  byId("felt").classList.toggle("over", state.round === null);
  setText("heading", board.heading);
  setText("headline", board.headline);
  // The keeper has the result beside the keys.
  setText("remarks", board.result && keepsScore ? "" : board.remarks.join(" "));
  drawClaim(aimedAt);
}

// The target that is being entered or, with none, the last turn.
export function drawClaim(target) {
  aimedAt = target;
  if (!shown.game) return;
  const { claim, refereed } = shown.board;
  const wanted = JSON.stringify([target, claim, refereed]);
  if (wanted === laid) return;
  laid = wanted;
  if (target)
    lay([faceUp(target, "Target"), emptyPlace("?")], "", "Now tap the card shown, or No match.");
  else if (claim?.player) layTurn(claim);
  else if (refereed)
    lay([faceDown(), faceDown()], "", claim?.verdict ?? "Turn up the first target.");
  else lay([], "", claim?.verdict ?? "No points yet.");
}

function layTurn({ player, target, card, points, verdict }) {
  const unseen = points ? faceDown() : emptyPlace("✕");
  const cards = [
    target ? faceUp(target, "Target") : faceDown(),
    card ? faceUp(card, "Shown") : unseen,
  ];
  lay(cards, points ? `${player} +${points}` : player, verdict);
}

function lay(cards, lead, verdict) {
  byId("claim-cards").replaceChildren(...cards);
  byId("verdict").replaceChildren(html("strong", {}, lead), " ", html("span", {}, verdict));
  fit(byId("claim-words"));
}
