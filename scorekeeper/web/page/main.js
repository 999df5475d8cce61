import { connect } from "./connection.js";
import { setUpControls } from "./controls.js";
import { byId, setText } from "./dom.js";
import { drawRace } from "./race.js";
import { drawSheet } from "./sheet.js";
import { drawStandings } from "./standings.js";
import { drawTable } from "./felt.js";

let shown = null;

const send = connect({ onState: draw, onTrouble });
const controls = setUpControls({ send, onSaved: draw });

function draw(latest) {
  byId("game").hidden = !latest.game;
  byId("waiting").hidden = Boolean(latest.game);
  shown = latest.game ? latest : null;
  if (shown) {
    document.title = `${shown.board.headline} · Red Dog`;
    byId("game").classList.toggle("keeping", shown.keeps_score);
    drawTable(shown);
    drawStandings(shown);
    drawSheet(shown, shown.keeps_score ? controls.correct : null);
    drawRace(shown);
  } else {
    setText("waiting-for", latest.error);
  }
  controls.show(shown);
}

function onTrouble(words) {
  setText("offline", words);
  byId("offline").hidden = !words;
}

new ResizeObserver(() => shown && drawRace(shown)).observe(byId("race"));
