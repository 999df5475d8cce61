"""Tables that fit the screen. Names may fold; a number is never cut."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Literal, NamedTuple

from rich import box
from rich.table import Table
from rich.text import Text

from scorekeeper.terminal.output.console import screen, text

GAP = 1
_SHORTEST_FOLD = 10


class Column(NamedTuple):
    heading: str
    cells: Sequence[object]
    justify: Literal["left", "right"] = "right"
    folds: bool = False

    @property
    def texts(self) -> list[Text]:
        return [cell if isinstance(cell, Text) else text(cell) for cell in self.cells]

    @property
    def width(self) -> int:
        return max(each.cell_len for each in [text(self.heading), *self.texts])


def text_column(heading: str, cells: Sequence[object]) -> Column:
    return Column(heading, cells, "left", folds=True)


def total_width(columns: Sequence[Column]) -> int:
    return sum(column.width + GAP + 1 for column in columns)


def show_table(*columns: Column, fold_at: int | None = None) -> None:
    """Print columns as a table. Those that fold do so at `fold_at` characters, if it is given."""
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, padding=(0, GAP, 0, 0), pad_edge=False)
    for column in columns:
        heading = text(column.heading)
        if column.folds:
            table.add_column(heading, overflow="fold", max_width=fold_at)
        else:
            table.add_column(heading, justify=column.justify, no_wrap=True, min_width=column.width)
    for row in zip(*(column.texts for column in columns), strict=True):
        table.add_row(*row)
    screen().print(table, crop=False)


def show_terms(terms: Mapping[str, str]) -> None:
    """Print each term with its meaning beside it."""
    table = Table.grid(padding=(0, 2))
    table.add_column(overflow="fold", max_width=screen().width * 2 // 5)
    table.add_column(overflow="fold")
    for term, meaning in terms.items():
        table.add_row(text(term, "bold"), text(meaning))
    screen().print(table)


def show_in_blocks(names: Column, figures: Sequence[Column]) -> None:
    """Print a table too wide for the screen in several pieces, each with the column of names."""
    width = screen().width
    fold_at = max(width - total_width(figures), width // 3, _SHORTEST_FOLD)
    for number, block in enumerate(_blocks(figures, width - min(names.width, fold_at))):
        if number:
            screen().print()
        show_table(names, *block, fold_at=fold_at)


def _blocks(columns: Sequence[Column], room: int) -> Iterator[list[Column]]:
    """Yield the columns in groups, each as many as fit in `room` characters."""
    block: list[Column] = []
    used = 0
    for column in columns:
        needed = total_width([column])
        if block and used + needed > room:
            yield block
            block, used = [], 0
        block.append(column)
        used += needed
    yield block
