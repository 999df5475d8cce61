// What has been done. It lies over the page, clear of the keys, and goes with the next change.

import { button, byId, html } from "./dom.js";
import { onShow, shown } from "./view.js";

const NEWS_MS = 8000;
const LEAST_PX = 44;

const news = byId("news");

// A line is { text, tone }, with `act` if it is an offer. Warnings and offers don't fade.
export function tell(lines) {
  for (const { text, tone = "plain", act } of lines) {
    const line = act ? button({ class: tone }, act, text) : html("p", { class: tone }, text);
    if ([...news.children].some((each) => each.isEqualNode(line))) continue;
    news.append(line);
    if (!act && !["warning", "waiting"].includes(tone)) setTimeout(() => line.remove(), NEWS_MS);
  }
  place();
}

export function dropNews(which = "*") {
  for (const line of news.querySelectorAll(which)) line.remove();
}

export const dropHints = () => dropNews(".hint");

// Nothing outside an open dialog can be seen or tapped.
export function place() {
  const dialog = [...document.querySelectorAll("dialog[open]")].pop();
  if (news.parentNode !== (dialog ?? document.body)) (dialog ?? document.body).append(news);
  news.style.maxHeight = "";
  news.classList.remove("above");
  const [keys, box] = [dialog ?? byId("controls"), news].map((of) => of.getBoundingClientRect());
  const isClear = box.top >= keys.bottom || box.bottom <= keys.top;
  if (isClear || box.left >= keys.right || box.right <= keys.left) return;
  const [above, below] = [keys.top, innerHeight - keys.bottom];
  news.classList.toggle("above", above >= below);
  news.style.maxHeight = `${Math.max(above, below, LEAST_PX)}px`;
}

news.addEventListener("click", () => dropNews());
for (const event of ["scroll", "resize", "close"]) addEventListener(event, place, true);

onShow(({ changed, otherGame, fromElsewhere }) => {
  if (!changed) return;
  dropNews();
  if (!(fromElsewhere && shown.game && shown.keeps_score)) return;
  const { title, last_aside: aside } = shown.board;
  if (otherGame)
    tell([{ text: `The table has moved to another game. ${title}.`, tone: "warning" }]);
  else if (aside) tell([{ text: aside }]);
});
