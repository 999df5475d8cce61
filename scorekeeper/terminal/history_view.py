"""The history on the screen: the list of games, and the players' statistics."""

import time
from collections.abc import Iterator, Sequence
from typing import TypeVar

from scorekeeper.game.phrases import listed
from scorekeeper.report.answers import percent
from scorekeeper.report.data import Data
from scorekeeper.report.stats import Career, opponents
from scorekeeper.terminal.columns import Column, show_in_blocks, show_table, words
from scorekeeper.terminal.console import say, screen

T = TypeVar("T")

PATIENCE = 0.5  # seconds before a progress bar is worth showing


def show_games(summaries: Sequence[Data], current_id: str | None) -> None:
    ids = [f"{'*' * (each['id'] == current_id)}{each['id']}" for each in summaries]
    show_table(
        Column("Id", ids),
        Column("Date", [each["date"] for each in summaries], "left"),
        words("Game", [_in_brief(each) for each in summaries]),
    )
    if any(each.startswith("*") for each in ids):
        say("", "* the current game")


def _in_brief(summary: Data) -> str:
    if summary["winners"]:
        result = f"won by {listed(summary['winners'])}"
    else:
        result = "no winner" if summary["status"] == "ended" else "unfinished"
    return f"{', '.join(summary['players'])}: {result}"


def show_careers(careers: Sequence[Career]) -> None:
    figures: dict[str, Sequence[object]] = {
        "Games": [each.games for each in careers],
        "Wins": [each.wins for each in careers],
        "Shared": [each.shared_wins for each in careers],
        "Points": [each.points for each in careers],
        "Match": [
            percent(each.match_rate) if each.match_rate is not None else "-" for each in careers
        ],
        "Luck": [f"{each.luck:+z.1f}" for each in careers],
        "Run": [each.best_run for each in careers],
        "Tiebreaks": [f"{each.tiebreaks_won} of {each.tiebreaks}" for each in careers],
    }
    names = words("Player", [each.name for each in careers])
    show_in_blocks(names, [Column(heading, cells) for heading, cells in figures.items()])
    say(
        "",
        "Wins include shared ones. Run: most matches in a row.",
        "Luck: matches made, less the number that the odds expect.",
    )


def show_career(career: Career) -> None:
    show_careers([career])
    made = f"{career.matches} matched, {career.expected_matches:.1f} expected"
    say(f"Turns: {career.turns} played, {made}.")
    if record := opponents(career):
        say("")
        show_in_blocks(
            words("Against", [each["name"] for each in record]),
            [
                Column(key.title(), [each[key] for each in record])
                for key in ("ahead", "level", "behind")
            ],
        )


def with_progress(items: Sequence[T]) -> Iterator[T]:
    """The items, with a bar on the terminal once going through them has taken a while."""
    console, deadline = screen(stderr=True), time.monotonic() + PATIENCE
    on_terminal = console.file.isatty()
    for done, item in enumerate(items):
        if on_terminal and time.monotonic() > deadline:
            from rich.progress import Progress

            with Progress(console=console, transient=True) as bar:
                console.show_cursor()  # or Ctrl-C would leave it hidden
                task = bar.add_task("Reading games", total=len(items), completed=done)
                for later in items[done:]:
                    yield later
                    bar.advance(task)
            return
        yield item
