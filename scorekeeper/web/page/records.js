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
  const { status, body: answer } = await post(route, body);
  if (status === 200) {
    closePage(); // Not before, or a refusal would lose what was typed.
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
    const row = ({ place, name, wins, games }) =>
      html("li", { value: place }, `${name}: ${wins} of ${games}`);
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
  const asFiles = (ending, type) =>
    files.map(({ name, text }) => new File([text], name.replace(/json$/, ending), { type }));
  // Chrome on Android offers to share JSON, and then refuses. It does share text.
  const toShare = { files: asFiles("txt", "text/plain") };
  const canShare = navigator.canShare?.(toShare);

  function download() {
    asFiles("json", "application/json").forEach(downloadFile);
    const otherwise = canShare ? " If it is not there, save a copy again and share it." : "";
    ask(`${said} Look in your downloads.${otherwise}`);
  }
  const share = () =>
    navigator.share(toShare).then(
      () => ask(`${said} It has been handed over.`),
      () => offer("It was not shared."),
    );
  const offer = (words) => ask(words, [["Share it", share], ["Download it", download], ["Cancel"]]);

  if (canShare) offer(said);
  else download();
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

export async function renameAPlayer() {
  const { players } = await get("everyone");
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
