// Fields for the rules. The server is told what has been changed, and says which fields there are.

import { get, UNREACHABLE } from "./connection.js";
import { html, setText } from "./dom.js";
import { ask } from "./notice.js";
import { select } from "./pages.js";

// `about` returns the rest of the question to `route`, and `onAnswer` is given each answer.
// A change is the words of a choice, and what was typed for its number.
export function rulesForm(route, { changes = {}, about = () => ({}), onAnswer = (_) => {} }) {
  const rows = new Map();
  const main = html("div", { class: "list" });
  const others = html("div", { class: "list" });
  const summary = html("summary", {}, "More rules");
  const more = html("details", {}, summary, others);
  summary.addEventListener("click", () => requestAnimationFrame(() => more.scrollIntoView()));
  const terms = html("p", {});
  let latest;

  function refresh() {
    const query = new URLSearchParams({ ...about(), changes: JSON.stringify(changes) });
    const asked = get(`${route}?${query}`).then((answer) => {
      if (asked === latest) draw(answer);
      return answer;
    });
    latest = asked;
    return asked;
  }

  function draw(answer) {
    const fault = answer?.fields?.find((each) => each.fault);
    const readBack = answer?.fields && [answer.terms, ...answer.advice].join(". ");
    setText(terms, fault ? `${fault.label}: ${fault.fault}` : (readBack ?? whyNot(answer)));
    if (!answer?.fields) return;
    for (const [place, isMain] of new Map([
      [main, true],
      [others, false],
    ]))
      arrange(place, answer.fields.filter((each) => each.is_main === isMain).map(drawRow));
    onAnswer(answer);
  }

  function drawRow(field) {
    if (!rows.has(field.name))
      rows.set(
        field.name,
        makeRow(field.label, (change) => {
          changes[field.name] = change;
          refresh();
        }),
      );
    return rows.get(field.name).draw(field, changes[field.name]);
  }

  // Resolves with the answer to the form as it stands, or with nothing once it has shown a fault.
  async function checked() {
    const answer = await refresh();
    const fault = answer?.fields?.find((each) => each.fault);
    if (!answer?.fields) ask(whyNot(answer));
    else if (!fault) return answer;
    else {
      more.open ||= !fault.is_main;
      rows.get(fault.name)?.pointOut();
    }
  }

  function replaceChanges(others) {
    changes = { ...others };
    refresh();
  }

  return { main, more, terms, refresh, checked, replaceChanges, changes: () => changes };
}

const whyNot = (answer) => answer?.refusal?.reason ?? UNREACHABLE;

// A row that is taken out and put back would lose the focus, so only those that must move do.
function arrange(place, wanted) {
  for (const child of [...place.children]) if (!wanted.includes(child)) child.remove();
  for (const [index, child] of wanted.entries())
    if (place.children[index] !== child) place.insertBefore(child, place.children[index] ?? null);
}

// One rule: its choices and, if the one that is chosen has "…" in it, a box for that number.
function makeRow(label, onChange) {
  const choice = select([]);
  choice.setAttribute("aria-label", label);
  const number = html("input", { inputmode: "numeric", "aria-label": `${label}: the number` });
  const fault = html("p", { class: "fault", role: "alert" });
  const element = html("div", { class: "rule" }, html("span", {}, label), choice, number, fault);
  let drawn = "";

  choice.addEventListener("change", () => onChange([choice.value, number.value]));
  number.addEventListener("input", () => onChange([choice.value, number.value]));

  function draw(field, change) {
    const isChanged = field.choices.some(([words]) => words === change?.[0]);
    const [words, typed] = isChanged ? change : [field.chosen, String(field.number ?? "")];
    // The choice that is made shows its number, so that it reads as the rule itself.
    const shown = field.choices.map(([each, meaning]) => [
      each,
      each === words && /^\d+$/.test(typed) ? meaning.replace("…", typed) : meaning,
    ]);
    if (drawn !== JSON.stringify(shown)) choice.replaceChildren(...select(shown).children);
    drawn = JSON.stringify(shown);
    choice.value = words;
    if (number.value !== typed) number.value = typed;
    number.hidden = !words.includes("{}");
    number.setAttribute("aria-invalid", String(Boolean(field.fault)));
    setText(fault, field.fault);
    return element;
  }

  function pointOut() {
    (number.hidden ? choice : number).focus();
    element.scrollIntoView({ block: "center" });
  }
  return { draw, pointOut };
}
