"""A bar for work that turns out to be long."""

import time
from collections.abc import Iterator, Sequence
from typing import TypeVar

from scorekeeper.terminal.output.console import screen

T = TypeVar("T")

PATIENCE = 0.5  # seconds before a bar is worth showing


def with_progress(items: Sequence[T], doing: str = "Reading games") -> Iterator[T]:
    """Yield the items, with a bar on the terminal once going through them has taken a while."""
    console, deadline = screen(stderr=True), time.monotonic() + PATIENCE
    on_terminal = console.file.isatty()
    for done, item in enumerate(items):
        if on_terminal and time.monotonic() > deadline:
            from rich.progress import Progress

            with Progress(console=console, transient=True) as bar:
                console.show_cursor()  # or Ctrl-C would leave it hidden
                task = bar.add_task(doing, total=len(items), completed=done)
                for later in items[done:]:
                    yield later
                    bar.advance(task)
            return
        yield item
