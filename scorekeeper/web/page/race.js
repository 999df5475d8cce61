// Running totals, round by round. Each line ends in its player's name, so colour is not the only key.

import { byId, svg } from "./dom.js";
import { seatOf } from "./standings.js";

const LONGEST_LABEL = 8;
const MOST_TICKS = 6;

export function drawRace({ board }) {
  const frame = byId("race");
  const { clientWidth: width, clientHeight: height } = frame;
  const em = parseFloat(getComputedStyle(frame).fontSize);
  const runs = board.race.map(([name, totals]) => ({ name, totals: [0, ...totals] }));
  runs.sort((one, other) => other.totals.at(-1) - one.totals.at(-1));

  const rounds = Math.max(1, runs[0].totals.length - 1);
  const top = Math.max(1, runs[0].totals.at(-1));
  const labels = runs.map(({ name, totals }) => `${totals.at(-1)} ${shortened(name)}`);
  const margin = (1 + 0.65 * Math.max(...labels.map((label) => label.length))) * em;
  const [left, right, ceiling, floor] = [1.8 * em, width - margin, 0.8 * em, height - 1.8 * em];
  const x = (round) => left + ((right - left) * round) / rounds;
  const y = (total) => floor - ((floor - ceiling) * total) / top;

  const axes = [
    ticks(top).flatMap((total) => [
      svg("line", { x1: left, x2: right, y1: y(total), y2: y(total) }),
      svg("text", { x: left - em / 2, y: y(total), "text-anchor": "end" }, total),
    ]),
    ticks(rounds).slice(1).map((round) =>
      svg("text", { x: x(round), y: height - em / 2, "text-anchor": "middle" }, round),
    ),
  ];
  const heights = spreadOut(runs.map(({ totals }) => y(totals.at(-1))), 1.15 * em, height - em / 2);
  const lines = runs.map(({ name, totals }, place) => {
    // Level players would hide one another, so each runs in a lane of their own.
    const lane = (place - (runs.length - 1) / 2) * Math.min(0.14 * em, (y(0) - y(1)) / 20);
    const points = totals.map((total, round) => `${x(round)},${y(total) + lane}`);
    return svg(
      "g",
      { "data-seat": seatOf(name, board) },
      svg("polyline", { points: points.join(" ") }),
      svg("text", { x: right + em / 2, y: heights[place] }, labels[place]),
    );
  });
  const inWords = runs.map(({ name, totals }) => `${name} ${totals.at(-1)}`).join(", ");
  const attributes = { width, height, role: "img", "aria-label": `Totals by round: ${inWords}` };
  frame.replaceChildren(svg("svg", attributes, ...axes, lines.reverse()));
}

function ticks(most) {
  const step = [1, 2, 5, 10, 20, 50, 100].find((each) => most / each <= MOST_TICKS) ?? 500;
  return Array.from({ length: Math.floor(most / step) + 1 }, (_, index) => index * step);
}

// Heights in rising order, moved just enough to be a gap apart and above the bottom.
function spreadOut(wanted, gap, bottom) {
  let previous = -Infinity;
  return wanted.map((height, index) => {
    const lowest = bottom - gap * (wanted.length - 1 - index);
    return (previous = Math.min(Math.max(height, previous + gap), lowest));
  });
}

function shortened(name) {
  const letters = [...name];
  return letters.length > LONGEST_LABEL ? `${letters.slice(0, LONGEST_LABEL - 1).join("")}…` : name;
}
