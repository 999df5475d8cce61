"""Finding the tables among rows of cells, by their headings."""

from collections.abc import Sequence

from scorekeeper.files.spreadsheets.cells import (
    PLAYER_HEADINGS,
    Block,
    CellRow,
    heading_key,
    is_figure,
    is_word,
    label_of,
    number_in,
    round_number_in,
)
from scorekeeper.notation.dates import is_date


def find_blocks(rows: Sequence[CellRow]) -> list[Block]:
    """Return the tables in a spreadsheet's rows, each as its title, its row of headings
    and its body.
    """
    blocks: list[Block] = []
    wordy_rows: list[CellRow] = []
    for row in rows:
        if not _has_points(row, blocks) or _is_surely_a_header(row):
            wordy_rows.append(row)
            continue
        if (index := _header_in(wordy_rows, blocks)) is not None:
            _start_block(blocks, wordy_rows, index)
            wordy_rows = []
        elif not blocks:
            wordy_rows.append(row)
            continue
        blocks[-1].body.extend([*wordy_rows, row])
        wordy_rows = []
    if blocks and not any(map(_is_surely_a_header, wordy_rows)):
        blocks[-1].body.extend(wordy_rows)
    elif (index := _header_in(wordy_rows, blocks)) is not None:
        _start_block(blocks, wordy_rows, index)
    return blocks or _table_without_headings(wordy_rows)


def _start_block(blocks: list[Block], wordy_rows: list[CellRow], index: int) -> None:
    """Append a new table to `blocks`, with `wordy_rows[index]` as its headings.

    `wordy_rows` are consecutive rows with no points. Those above the headings go to the end of the
    last table, or become the new one's title.
    """
    above = wordy_rows[:index]
    while blocks and above and (_may_be_a_round(above[0], blocks[-1]) or not above[0].filled):
        blocks[-1].body.append(above.pop(0))
    if len(blocks) == 1 and _was_only_a_title(blocks[0]):
        title, header, body, *_ = blocks.pop()
        above = [*title, header, *body, *above]
    blocks.append(
        Block([row for row in above if row.filled], wordy_rows[index], wordy_rows[index + 1 :])
    )


def _may_be_a_round(row: CellRow, block: Block) -> bool:
    """Return whether a row with no points has a number in the table's Round column."""
    return any(
        label_of(above) == "round" and round_number_in(row.cell(column))
        for column, above in enumerate(block.header.cells)
    )


def _was_only_a_title(block: Block) -> bool:
    """Return whether a would-be table is really just a title of a few lines with a number in it.

    An example is the row "Card night, October" above the row "Week, 12".
    """
    rows = [row for row in block.body if row.filled]
    return (
        len(rows) < 3
        and all(row.words and sum(map(is_figure, row.cells)) < 2 for row in rows)
        and not any(map(label_of, block.header.cells))
    )


def _has_points(row: CellRow, blocks: list[Block]) -> bool:
    """Return whether a spreadsheet row has points in it, and so is no title or heading.

    `blocks` are the tables found above it.
    """
    if any(number_in(cell) is not None or (blocks and cell[:1] == "=") for cell in row.cells):
        return True
    # A player may be called X, so a tick beside names counts only below a heading.
    return any(map(is_figure, row.cells)) and (
        bool(blocks)
        or not row.words
        or is_date(row.words[0])
        or bool(round_number_in(row.words[0]))
        or len(row.filled) < len(row.cells)
    )


def _is_surely_a_header(row: CellRow) -> bool:
    """Return whether a row can only be headings: it starts with "Round", or counts 1, 2, 3."""
    first, *others = row.filled or [""]
    counts = [round_number_in(cell) for cell in others if label_of(cell) != "total"]
    if label_of(first) == "round" or heading_key(first) in PLAYER_HEADINGS:
        return (
            len(others) > 1
            and (label_of(first) == "round" or counts == list(range(1, len(counts) + 1)))
        ) or others == ["Total"]
    counts = [round_number_in(cell) for cell in row.filled if label_of(cell) != "total"]
    return not row.cell(0) and len(counts) > 2 and counts == list(range(1, len(counts) + 1))


def _header_in(wordy_rows: list[CellRow], blocks: list[Block]) -> int | None:
    """Return the index of the row most like headings among consecutive rows with no points, or None
    if none could be.

    `blocks` are the tables found above them.
    """
    filled = [index for index, row in enumerate(wordy_rows) if row.filled]
    likely = [index for index in filled if _could_head(wordy_rows[index], blocks)]

    def likeness(index: int) -> tuple[bool, bool, bool, int]:
        """Return a sort key that is highest for the row most like a row of headings."""
        row = wordy_rows[index]
        labelled = (
            len(row.filled) > 2
            and any(map(label_of, row.cells))
            and not any(map(is_date, row.words))
        )
        return _is_surely_a_header(row), labelled, index == filled[-1], len(row.words)

    return max(likely, key=likeness, default=None)


def _could_head(row: CellRow, blocks: list[Block]) -> bool:
    """Return whether a row could be the headings of a new table, below those found so far."""
    if _is_surely_a_header(row):
        return True
    if (
        len(row.filled) < 2
        or not row.words
        or any(number_in(cell) is not None for cell in row.cells)
    ):
        return False
    if not blocks:
        return True
    # Lower down, a date and a remark could be a round in which nobody scored.
    has_figures = {
        column
        for each in blocks[-1].body[-50:]
        for column, cell in enumerate(each.cells)
        if is_figure(cell)
    }
    names = [
        column
        for column, cell in enumerate(row.cells)
        if is_word(cell) and not is_date(cell) and not round_number_in(cell)
    ]
    return len(has_figures.intersection(names)) > 1 or len(names) == len(row.filled) > 1


def _table_without_headings(rows: list[CellRow]) -> list[Block]:
    """Return a table for a sheet with no headings, whose rows are like "Ann 1 0 1" and "Bob 0 1 1".

    The result is empty if they are not.
    """
    players = [row for row in rows if row.words == row.cells[:1] and any(map(is_figure, row.cells))]
    if len(players) < 2 or any(is_date(row.cells[0]) for row in players):
        return []
    start, rounds = rows.index(players[0]), max(len(row.cells) for row in players)
    header = players[0]._replace(cells=["Player", *map(str, range(1, rounds))])
    return [Block([row for row in rows[:start] if row.filled], header, rows[start:])]
