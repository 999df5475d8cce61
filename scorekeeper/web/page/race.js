// Running totals, round by round. Each line ends in its player's name, so colour is not the only key.

import { byId, svg } from "./dom.js";
import { seatOf } from "./standings.js";

const LETTER = 0.66; // em, at the widest
const WIDE_LETTER =
  /[\u1100-\u115f\u2e80-\ud7a3\uf900-\ufaff\uff00-\uff60]|\p{Emoji_Presentation}/gu;
const LINE = 1.15;
const WIDTH_EM = 24; // at least, so that the labels leave the lines room
const LABELS_SHARE = 0.38;

const final = ({ totals }) => totals[totals.length - 1];

/** @param {import("./types.js").View} view */
export function drawRace({ state, board }) {
  const frame = byId("race");
  const { clientWidth: width, clientHeight: height } = frame;
  const labels = LINE * Math.max(8, board.race.length) + 2;
  const { fontSize } = getComputedStyle(frame);
  const em = Math.min(Number.parseFloat(fontSize), width / WIDTH_EM, height / labels);
  if (!em) return;

  // The best total is at the top, even when it is the lowest.
  const merit = (total) => (state.lowest_wins ? -total : total);
  const absences = new Map(board.absences);
  const runs = board.race.map(([name, totals]) => ({ name, totals, gone: "", label: "", seat: 0 }));
  runs.sort((one, other) => merit(final(other)) - merit(final(one)));
  const room = Math.floor(((LABELS_SHARE * width) / em - widest(runs.map(final))) / LETTER) - 1;
  for (const run of runs) {
    // Somebody who has left or is out may have the best total, and must not look like the leader.
    run.gone = ["left", "out"].includes(absences.get(run.name))
      ? ` (${absences.get(run.name)})`
      : "";
    const name = shortened(run.name, board.players, Math.max(7, room - run.gone.length));
    run.label = `${final(run)} ${name}${run.gone}`;
    run.seat = seatOf(run.name, board);
  }

  const plot = laidOut(runs, merit, { width, height, em });
  const inWords = runs.map((run) => `${run.name} ${final(run)}${run.gone}`).join(", ");
  const attributes = {
    viewBox: `0 0 ${width} ${height}`,
    "font-size": em,
    role: "img",
    "aria-label": `Totals by round: ${inWords}`,
  };
  frame.replaceChildren(svg("svg", attributes, axes(plot), lines(runs, plot).reverse()));
}

// In em, with a margin.
const widest = (texts) => 1 + LETTER * Math.max(...texts.map(columns));

// A Chinese character takes the room of two letters.
const columns = (text) => [...String(text).replace(WIDE_LETTER, "..")].length;

function laidOut(runs, merit, { width, height, em }) {
  const rounds = Math.max(1, runs[0].totals.length - 1);
  const every = runs.flatMap(({ totals }) => totals);
  const [least, most] = [Math.min(...every), Math.max(1, ...every)];
  const totalTicks = ticks(least, most, height / (2.5 * em));
  const [left, right] = [
    widest(totalTicks) * em,
    width - widest(runs.map(({ label }) => label)) * em,
  ];
  const [ceiling, floor] = [0.8 * em, height - 2 * em];
  const worst = Math.min(merit(least), merit(most));
  return {
    em,
    left,
    right,
    foot: height - em / 2,
    floor,
    totalTicks,
    roundTicks: ticks(1, rounds, (right - left) / (widest([rounds]) * em)),
    x: (round) => left + ((right - left) * round) / rounds,
    y: (total) => floor - ((floor - ceiling) * (merit(total) - worst)) / (most - least),
  };
}

const axes = ({ em, left, right, foot, totalTicks, roundTicks, x, y }) => [
  ...totalTicks.flatMap((total) => [
    svg("line", { x1: left, x2: right, y1: y(total), y2: y(total) }),
    svg("text", { x: left - em / 2, y: y(total), "text-anchor": "end" }, total),
  ]),
  ...roundTicks.map((round) =>
    svg("text", { x: x(round), y: foot, "text-anchor": "middle" }, round),
  ),
];

function lines(runs, { em, right, floor, x, y }) {
  const heights = spreadOut(runs.map(final).map(y), LINE * em, floor);
  return runs.map(({ totals, label, seat, gone }, place) => {
    // Level players would hide one another, so each runs in a lane of their own.
    const lane = (place - (runs.length - 1) / 2) * Math.min(0.14 * em, Math.abs(y(0) - y(1)) / 20);
    const points = totals.map((total, round) => `${x(round)},${y(total) + lane}`);
    return svg(
      "g",
      { "data-seat": seat, class: gone && "gone" },
      svg("polyline", { points: points.join(" ") }),
      svg("text", { x: right + em / 2, y: heights[place] }, label),
    );
  });
}

// Round numbers from the least to the most, and no more of them than there is room for.
function ticks(least, most, room) {
  const needed = Math.max(1, (most - least) / Math.max(1, Math.min(room, 6)));
  const power = 10 ** Math.floor(Math.log10(needed));
  const step = power * [1, 2, 5, 10].find((each) => each * power >= needed);
  const first = Math.ceil(least / step);
  return Array.from(
    { length: Math.floor(most / step) - first + 1 },
    (_, index) => (first + index) * step,
  );
}

// Heights in rising order, moved just enough to be a gap apart and above the bottom.
function spreadOut(wanted, gap, bottom) {
  let previous = Number.NEGATIVE_INFINITY;
  return wanted.map((height, index) => {
    const lowest = bottom - gap * (wanted.length - 1 - index);
    previous = Math.min(Math.max(height, previous + gap), lowest);
    return previous;
  });
}

// Cut to fit, but keeping the part that tells it from the others.
function shortened(name, names, width) {
  const letters = [...name];
  if (columns(name) <= width) return name;
  const room = Math.max(5, Math.floor((width * letters.length) / columns(name)));
  if (letters.length <= room) return name;
  const alike = (other) => letters.findIndex((letter, at) => letter !== [...other][at]);
  const differsAt = Math.max(...names.map(alike));
  if (differsAt < room - 1) return `${letters.slice(0, room - 1).join("")}…`;
  const from = Math.min(differsAt, letters.length - (room - 4));
  return `${letters.slice(0, 3).join("")}…${letters.slice(from, from + room - 4).join("")}`;
}
