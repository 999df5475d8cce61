"""python -m tests.benchmarks.phone

The app on a phone alone, in Chromium, against the served page and a bare start of Pyodide.
"""

import os
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from tests.benchmarks.__main__ import compare
from tests.benchmarks.histories import history_of, sit_down
from tests.web.devices import Server, find_chromium
from tests.web.site import IS_COMPILED, PATH, Host, build

# Notes when the board is first drawn, and when Python first answers.
WATCH = """
window.times = {};
new MutationObserver(() => {
  if (document.querySelector("#headline")?.textContent) times.painted ??= performance.now();
}).observe(document, { childList: true, subtree: true });
addEventListener("load", async () => {
  if (!document.querySelector("#game")) return;
  await (await import("./connection.js")).get("names?text=A,B");
  times.ready = performance.now();
});
"""
BARE = """
const worker = new Worker(URL.createObjectURL(new Blob([`
  import { loadPyodide } from "${new URL("pyodide/pyodide.mjs", location)}";
  (await loadPyodide()).runPython("1");
  postMessage(1);
`], { type: "text/javascript" })), { type: "module" });
worker.onmessage = () => { times.ready = performance.now(); };
"""
TAP = """async (words) => {
  const last = document.querySelector("#heading").textContent + headline.textContent;
  const start = performance.now();
  const keys = [...document.querySelectorAll("#controls button")];
  keys.find((key) => key.textContent.endsWith(words)).click();
  await new Promise((resolve) => new MutationObserver(() => {
    if (document.querySelector("#heading").textContent + headline.textContent !== last) resolve();
  }).observe(document.body, { childList: true, subtree: true }));
  return performance.now() - start;
}"""
FILL = """async (files) => {
  const { load, save } = await (await import("./database.js")).openDatabase();
  await load();
  await save(files.map(([path, text]) => ({ path, bytes: new TextEncoder().encode(text) })));
}"""


def open_phone(stack, playwright, profile, link, folder=None):
    context = playwright.chromium.launch_persistent_context(
        profile, executable_path=find_chromium(), viewport={"width": 375, "height": 667}
    )
    stack.callback(context.close)
    context.add_init_script(WATCH)
    page = context.pages[0]
    page.set_default_timeout(180_000)
    page.goto(link)
    if folder:
        page.wait_for_selector("html.keeping")
        while not page.evaluate(IS_COMPILED):
            page.wait_for_timeout(500)
        paths = [*folder.games.iterdir(), folder.path / "current", folder.path / "last-id"]
        page.evaluate(
            FILL, [(f"/data/{each.relative_to(folder.path)}", each.read_text()) for each in paths]
        )
    return page


def start(page, moment):
    def milliseconds():
        page.reload()
        while (times := page.evaluate("times")).get("ready") is None or moment not in times:
            page.wait_for_timeout(100)
        return times[moment]

    return milliseconds


def tap(page):
    def milliseconds():
        took = page.evaluate(TAP, "No match")
        page.evaluate(TAP, "Undo")
        return took

    return milliseconds


def slowed_four_times(measure, profile):
    """DevTools slows no worker, so the browser is put on one core beside three busy loops."""
    listed = subprocess.run(["ps", "-ww", "-eo", "pid,args"], capture_output=True, text=True)
    ours = [int(line.split()[0]) for line in listed.stdout.splitlines() if str(profile) in line]
    loops = [subprocess.Popen([sys.executable, "-c", "while True: pass"]) for _ in range(3)]
    try:
        for process in *ours, *(each.pid for each in loops):
            for thread in Path(f"/proc/{process}/task").iterdir():
                os.sched_setaffinity(int(thread.name), {0})
        return {name: median(each() for _ in range(3)) for name, each in measure.items()}
    finally:
        for each in loops:
            each.kill()


def main(scratch, stack, playwright):
    (build(scratch / "host") / PATH / "bare.html").write_text(f"<script>{BARE}</script>")
    stack.callback((host := Host(scratch / "host")).stop)
    empty, thousand = (history_of(scratch / str(games), games) for games in (0, 1000))
    for folder in empty, thousand:
        sit_down(folder, 5)
    alone = open_phone(stack, playwright, scratch / "alone", host.link, empty)
    full = open_phone(stack, playwright, scratch / "full", host.link, thousand)
    bare = open_phone(stack, playwright, scratch / "bare", f"{host.link}bare.html")
    os.environ["SCOREKEEPER_HOME"] = str(empty.path)
    stack.callback((server := Server("--port", "0")).stop)
    served = open_phone(stack, playwright, scratch / "served", server.score)

    compare("first paint / served", start(alone, "painted"), start(served, "painted"), 7)
    compare("ready to record / bare Pyodide", start(alone, "ready"), start(bare, "ready"), 7)
    compare("ready beside 1,000 games / none", start(full, "ready"), start(alone, "ready"), 5)
    compare("tap to answer / served", tap(alone), tap(served), 40)
    compare("tap beside 1,000 games / none", tap(full), tap(alone), 40)
    measures = {"paint": start(alone, "painted"), "ready": start(alone, "ready"), "tap": tap(alone)}
    for name, took in slowed_four_times(measures, scratch / "alone").items():
        print(f"{name} with a quarter of one core: {took / 1000:.2f} s")


if __name__ == "__main__":
    with TemporaryDirectory() as scratch, sync_playwright() as playwright, ExitStack() as stack:
        main(Path(scratch), stack, playwright)
