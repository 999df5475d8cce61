// What has been done. It lies clear of the keys and the headline, and goes with the next change.

import { button, byId, html } from "./dom.js";
import { onShow, shown } from "./view.js";

const NEWS_MS = 8000;
const LEAST_PX = 40;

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
  news.style.cssText = "";
  const box = news.getBoundingClientRect();
  const bands = freeBands(
    [dialog ?? byId("controls"), document.querySelector("#felt header")],
    box,
  );
  const height = ({ top, bottom }) => bottom - top;
  const tallest = bands.reduce((one, other) => (height(other) > height(one) ? other : one));
  let band = bands.find((each) => height(each) >= box.height) ?? tallest;
  if (height(band) < LEAST_PX && dialog === byId("menu")) {
    // The menu fills the screen, so the news takes its title's place, beside Close.
    const { top, bottom, left } = byId("menu-close").getBoundingClientRect();
    band = { top: 0, bottom: Math.max(bottom, top + LEAST_PX) };
    Object.assign(news.style, { left: "8px", right: `${innerWidth - left + 4}px` });
  }
  news.style.bottom = `${innerHeight - band.bottom}px`;
  news.style.maxHeight = `${Math.max(height(band), LEAST_PX)}px`;
}

// The strips of the screen, lowest first, that none of these parts takes up above or below `box`.
function freeBands(parts, box) {
  const taken = parts
    .filter(Boolean)
    .map((part) => part.getBoundingClientRect())
    .filter(({ left, right, top }) => left < box.right && right > box.left && top < innerHeight)
    .sort((one, other) => other.bottom - one.bottom);
  const bands = [];
  let bottom = innerHeight;
  for (const part of taken) {
    bands.push({ top: Math.max(part.bottom, 0), bottom });
    bottom = Math.min(bottom, part.top);
  }
  return [...bands, { top: 0, bottom }];
}

news.addEventListener("click", () => dropNews());
for (const event of ["scroll", "resize", "close"]) addEventListener(event, place, true);

onShow(({ changed, otherGame, fromElsewhere }) => {
  if (!changed) return;
  dropNews(":not(.hint)"); // A tap that did not count is still news.
  if (!(fromElsewhere && shown.game && shown.keeps_score)) return;
  const { title, last_aside: aside } = shown.board;
  if (otherGame)
    tell([{ text: `The table has moved to another game. ${title}.`, tone: "warning" }]);
  else if (aside) tell([{ text: aside }]);
});
