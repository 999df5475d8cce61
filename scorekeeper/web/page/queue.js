// The changes that wait to be saved, in order. It touches no page, network or clock of its own.
// Each change ends in one of the calls in `on`, and none is given up if it may have been saved.

import { alike, position } from "./view.js";

const STALE = 409;
export const AFTER_RELOAD_MS = 5 * 60_000; // Any later, an entry would take the table by surprise.

/**
 * @typedef {object} Change
 * @property {string} route
 * @property {{ id: string, entry?: string, [key: string]: unknown }} body
 * @property {string} words What to call it.
 * @property {import("./types.js").Position | null} [seen] The state that it is meant for. One that
 *   follows another change has none until that is saved.
 * @property {"turn" | "round"} [passes] What it finishes, if anything.
 * @property {import("./types.js").Due} [due] Whose turn it was made for.
 * @property {number} [at] When it was made.
 * @property {number} [until] When to stop sending it.
 */

// `world` has all that the queue needs: `post`, `whichWereSaved`, `shown`, `keep` and `now`.
export function makeQueue(world, on) {
  /** @type {Change[]} */
  let changes = [];

  // Who will be due once all of the changes are saved. The server has said who comes after whom.
  function due() {
    let [next, ...later] = world.shown().board?.upcoming ?? [];
    for (const { passes } of changes) {
      if (passes === "turn" && next?.waiting.length > 1)
        next = { ...next, waiting: next.waiting.slice(1) };
      else if (passes) next = later.shift();
    }
    return next;
  }

  /** @param {Change} change */
  function add(change) {
    const seen = change.seen ?? (changes.length ? null : position(world.shown()));
    changes.push({ ...change, seen, due: change.passes && due(), at: world.now() });
    world.keep(changes);
    return changes.length === 1 ? sendAll() : undefined;
  }

  // After a crash, the list that was kept may be older than the game, so first ask what was saved.
  /** @param {Change[]} kept */
  async function resume(kept) {
    if (!kept.length) return;
    changes = [...kept];
    const ids = kept.map(({ body }) => body.id);
    const saved = await world.whichWereSaved(ids, kept[0].seen?.game);

    let seen = kept[0].seen;
    while (changes.length && changes[0].body.id in saved)
      seen = { ...seen, ...saved[changes.shift().body.id] };
    world.keep(changes);
    if (changes.length) changes[0].seen ??= seen;
    const lastChance = changes[0]?.until ?? changes[0]?.at + AFTER_RELOAD_MS;
    if (lastChance < world.now()) return on.tooOld(takeAll());
    on.resumed();
    return sendAll();
  }

  async function sendAll() {
    while (changes.length) {
      const { route, body, seen, until } = changes[0];
      const { status, body: answer } = await world.post(route, { ...body, ...seen }, until);
      const change = changes.shift();
      if (status === 200) moveOn(change, answer);
      else if (answer?.refusal?.answer.length) passOverQuestion(change, answer);
      else return giveUp(change, status, answer);
    }
  }

  // It only asked something, so what follows is still meant.
  function passOverQuestion(change, answer) {
    if (changes.length) changes[0].seen ??= change.seen;
    world.keep(changes);
    on.answered(answer.refusal.answer);
  }

  // What came after was made in the belief that this would count. None of it has been sent.
  function giveUp(change, status, answer) {
    if (status === STALE) on.overtaken([change, ...takeAll()]);
    else if (answer) on.refused(change, answer, takeAll());
    else on.unanswered(change, takeAll());
  }

  // What follows a saved change is still meant, unless somebody else's came in between.
  function moveOn(change, answer) {
    const isPast = ({ game, revision }) =>
      answer.game === game && answer.revision > revision + answer.steps;
    const wasOvertaken = isPast(change.seen);
    on.saved(change, answer, { fromElsewhere: isPast(world.shown()) });

    const [next] = changes;
    const isMeant = !next?.due || alike(next.due, world.shown().due);
    if (next && (wasOvertaken || !isMeant || next.until < world.now())) on.overtaken(takeAll());
    else if (next) next.seen ??= position(world.shown());
    world.keep(changes);
  }

  function takeAll() {
    const taken = changes;
    changes = [];
    world.keep(changes);
    return taken;
  }

  return { add, resume, due, waiting: () => changes };
}
