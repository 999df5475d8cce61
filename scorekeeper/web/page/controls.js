// Keeping score. Every control ends in a line of the same entry language as the terminal's.

import { cardName } from "./cards.js";
import { byId, html, setText } from "./dom.js";
import { makeKeypad } from "./keypad.js";
import { drawDraft, drawLastClaim } from "./felt.js";
import { drawTicks } from "./round-entry.js";

// A finger already on its way down was meant for the turn before, so it must not count.
const SETTLE_MS = 350;

export function setUpControls({ send, onSaved }) {
  const [panel, dialog, line] = ["controls", "fix", "line"].map(byId);
  let shown = null;
  let typedAgainst = null;
  let correcting = "";
  let sending = false;
  let settling = null;
  let refused = false;

  async function enter(entry, seen = shown) {
    const place = dialog.open ? "corrected" : "said";
    sending = true;
    showWhetherBusy();
    const answer = await send(entry, seen);
    sending = false;
    if (!answer.error) {
      dialog.close();
      onSaved(answer);
    }
    settle();
    refused = Boolean(answer.error);
    tell(answer.said ?? [{ text: answer.error, tone: "warning" }], place);
    return answer;
  }

  function tell(lines, place = "said") {
    const onTheFelt = ({ text, tone }) =>
      ["match", "miss", "heading"].includes(tone) || shown?.board.remarks.includes(text);
    const news = lines.filter((each) => !onTheFelt(each));
    for (const each of ["said", "corrected"]) byId(each).replaceChildren();
    byId(place).append(...news.map(({ text, tone }) => html("p", { class: tone }, text)));
  }

  function settle() {
    clearTimeout(settling);
    settling = setTimeout(() => {
      settling = null;
      showWhetherBusy();
    }, SETTLE_MS);
    showWhetherBusy();
  }

  const isBusy = () => sending || settling !== null;

  function showWhetherBusy() {
    for (const each of [panel, dialog]) each.setAttribute("aria-disabled", isBusy());
  }

  function ignoreIfBusy(event) {
    if (!isBusy()) return;
    event.preventDefault();
    event.stopPropagation();
  }

  const keypad = makeKeypad(byId("keypad"), {
    onTarget: (target) => (target ? drawDraft({ target }) : drawLastClaim(shown.board.claim)),
    async onTurn(turn, { target, card }) {
      const { error, againstTheRules } = await enter(`${shown.state.next}: ${turn}`);
      if (againstTheRules && target) {
        drawDraft({ target, card, refusal: error.split("\n")[0] });
        tell([]);
      }
    },
  });

  const fixKeypad = makeKeypad(byId("fix-keypad"), {
    onTarget: (target) => target && setText("fix-hint", `Against the ${cardName(target)}:`),
    onTurn: async (turn) => setText("fix-hint", (await enter(`${correcting}: ${turn}`)).error),
  });

  function correct(round, { player, said }) {
    correcting = `fix ${round} ${player}`;
    fixKeypad.reset(shown.board);
    setText("fix-title", `Round ${round}, ${player}`);
    setText("fix-hint", `It says “${said}”. What really happened?`);
    dialog.showModal();
  }

  function chooseWay(byCards) {
    byId("by-cards").setAttribute("aria-pressed", byCards);
    byId("by-round").setAttribute("aria-pressed", !byCards);
    [byId("keypad").hidden, byId("ticks").hidden] = [!byCards, byCards];
    keypad.reset(shown.board);
  }

  async function enterTyped(event) {
    event.preventDefault();
    const { error } = await enter(line.value, typedAgainst ?? shown);
    typedAgainst = null;
    if (!error) line.value = "";
  }

  function show(latest) {
    const before = shown;
    shown = latest;
    panel.hidden = !shown?.keeps_score;
    if (shown?.game !== before?.game) dialog.close();
    if (panel.hidden) return;

    const { state, board } = shown;
    [byId("entering").hidden, byId("finish").hidden] = [!state.next, Boolean(state.next)];
    byId("play-off").hidden = !board.can_play_off;
    byId("undo").disabled = !board.can_undo;
    byId("redo").disabled = !board.can_redo;
    // A half-made entry was meant for the game as it was.
    keypad.reset(board);
    drawTicks(byId("ticks"), board, enter);
    // Catching up must not wipe away the news that an entry was not saved.
    if (!refused) tell([]);
    if (before) settle();
  }

  for (const each of [panel, dialog]) each.addEventListener("click", ignoreIfBusy, true);
  for (const key of panel.querySelectorAll("[data-entry]")) {
    key.addEventListener("click", () => enter(key.dataset.entry));
  }
  byId("by-cards").addEventListener("click", () => chooseWay(true));
  byId("by-round").addEventListener("click", () => chooseWay(false));
  byId("fix-cancel").addEventListener("click", () => dialog.close());
  byId("other").addEventListener("submit", enterTyped);
  line.addEventListener("input", () => (typedAgainst = line.value ? (typedAgainst ?? shown) : null));

  return { show, correct };
}
