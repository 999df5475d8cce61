// Every change waits its turn here, and ends as news or as a refusal. A reload loses none.

import { post } from "./connection.js";
import { byId, html, remembered } from "./dom.js";
import { isAlone } from "./door.js";
import { dropNews, tell } from "./news.js";
import { ask } from "./notice.js";
import { alike, position, redraw, show, shown } from "./view.js";

const STALE = 409;
const SLOW_MS = 1500;
const AFTER_RELOAD_MS = 5 * 60_000;
// Any later, another game would take the table by surprise. A phone alone always answers.
const SWITCH_MS = isAlone ? AFTER_RELOAD_MS : 4000;

export const WAIT = "Wait for the last entry to be saved.";

const newId = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

// By this the server knows an entry that repeats another phone's.
const place = remembered("place") ?? remembered("place", newId()) ?? newId();

let queue = [];
let inDoubt = null; // a change of game that got no answer, and the way to withdraw its notice

export const isSending = () => queue.length > 0;

// The view as it will be once the queue is saved. The server has said who comes after whom.
export function expected() {
  let [due, ...later] = shown.board?.upcoming ?? [];
  for (const { passes } of queue) {
    if (passes === "turn" && due?.waiting.length > 1)
      due = { ...due, waiting: due.waiting.slice(1) };
    else if (passes) due = later.shift();
  }
  return { ...shown, due };
}

// `passes` is "turn" or "round" if the entry finishes one, and `seen` the view it was meant for.
// Only a line that was `typed` can have meant something else.
export const enter = (entry, { typed, ...options } = {}) =>
  send("entries", { entry, place, by_key: !typed }, { words: entry, ...options });

export const switchGame = (route, body, options) =>
  send(route, body, { until: Date.now() + SWITCH_MS, ...options });

function send(route, body, { seen, passes, ...options }) {
  const due = passes && expected().due;
  const meantFor = seen ?? (isSending() ? null : shown);
  const item = { route, body: { id: newId(), ...body }, passes, due, at: Date.now(), ...options };
  queue.push({ ...item, seen: meantFor && position(meantFor) });
  if (queue.length === 1) drain();
  else remembered("outbox", queue);
  if (byId("news").querySelector(".waiting")) sayItIsSlow();
  redraw();
}

export function resumeAfterReload() {
  queue = remembered("outbox") ?? [];
  // An old one is past its time at once, and so is reported, not sent.
  if (isSending()) queue[0].until ??= Date.now() - queue[0].at > AFTER_RELOAD_MS ? 0 : undefined;
  drain();
}

async function drain() {
  const said = [];
  while (isSending()) {
    remembered("outbox", queue);
    const [item, slow] = [queue[0], setTimeout(sayItIsSlow, SLOW_MS)];
    const { status, body: answer } = await post(
      item.route,
      { ...item.body, ...item.seen },
      item.until,
    );
    clearTimeout(slow);
    dropNews(".waiting");
    queue.shift();
    if (answer?.refusal?.answer.length) {
      ask(answer.refusal.answer); // It only asked something, so what follows is still meant.
      if (isSending()) queue[0].seen ??= item.seen;
      redraw();
      continue;
    }
    if (status !== 200) return refused(item, status, answer);

    const isPast = ({ game, revision }) =>
      answer.game === game && answer.revision > revision + answer.steps;
    const [overtaken, fromElsewhere] = [isPast(item.seen), isPast(shown)];
    item.onSaved?.();
    show(answer, { fromElsewhere });
    // "Undone" by itself would leave out what took its place.
    const news = answer.steps > 1 ? answer.said : answer.said.filter(isNews);
    said.push(...news.map(asNews));
    tell(said);
    if (isSending() && (overtaken || !isStillMeant(queue[0]))) overtake(queue);
    else if (isSending()) queue[0].seen ??= position(shown);
  }
  remembered("outbox", null);
}

const isStillMeant = ({ due, until }) => (!due || alike(due, shown.due)) && !(until < Date.now());

const listed = (items) => items.map(({ words }) => `“${words}”`).join(", ");

const unanswered = (item) =>
  `There was no answer to ${listed([item])}, and it won't be sent again. See whether it counted.`;

function sayItIsSlow() {
  dropNews(".waiting");
  const why = isAlone ? "The app is starting up" : "Still trying";
  const text = `No answer yet to ${listed(queue)}. ${why}; nothing will count twice.`;
  tell([{ text, tone: "waiting" }]);
}

function refused(item, status, answer) {
  const { reason = answer?.error ?? unanswered(item), advice = [] } = answer?.refusal ?? {};
  const seen = shown;
  const take = (line) => () => {
    item.onOfferTaken?.();
    enter(line, { seen });
  };
  const offers = advice.map(({ line, effect }) => [
    [effect, " ", html("small", {}, line)],
    take(line),
  ]);
  if (status === STALE) return overtake([item, ...queue]);
  // The safe answer comes first.
  const { can_insist: canInsist, is_a_repeat: isARepeat } = answer?.refusal ?? {};
  let choices = [...offers, [offers.length ? "Cancel" : "OK"]];
  if (isARepeat) choices = [["It is the same one"], ...offers];
  if (canInsist)
    choices = [...offers, ["Go back"], ["Record it anyway", take(`${item.body.entry} anyway`)]];
  const withdraw = giveUp(reason, choices, queue, isARepeat ? null : item.onRefused, !answer);
  if (!answer) inDoubt = { item, withdraw };
}

// A change of game may have been saved although its answer was lost. The next state shows whether.
export function settleDoubt({ game, board }) {
  const { route, body, seen, words, onSaved } = inDoubt?.item ?? {};
  const wasSaved = {
    games: board?.started_by === body?.id,
    resume: game === body?.to,
    "take-back": game !== seen?.game,
  }[route];
  if (!wasSaved) return null;
  inDoubt.withdraw();
  inDoubt = null;
  onSaved?.();
  return `“${words}” was saved.`;
}

// A turn is for one place in the game. Anything else may well be wanted all the same.
function overtake(lost) {
  const { game } = lost[0].seen ?? shown;
  function again() {
    if (game !== shown.game) return ask(`That was for game ${game}, so it has not been recorded.`);
    for (const { body, words, onOfferTaken } of lost) {
      onOfferTaken?.();
      enter(body.entry, { words, typed: !body.by_key });
    }
  }
  const mayRepeat = lost.every(({ body, passes }) => body.entry && !passes);
  giveUp(
    "The game has moved on.",
    mayRepeat ? [["Record it all the same", again], ["Cancel"]] : [["OK"]],
    lost,
    lost[0].onRefused,
  );
}

// What came after was tapped in the belief that this would count.
function giveUp(reason, choices, lost, putBack, loss = false) {
  const words = lost.length ? `${reason} Not recorded: ${listed(lost)}.` : reason;
  queue = [];
  remembered("outbox", null);
  redraw();
  putBack?.();
  return ask(words, choices, { loss: loss || lost.length > 0 });
}

// What the felt already shows is not said again.
function isNews({ text, tone, offer }) {
  if (offer) return true;
  const { remarks = [], claim } = shown.board ?? {};
  const onTheFelt =
    ["match", "miss"].includes(tone) || remarks.includes(text) || text.startsWith(claim?.verdict);
  return !(onTheFelt && byId("claim").getBoundingClientRect().top >= 0);
}

function asNews({ text, tone, offer }) {
  const seen = shown;
  return offer
    ? {
        text: text.endsWith(".") ? text : `${text}: ${offer}`,
        tone,
        act: () => enter(offer, { seen }),
      }
    : { text, tone };
}
