// Every change waits its turn in the queue. This says what became of it, as news or as a notice.

import { getWhenAnswered, post } from "./connection.js";
import { byId, html, remembered } from "./dom.js";
import { isAlone, isStarting } from "./door.js";
import { dropNews, tell } from "./news.js";
import { ask } from "./notice.js";
import { AFTER_RELOAD_MS, makeQueue } from "./queue.js";
import { cameTooSoonAfter } from "./tap-rules.js";
import { alike, onShow, position, redraw, show, shown } from "./view.js";

const SLOW_MS = 1500;
// Any later, another game would take the table by surprise. A phone alone always answers.
const SWITCH_MS = isAlone ? AFTER_RELOAD_MS : 4000;

export const WAIT = "Wait for the last entry to be saved.";

const newId = () => crypto.getRandomValues(new Uint32Array(4)).join("-");
// By this the server knows an entry that repeats another phone's.
const place = remembered("place") ?? remembered("place", newId()) ?? newId();

let said = []; // about the changes that have been saved since the queue was last empty
let inDoubt = null; // a change of game that got no answer, and the way to withdraw its notice
let dueOnTheKeys;
let keysChangedAt = Number.NEGATIVE_INFINITY; // by another phone

const queue = makeQueue(
  {
    post: postOrSayItIsSlow,
    whichWereSaved: (ids, game) =>
      getWhenAnswered(`saved?${new URLSearchParams({ ids: ids.join(), game: game ?? "" })}`),
    shown: () => shown,
    keep: (changes) => remembered("outbox", changes),
    now: () => Date.now(),
  },
  { saved, answered, refused, unanswered, overtaken, tooOld, resumed: redraw },
);

export const isSending = () => queue.waiting().length > 0;
export const resumeAfterReload = () => queue.resume(remembered("outbox") ?? []);

/** @returns {import("./types.js").View} The view as it will be once the queue is saved. */
export const expected = () => ({ ...shown, due: queue.due() });

/**
 * Only a line that was `typed` can have meant something else.
 * @param {string} entry
 * @param {import("./types.js").EntryOptions} options
 */
export function enter(entry, { typed, ...options } = {}) {
  const go = (more = {}) =>
    send("entries", { entry, place, by_key: !typed }, { words: entry, ...options, ...more });
  if (!(options.passes && cameTooSoonAfter(keysChangedAt, performance.now()))) return go();

  const words = `“${options.words}”`;
  ask(
    [
      `Somebody else has just changed the game. ${shown.board.last_entry ?? ""}`,
      `Is ${words} still meant?`,
    ],
    [
      ["No, leave it", options.onRefused],
      ["Yes, record it", () => go({ seen: shown })],
    ],
    { about: words },
  );
  redraw();
}

export const switchGame = (route, body, options) =>
  send(route, body, { until: Date.now() + SWITCH_MS, ...options });

function send(route, body, { seen = null, words = "", ...options }) {
  if (!isSending()) said = [];
  queue.add({
    route,
    body: { id: newId(), ...body },
    seen: seen && position(seen),
    words,
    ...options,
  });
  if (byId("news").querySelector(".waiting")) sayItIsSlow();
  redraw();
}

onShow(({ fromElsewhere }) => {
  if (fromElsewhere && !alike(dueOnTheKeys, shown.due)) keysChangedAt = performance.now();
  dueOnTheKeys = shown.due;
});

async function postOrSayItIsSlow(route, body, until) {
  // While the app starts, a tap is known to have a wait ahead of it.
  const slow = setTimeout(sayItIsSlow, isStarting() ? 0 : SLOW_MS);
  const answer = await post(route, body, until);
  clearTimeout(slow);
  dropNews(".waiting");
  return answer;
}

const listed = (changes) => changes.map(({ words }) => `“${words}”`).join(", ");

function sayItIsSlow() {
  dropNews(".waiting");
  const why = isStarting() ? "The app is starting up" : "Still trying";
  const text = `No answer yet to ${listed(queue.waiting())}. ${why}; nothing will count twice.`;
  tell([{ text, tone: "waiting" }]);
}

function saved(change, answer, { fromElsewhere }) {
  change.onSaved?.();
  show(answer, { fromElsewhere });
  // "Undone" by itself would leave out what took its place.
  const isFeltInView = byId("claim").getBoundingClientRect().top >= 0 && answer.steps === 1;
  said.push(...answer.said.filter((line) => !(line.is_on_the_felt && isFeltInView)).map(asNews));
  tell(said);
}

function asNews({ text, tone, offer }) {
  if (!offer) return { text, tone };
  const seen = shown;
  const words = text.endsWith(".") ? text : `${text}: ${offer}`;
  return { text: words, tone, act: () => enter(offer, { seen }) };
}

function answered(sentences) {
  ask(sentences);
  redraw();
}

function refused(change, { error, refusal }, lost) {
  const { reason = error, advice = [], can_insist, is_a_repeat } = refusal ?? {};
  const seen = shown;
  const take = (line) => () => {
    change.onOfferTaken?.();
    enter(line, { seen });
  };
  const offers = advice.map(({ line, effect }) => [
    is_a_repeat ? effect : [effect, " ", html("small", {}, line)],
    take(line),
  ]);
  // The safe answer comes first.
  let choices = [...offers, [offers.length ? "Cancel" : "OK"]];
  if (is_a_repeat) choices = [["It is the same one"], ...offers];
  if (can_insist)
    choices = [...offers, ["Go back"], ["Record it anyway", take(`${change.body.entry} anyway`)]];
  sayWhyNot(reason, choices, lost, is_a_repeat ? null : change.onRefused);
}

function unanswered(change, lost) {
  const reason = `There was no answer to ${listed([change])}, and it won't be sent again. See whether it counted.`;
  inDoubt = { change, withdraw: sayWhyNot(reason, [["OK"]], lost, change.onRefused, true) };
}

function tooOld(lost) {
  sayWhyNot("The page was closed before these were sent.", [["OK"]], lost);
}

// A turn is for one place in the game. Anything else may well be wanted all the same.
function overtaken(lost) {
  const { game } = lost[0].seen ?? shown;
  function again() {
    if (game !== shown.game) return ask(`That was for game ${game}, so it has not been recorded.`);
    for (const { body, words, onOfferTaken } of lost) {
      onOfferTaken?.();
      enter(body.entry, { words, typed: !body.by_key });
    }
  }
  const mayRepeat = lost.every(({ body, passes }) => body.entry && !passes);
  const choices = mayRepeat ? [["Record it all the same", again], ["Cancel"]] : [["OK"]];
  sayWhyNot("The game has moved on.", choices, lost, lost[0].onRefused);
}

function sayWhyNot(reason, choices, lost, putBack, loss = false) {
  redraw();
  putBack?.();
  const words = lost.length ? `${reason} Not recorded: ${listed(lost)}.` : reason;
  return ask(words, choices, { loss: loss || lost.length > 0 });
}

// A change of game may have been saved although its answer was lost. The next state shows whether.
/** @param {import("./types.js").View} view */
export function settleDoubt({ game, board }) {
  const { route, body, seen, words, onSaved } = inDoubt?.change ?? {};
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
