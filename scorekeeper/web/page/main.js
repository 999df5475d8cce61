import { follow } from "./connection.js";
import { drawControls } from "./controls.js";
import { correctAdded, correctTurn } from "./correction.js";
import { byId, fitAll, setText } from "./dom.js";
import { drawFelt, fitFelt } from "./felt.js";
import { OTHER_GAMES } from "./menu.js";
import { tell } from "./news.js";
import { showLossesFromBeforeReload } from "./notice.js";
import { resumeAfterReload, settleDoubt } from "./outbox.js";
import { choices } from "./pages.js";
import { drawRace } from "./race.js";
import { drawForPaper, drawSheet, followTheGame } from "./sheet.js";
import { drawStandings } from "./standings.js";
import { onShow, show, shown } from "./view.js";
import "./taps.js";

const LINK_GONE = "This link is no longer in use. Ask whoever has the computer for the new one.";

let focused = null;

function draw() {
  const { game, keeps_score: keepsScore } = shown;
  document.documentElement.className = keepsScore ? "keeping" : "watching";
  [byId("game").hidden, byId("waiting").hidden] = [!game, Boolean(game)];
  byId("starting").hidden = !keepsScore;
  document.title = game ? `${shown.board.headline} · ${shown.state.playing}` : "Red Dog";
  setText("waiting-for", shown.error);
  if (!game) return;
  setText("title", shown.board.title);
  drawFelt(shown);
  drawControls(shown);
  drawStandings(shown);
  drawSheet(shown, keepsScore ? { correctTurn, correctAdded } : null);
  document.documentElement.style.setProperty("--seats", String(shown.board.players.length));
  drawForPaper(shown);
  fitToTheScreen();
  keepFocus();
}

function fitToTheScreen() {
  if (!shown.game) return;
  fitAll();
  fitFelt();
  followTheGame();
  drawRace(shown);
}

// When the key that had the focus goes, it passes to the keys that have taken its place.
function keepFocus() {
  const isGone = focused && (!focused.getClientRects().length || focused.disabled);
  if (isGone && !document.querySelector("dialog[open]"))
    byId("entry").focus({ preventScroll: true });
}

// Browsers allow this only on the computer itself, and let go whenever the page is hidden.
// Safari grants the first only after a tap.
function keepAwake() {
  if (!document.hidden) navigator.wakeLock?.request("screen").catch(() => {});
}

function showOnlyThatTheLinkIsGone() {
  show({ game: null, error: LINK_GONE }, { fromElsewhere: true });
  document.body.replaceChildren(byId("waiting"));
}

byId("starting").append(choices(OTHER_GAMES));
onShow(draw);
document.addEventListener("focusin", ({ target }) => {
  focused = target;
});
document.addEventListener("visibilitychange", keepAwake);
document.addEventListener("click", keepAwake, { once: true });
new ResizeObserver(fitToTheScreen).observe(byId("game"));
keepAwake();

follow({
  onState(latest) {
    const isFirst = !("game" in shown);
    if (isFirst) showLossesFromBeforeReload();
    if (isFirst) resumeAfterReload(); // before showing, since a draft may be for a later turn
    const settled = settleDoubt(latest);
    show(latest, { fromElsewhere: !(isFirst || settled) });
    if (settled) tell([{ text: settled }]);
  },
  onTouch: (inTouch) => {
    byId("offline").hidden = inTouch;
  },
}).then(showOnlyThatTheLinkIsGone);
