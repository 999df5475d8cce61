"""Which columns of a sheet are players, and what the others are."""

import re
from itertools import pairwise
from typing import NamedTuple

from scorekeeper.files.contents import Asked
from scorekeeper.files.sheets.cells import (
    PLAYER_HEADINGS,
    WORDY_HEADINGS,
    Row,
    count_in,
    heading,
    is_blank,
    is_figure,
    is_word,
    label_of,
    unguarded,
)
from scorekeeper.files.sheets.detect import Block
from scorekeeper.game.names import told_apart
from scorekeeper.game.phrases import quoted
from scorekeeper.game.refusals import Ambiguous, NotUnderstood
from scorekeeper.notation.dates import is_date
from scorekeeper.notation.text import at

_LEFT = " (left)"  # as "sheet" marks a leaver
_BESIDE_A_SCORE = re.compile(r".+ (?:bids?|tricks|bags|melds?|total)")  # "Ann bid"


class Columns(NamedTuple):
    players: dict[str, int]
    labelled: dict[str, int]
    left: tuple[str, ...]

    def cell(self, row: Row, label: str) -> str:
        return row.cell(self.labelled.get(label))

    def scores(self, row: Row) -> list[str]:
        return [row.cell(column) for column in self.players.values()]

    def says_total(self, row: Row) -> bool:
        others = (
            cell
            for column, cell in enumerate(row.cells)
            if column not in self.players.values() and column != self.labelled.get("notes")
        )
        return "total" in map(label_of, others)


def find_columns(block: Block, asked: Asked, assumed: list[str]) -> Columns:
    header = block.header
    rows = [row for row in block.body if len(row.filled) > 1 or any(map(is_figure, row.cells))]
    rows = [row for row in rows if "total" not in map(label_of, row.cells)] or rows
    names: dict[int, str] = {}
    labelled: dict[str, int] = {}
    for column in range(max(len(row.cells) for row in [header, *rows])):
        above, cells = header.cell(column), [row.cell(column) for row in rows]
        label = label_of(above) or _label_by_content(above, cells, labelled, is_first=not names)
        if label == "notes" and heading(above) in ("winner", "winners"):
            labelled["winner"] = column
        if label == "notes" and column == 0 and heading(above) in PLAYER_HEADINGS:
            fault = "Its players are in rows. Head each column with a round's number, or a date."
            raise Ambiguous(f"{header.place}: {fault}")
        if label == "notes":
            assumed += [f"Passed over the column {quoted(above)}."] if any(cells) else []
        elif label and labelled.setdefault(label, column) != column:
            fault = f"Two columns are for the {label}. For a player, write '{above}."
            raise Ambiguous(f"{header.place}: {fault}")
        elif above and not label:
            names[column] = above
        elif not label and (stray := next((row for row in rows if row.cell(column)), None)):
            fault = f"{quoted(stray.cell(column))} has no name above it. Add or clear one."
            raise NotUnderstood(f"{stray.place}: {fault}")
    first = min(names, default=0)
    if len(names) > 2 and "round" not in labelled and _counts(rows, first):
        if asked.running_totals and not asked.options.playing:
            fault = f"Is {names[first]} a player? If so, put a Round column first"
            raise Ambiguous(f"{header.place}: {fault}; if not, head it Round.")
        assumed.append(f"Took the column {quoted(names.pop(first))} for a count, not a player.")
        labelled["round"] = first
    with at(header.place):
        players = dict(zip(told_apart(list(map(_name_in, names.values()))), names, strict=True))
    left = tuple(player for player, column in players.items() if names[column].endswith(_LEFT))
    return Columns(players, labelled, left)


def _name_in(cell: str) -> str:
    in_bold = re.fullmatch(r"\*\*(.+)\*\*", cell)  # in Markdown
    return unguarded((in_bold[1] if in_bold else cell).removesuffix(_LEFT))


def _label_by_content(
    above: str, cells: list[str], labelled: dict[str, int], *, is_first: bool
) -> str | None:
    filled = [cell for cell in cells if not is_blank(cell)]
    words = [cell for cell in filled if is_word(cell) and not cell.startswith("=")]
    if heading(above) == "rules" and words and words == filled and "date" in labelled:
        return "rules"
    if words and all(map(is_date, filled)) and "date" not in labelled:
        return "date"
    # Numbers down the left are the rounds, if they are like "R1" or have no heading.
    counts = [count_in(cell) for cell in filled]
    is_count = all(counts) and bool(words) if above else any(counts)
    if is_first and is_count and "round" not in labelled:
        return "round"
    if _BESIDE_A_SCORE.fullmatch(heading(above)):
        return "notes"
    if 2 * len(words) > len(filled) or (not filled and heading(above) in WORDY_HEADINGS):
        return "notes"
    return None


def _counts(rows: list[Row], column: int) -> bool:
    """1, 2, 3 and on, perhaps starting again. The last row may be the totals."""
    cells = [row.cell(column) for row in rows]
    numbers = [
        count_in(cell) for cell in (cells if count_in(cells[-1] if cells else "") else cells[:-1])
    ]
    steps = all(now in (1, (then or 0) + 1) for then, now in pairwise([0, *numbers]))
    return steps and 3 in numbers and numbers[:2] == [1, 2]
