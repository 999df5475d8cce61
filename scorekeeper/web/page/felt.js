// The felt: whose turn it is, and the last claim as two cards.

import { emptyPlace, faceDown, faceUp } from "./cards.js";
import { byId, fit, html, setText } from "./dom.js";
import { cardShown, verdictOn } from "./keypad.js";
import { shown } from "./view.js";

let laid = "";

/** @param {import("./types.js").View} view */
export function drawFelt({ state, board, keeps_score: keepsScore }) {
  byId("felt").classList.toggle("over", state.round === null);
  setText("heading", board.heading);
  setText("headline", board.headline);
  // The keeper has the result beside the keys.
  setText("remarks", board.result && keepsScore ? "" : board.remarks.join(" "));
}

// The felt keeps its height, so that the keys stay put, unless that would cut its words off.
export function fitFelt() {
  byId("felt").classList.remove("overfull");
  const fits = [...byId("felt").querySelectorAll(".fitted")].map(fit);
  byId("felt").classList.toggle("overfull", fits.includes(false));
}

// The cards that are being entered or, with none, the last turn.
export function drawClaim(cards, player) {
  const { claim, entering } = shown.board;
  const wanted = JSON.stringify([cards?.target && cards, claim, entering]);
  if (wanted === laid) return;
  laid = wanted;
  if (cards?.target) layDraft(cards, player);
  else if (claim?.player) layTurn(claim);
  else if (entering === "cards")
    lay([faceDown(), faceDown()], "", claim?.verdict ?? "Turn up the first target.");
  else lay([], "", claim?.verdict ?? "No points yet.");
}

function layDraft(cards, player) {
  const card = cardShown(cards);
  const pair = [faceUp(cards.target, "Target"), card ? faceUp(card, "Shown") : emptyPlace("?")];
  lay(pair, card ? "Not yet recorded" : player, verdictOn(cards));
}

/** @param {import("./types.js").Claim} claim */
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
  const words = verdict ? [html("strong", {}, lead), " ", html("span", {}, verdict)] : [];
  byId("verdict").replaceChildren(...words);
  fitFelt();
}
