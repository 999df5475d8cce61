// Bids and tricks: one tap for each person, on the numbers that the server says there are.
// Below them is the round so far, where a tap on somebody corrects what they gave.

import { correctAnswers } from "./correction.js";
import { button, byId, classes, html, keepRows, setOn, setText } from "./dom.js";
import { enter, expected, isSending, WAIT } from "./outbox.js";

const QUESTIONS = { bids: (name) => `${name} bids…`, tricks: (name) => `${name} took…` };

const question = html("span", {});
const grid = html("div", { class: "answers", role: "group", "aria-labelledby": "question" });
const soFar = html("div", { id: "so-far", role: "group", "aria-label": "This round" });
byId("answers").append(html("output", { id: "question", class: "fitted" }, question), grid, soFar);

// An impossible figure is sent like any other. The refusal says why, and can record it anyway.
function give(answer, label) {
  const { step, waiting } = expected().due;
  const words = QUESTIONS[step](waiting[0]).replace("…", ` ${label}`);
  enter(`${step} ${waiting[0]}: ${answer}`, { words, passes: "turn" });
}

export function drawAnswers() {
  const { board, due } = expected();
  const { step, keys, impossible, round } = board.asking;
  const person = due?.waiting[0];
  setText(question, person ? QUESTIONS[step](person) : "Saving…");

  // Each step gets new keys, so that a late tap is not taken for the first of the next.
  const whose = JSON.stringify([board.upcoming[0].round, step, keys]);
  if (grid.dataset.whose !== whose)
    grid.replaceChildren(...keys.map(([answer, label]) => answerKey(answer, label)));
  grid.dataset.whose = whose;

  const marked = round.find(({ name }) => name === person)?.marked;
  for (const [index, key] of [...grid.querySelectorAll("button")].entries()) {
    const [answer] = keys[index];
    setOn(key, person, WAIT);
    // What is impossible is known only once the answers before this one are in.
    const isImpossible = !isSending() && impossible.includes(answer);
    key.className = classes({
      marked: answer === marked,
      impossible: isImpossible,
      struck: isImpossible && step === "bids",
      "named-bid": answer.includes(" "),
    });
    key.title = answer === marked ? "Their bid" : "";
  }
  drawRound(board, person);
}

const answerKey = (answer, label) => button({}, () => give(answer, label), label);

/** @param {import("./types.js").Board} board */
function drawRound({ asking: { round } }, person) {
  const names = round.map(({ name }) => name);
  soFar.className = classes({ many: names.length > 4 });
  for (const [index, [name, key]] of keepRows(soFar, names, personKey).entries()) {
    const { bid, took } = round[index];
    const given = [bid && `bid ${bid}`, took && `took ${took}`].filter(Boolean).join(", ");
    setText(key.lastChild, given || "–");
    key.setAttribute("aria-label", given ? `Correct ${name}: ${given}` : `${name}: nothing yet`);
    key.classList.toggle("due", name === person);
    setOn(key, bid && !isSending(), bid ? WAIT : `${name} has not bid yet.`);
  }
}

function personKey(name) {
  function correct() {
    const { asking, upcoming } = expected().board;
    correctAnswers(upcoming[0].round, asking.round.find((each) => each.name === name).seat);
  }
  return button({ class: "fitted" }, correct, html("bdi", {}, name), html("b", {}));
}
