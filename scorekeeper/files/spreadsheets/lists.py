"""Lists of a name and a figure, each of them one game's final totals."""

import re
from collections.abc import Iterable, Iterator, Sequence

from scorekeeper.files.contents import FileNotes, Role
from scorekeeper.files.spreadsheets.cells import (
    PLAYER_HEADINGS,
    Block,
    CellRow,
    could_be_a_name,
    heading_key,
    is_game,
    is_word,
    label_of,
    number_in,
    round_number_in,
)
from scorekeeper.files.spreadsheets.limits import require_few_names
from scorekeeper.game.names import name_key
from scorekeeper.game.phrases import quoted
from scorekeeper.game.refusals import NotUnderstood
from scorekeeper.game.rules.choosing import game_key
from scorekeeper.notation.dates import date_within, lacks_a_year
from scorekeeper.notation.rule_words import usual_game_name

_BULLET = re.compile(r"(?:[-*•]|\d\d?[.)]|\d\d?(?:st|nd|rd|th):?) ")
_ENTRY = re.compile(
    r"([^,;|]+?)(?: [-–—=] |: ?| )([^\s;|]+)(?: ?(?:pts?|points?)\.?)?", re.IGNORECASE
)


def _name_and_figure(row: CellRow) -> tuple[str, str] | None:
    """Return the name and the figure in a row such as "Nell 41", or None.

    A name may have a figure in it only where it has a cell to itself.
    """
    text = row.text[bullet.end() :] if (bullet := _BULLET.match(row.text)) else row.text
    found = len(row.filled) < 3 and not date_within(text) and _ENTRY.fullmatch(text)
    if not found or is_game(text) or round_number_in(text) or number_in(found[2]) is None:
        return None
    has_a_cell = (
        len(row.filled) == 2 and found[1] == row.filled[0] and not round_number_in(found[1])
    )
    is_a_name = (
        could_be_a_name(found[1])
        and number_in(found[1]) is None
        and (has_a_cell or not _has_a_figure(found[1]))
    )
    return (found[1], found[2]) if is_a_name and not is_game(found[1]) else None


def _has_a_figure(text: str) -> bool:
    return any(number_in(word.strip("(),")) is not None for word in text.split())


def _begins_a_game(row: CellRow) -> bool:
    is_dated = bool(date_within(row.text)) or lacks_a_year(row.text)
    return not row.filled or is_dated or is_game(row.text.removesuffix(":"))


def _split_at_breaks(rows: Iterable[CellRow]) -> Iterator[list[CellRow]]:
    """Yield the rows in groups, with each empty row, date or "Game 2" as a group of its own."""
    run: list[CellRow] = []
    for row in rows:
        if _begins_a_game(row):
            yield from (run, [row])
            run = []
        else:
            run.append(row)
    yield run


def is_a_list(rows: Sequence[CellRow]) -> bool:
    """Return whether the rows are mostly a name and a figure each, with nobody twice in a game."""
    shapes = {
        tuple(at for at, cell in enumerate(row.cells) if cell) for row in rows if row.filled[1:]
    }
    if len(shapes) > 1 or any(map(_belongs_to_a_table, rows)):
        return False
    entries = others = 0
    for run in _split_at_breaks(rows):
        lines = [(_name_and_figure(row), row) for row in run if not _begins_a_game(row)]
        names = [name_key(entry[0] if entry else row.text.rstrip("- ")) for entry, row in lines]
        if len(set(names)) < len(names):
            return False
        entries += sum(bool(entry) for entry, _ in lines)
        others += sum(not entry and bool(re.search(r"\d", row.text)) for entry, row in lines)
    return entries > max(others, 1)


def _belongs_to_a_table(row: CellRow) -> bool:
    words = [*row.words, *filter(is_word, row.text.split())]
    is_headed = len(row.filled) == 2 and heading_key(row.filled[0]) in PLAYER_HEADINGS
    return len(row.filled) > 2 or is_headed or any(map(round_number_in, words))


def from_lists(rows: Sequence[CellRow], playing: str | None, notes: FileNotes) -> Iterator[Block]:
    """Turn rows such as "Nell 41" and "Tom 38", which give a game's final totals, into a table with
    a column for each player. Yield one for each game.

    `playing` is the card game's name, if the user gave one.
    """
    title: list[CellRow] = []
    for run in _split_at_breaks(rows):
        # "Rummy 500" is no entry where it stands alone, or is a card game.
        entries = {
            row.number: entry
            for row in run
            if (entry := _name_and_figure(row))
            and not (usual_game_name(row.text) or game_key(row.text) == game_key(playing or ""))
        }
        if len(entries) < 2:
            title += [row for row in run if row.filled]
            continue
        require_few_names(len(entries))
        first = next(row for row in run if row.number in entries)
        for row in (row for row in run if row.number not in entries):
            if _has_a_figure(row.text) and not _name_and_figure(row):
                raise NotUnderstood(
                    f"{row.place}: {quoted(row.text)} is not a name and a figure. "
                    "Correct it or, if it is a title, put an empty line below it."
                )
            if row.number < first.number:
                title.append(row)
            else:
                notes.leave_out(row, "with no figure")
        names, figures = map(list, zip(*entries.values(), strict=True))
        roles = {
            at: Role.TOTAL if label_of(name) == "total" else Role.PLAYER
            for at, name in enumerate(names)
        }
        yield Block(
            title,
            first._replace(cells=names),
            [first._replace(cells=figures)],
            roles,
            is_turned=True,
            is_final=True,
        )
        title = []
    for row in title:
        notes.leave_out(row, "as no part of a list")
