// The games as a whole. Only on a phone alone can they be copied, renamed and deleted from here.

import { get, post, UNREACHABLE } from "./connection.js";
import { html } from "./dom.js";
import { ask } from "./notice.js";
import { isSending, WAIT } from "./outbox.js";
import { choices, closePage, field, form, nameBox, openPage, select } from "./pages.js";
import { show } from "./view.js";

const PERIODS = ["tonight", "this month", "last month", "this year"];

async function change(route, body) {
  if (isSending()) return ask(WAIT);
  closePage();
  const { status, body: answer } = await post(route, body);
  if (status === 200) {
    show(answer);
    return ask(answer.said.map(({ text }) => text));
  }
  const agree = ["Yes", () => change(route, { ...body, agreed: true })];
  ask(answer.error, answer.refusal?.needs_agreement ? [["No"], agree] : undefined);
}

export function showChampion() {
  const period = select(PERIODS.map((each) => [each, each[0].toUpperCase() + each.slice(1)]));
  const [champion, table] = [html("p", { role: "status" }), html("ol", { class: "wins" })];
  async function draw() {
    const asked = period.value;
    const answer = await get(`champion?${new URLSearchParams({ period: asked })}`);
    if (asked !== period.value) return;
    champion.replaceChildren(html("b", {}, answer?.champion ?? UNREACHABLE));
    const row = ({ name, wins, games }) => html("li", {}, `${name}: ${wins} of ${games}`);
    table.replaceChildren(...(answer?.table ?? []).map(row));
  }
  period.addEventListener("change", draw);
  draw();
  openPage("Champion", field("When", period), champion, table);
}

export async function saveACopy() {
  closePage();
  const { files, said, error } = await get("copy");
  if (!files) return ask(error);
  const copies = files.map(
    ({ name, text }) => new File([text], name, { type: "application/json" }),
  );
  const download = () => copies.forEach(downloadFile);
  // Some browsers offer to share any file, and then refuse JSON.
  const share = () =>
    navigator.share({ files: copies }).catch(({ name }) => name === "AbortError" || download());
  if (navigator.canShare?.({ files: copies }))
    return ask(said, [["Share it", share], ["Download it", download], ["Cancel"]]);
  download();
  ask(`${said} Look in your downloads.`);
}

function downloadFile(file) {
  html("a", { href: URL.createObjectURL(file), download: file.name }).click();
}

export function openACopy() {
  const picker = html("input", { type: "file", multiple: "" });
  picker.addEventListener("change", async () => {
    for (const file of picker.files) await change("open-copy", { text: await file.text() });
  });
  const words = "Its games are added to those that are here, and none comes in twice.";
  openPage("Open a copy", html("p", {}, words), field("File", picker));
}

export function renameAPlayer({ players }) {
  if (!players.length) return ask("Nobody has played yet.");
  const old = select(players.map((name) => [name, name]));
  const box = Object.assign(nameBox(), { required: true });
  const rename = () => change("rename", { old: old.value, new: box.value });
  const fields = [field("Player", old), field("New name", box)];
  openPage("Rename a player in every game", form("Rename", rename, ...fields));
}

export function deleteAGame({ games }) {
  const confirm = ({ id, title, position }) =>
    ask(
      [title, position, "Delete it? That can't be undone."],
      [["Keep it"], ["Delete it", () => change("delete", { game: id })]],
    );
  openPage("Delete which game?", listOfGames(games, confirm));
}

export function listOfGames(games, act) {
  const keys = games.map((game) => [
    [html("b", {}, game.title), " ", html("small", {}, game.position)],
    () => act(game),
  ]);
  return games.length ? choices(keys, "list") : html("p", {}, "There is none.");
}
