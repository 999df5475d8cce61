// Bids and tricks: one tap for each person, on the numbers that the server says there are.

import { button, byId, classes, html, setOn, setText } from "./dom.js";
import { enter, expected, isSending, WAIT } from "./outbox.js";

const QUESTIONS = { bids: (name) => `${name} bids…`, tricks: (name) => `${name} took…` };

const question = html("span", {});
const grid = html("div", { class: "answers", role: "group", "aria-labelledby": "question" });
byId("answers").append(html("output", { id: "question", class: "fitted" }, question), grid);

// The line has no name, so that the server can tell if it repeats an answer from another phone.
// The outbox sends it only while that person is still due.
function give(answer, label) {
  const { step, waiting } = expected().due;
  const words = QUESTIONS[step](waiting[0]).replace("…", ` ${label}`);
  enter(`${step} ${waiting[0]}: ${answer}`, { words, passes: "turn" });
}

export function drawAnswers() {
  const { board, due } = expected();
  const { step, keys, impossible, marked } = board.asking;
  const person = due?.waiting[0];
  setText(question, person ? QUESTIONS[step](person) : "Saving…");

  // Each step gets new keys, so that a late tap is not taken for the first of the next.
  const whose = JSON.stringify([board.upcoming[0].round, step, keys]);
  if (grid.dataset.whose !== whose)
    grid.replaceChildren(...keys.map(([answer, label]) => answerKey(answer, label)));
  grid.dataset.whose = whose;

  // What is impossible is known only once the answers before this one are in.
  const reasons = new Map(isSending() ? [] : impossible);
  for (const [index, [answer]] of keys.entries()) {
    const [key, isMarked] = [grid.children[index], new Map(marked).get(person) === answer];
    const whyNot = person ? reasons.get(answer) : WAIT;
    setOn(key, !whyNot, whyNot);
    const struck = reasons.has(answer) && step === "bids";
    key.className = classes({
      "for-one": true,
      marked: isMarked,
      struck,
      "named-bid": answer.includes(" "),
    });
    key.title = isMarked ? "Their bid" : "";
  }
}

const answerKey = (answer, label) => button({}, () => give(answer, label), label);
