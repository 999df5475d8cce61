import assert from "node:assert/strict";
import { test } from "node:test";

import { AFTER_RELOAD_MS, makeQueue } from "../../../scorekeeper/web/page/queue.js";

const NAMES = ["Ann", "Bob", "Cy"];

// A game in which the three take turns, and a queue that talks to it.
function sitDown() {
  const table = { ids: [], events: [], kept: [], now: 0, answerWith: null };
  const stateAt = (revision) => {
    const round = 1 + Math.floor(revision / 3);
    const upcoming = [
      { round, waiting: NAMES.slice(revision % 3) },
      { round: round + 1, waiting: NAMES },
    ];
    return { game: "1", revision, steps: 1, due: upcoming[0], board: { upcoming, players: NAMES } };
  };
  let shown = stateAt(0);

  const world = {
    async post(_, { id, revision }) {
      if (table.answerWith) return table.answerWith;
      if (!table.ids.includes(id) && revision !== table.ids.length)
        return { status: 409, body: {} };
      if (!table.ids.includes(id)) table.ids.push(id);
      return { status: 200, body: stateAt(table.ids.length) };
    },
    async whichWereSaved(ids) {
      const saved = ids.filter((id) => table.ids.includes(id));
      return Object.fromEntries(saved.map((id) => [id, { revision: table.ids.indexOf(id) + 1 }]));
    },
    shown: () => shown,
    keep: (changes) => {
      table.kept = structuredClone(changes);
    },
    now: () => table.now,
  };
  const note = (what, changes) => table.events.push(`${what} ${changes.map(({ words }) => words)}`);
  const on = {
    saved(change, answer) {
      shown = answer;
      note("saved", [change]);
    },
    answered: () => table.events.push("answered"),
    refused: (change, _, lost) => note("refused", [change, ...lost]),
    unanswered: (change, lost) => note("unanswered", [change, ...lost]),
    overtaken: (lost) => note("overtaken", lost),
    tooOld: (lost) => note("too old", lost),
    resumed() {},
  };
  table.openThePage = () => {
    shown = stateAt(table.ids.length);
    return makeQueue(world, on);
  };
  return table;
}

const turn = (id) => ({ route: "entries", body: { id }, words: id, passes: "turn" });

// Returns the list as it was kept before any was answered, and a promise of their end.
function tapThreeTimes(table, queue = table.openThePage()) {
  const [sent] = ["a", "b", "c"].map((id) => queue.add(turn(id)));
  return [table.kept, sent];
}

test("taps are saved in order, and the keys run ahead of them", async () => {
  const table = sitDown();
  const queue = table.openThePage();
  const [, sent] = tapThreeTimes(table, queue);
  assert.deepEqual(queue.due(), { round: 2, waiting: NAMES });
  await sent;
  assert.deepEqual(table.events, ["saved a", "saved b", "saved c"]);
  assert.deepEqual(table.kept, []);
});

for (const [when, minutes] of [
  ["at once", 0],
  ["the next day", 1440],
])
  test(`turns that were saved before a crash are not called lost ${when}`, async () => {
    const table = sitDown();
    const [kept, sent] = tapThreeTimes(table);
    await sent;
    Object.assign(table, { events: [], now: minutes * 60_000 });
    await table.openThePage().resume(kept);
    assert.deepEqual([table.events, table.ids, table.kept], [[], ["a", "b", "c"], []]);
  });

for (const [now, events] of [
  [0, ["saved b", "saved c"]],
  [AFTER_RELOAD_MS + 1, ["too old b,c"]],
])
  test(`after a crash, only the turns that were not saved are ${events[0]}`, async () => {
    const [kept] = tapThreeTimes(sitDown());
    const table = Object.assign(sitDown(), { ids: ["a"], now });
    await table.openThePage().resume(kept);
    assert.deepEqual(table.events, events);
  });

test("turns that another phone has overtaken are listed, and none is recorded", async () => {
  const table = sitDown();
  const queue = table.openThePage();
  table.ids.push("theirs");
  await tapThreeTimes(table, queue)[1];
  assert.deepEqual([table.events, table.ids], [["overtaken a,b,c"], ["theirs"]]);
});

test("a turn from another phone in between stops those that follow", async () => {
  const table = sitDown();
  const queue = table.openThePage();
  table.ids.push("a", "theirs");
  await tapThreeTimes(table, queue)[1];
  assert.deepEqual(table.events, ["saved a", "overtaken b,c"]);
});

test("so does it stop an undo, which would take back the other phone's turn", async () => {
  const table = sitDown();
  const queue = table.openThePage();
  table.ids.push("a", "theirs");
  const sent = queue.add(turn("a"));
  queue.add({ route: "entries", body: { id: "undo" }, words: "undo" });
  await sent;
  assert.deepEqual(table.events, ["saved a", "overtaken undo"]);
});

for (const [answerWith, events] of [
  [{ status: 422, body: { refusal: { answer: [] } } }, ["refused a,b,c"]],
  [{ status: 0, body: null }, ["unanswered a,b,c"]],
  [{ status: 400, body: { refusal: { answer: ["5"] } } }, ["answered", "answered", "answered"]],
])
  test(`an answer with status ${answerWith.status} ends as ${events[0]}`, async () => {
    const table = Object.assign(sitDown(), { answerWith });
    await tapThreeTimes(table)[1];
    assert.deepEqual([table.events, table.kept], [events, []]);
  });
