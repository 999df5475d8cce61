"""The role of each column: as its owner says, or else by its heading and what it holds."""

import re
from itertools import pairwise
from typing import NamedTuple

from scorekeeper.files.contents import FileNotes, ReadOptions, Role
from scorekeeper.files.doubts import Alternative
from scorekeeper.files.spreadsheets.cells import (
    WINNER_HEADINGS,
    WORDY_HEADINGS,
    Block,
    CellRow,
    heading_key,
    holds_dates,
    is_blank,
    is_figure,
    is_word,
    label_of,
    round_number_in,
    unguarded,
)
from scorekeeper.game.names import check_names_differ
from scorekeeper.game.phrases import listed, quoted
from scorekeeper.game.refusals import Ambiguous, NotUnderstood
from scorekeeper.game.rules.choosing import is_red_dog
from scorekeeper.notation.rule_words import usual_game_name
from scorekeeper.notation.text import located_at

_LEFT = " (left)"  # as "sheet" marks a leaver
_BESIDE_A_SCORE = re.compile(r".+ (?:bids?|tricks|bags|melds?|total)")  # "Ann bid"
_SPOILT_FIGURE = re.compile(r"=.*|#[A-Z/0]+[!?]?|Err:\d+|\(-?[\d,.]+\)|\d+[-*?]")


class Columns(NamedTuple):
    """Which column of a table holds each player's points, and which the round, date and so on."""

    players: dict[str, int]
    labelled: dict[str, int]
    left: tuple[str, ...]
    winner_heading: str = ""  # of a column that seems to say who won, though nobody has said so

    def cell(self, row: CellRow, label: str) -> str:
        return row.cell(self.labelled.get(label))

    def scores(self, row: CellRow) -> list[str]:
        return [row.cell(column) for column in self.players.values()]

    def says_total(self, row: CellRow) -> bool:
        scores = set(self.players.values())
        others = (cell for column, cell in enumerate(row.cells) if column not in scores)
        return "total" in map(label_of, others)


def with_given_roles(block: Block, asked: ReadOptions, *, by_number: bool = True) -> Block:
    """Return the table with its columns marked as the user's --column options say, such as
    "Pot=skip".

    An option may name a column by its heading or, if `by_number` is set and no heading fits, by its
    position.
    """
    headings = [heading_key(unguarded(cell)) for cell in block.header.cells]
    roles = dict(block.roles)
    for name, role in asked.columns.items():
        named = [column for column, each in enumerate(headings) if each == heading_key(name)]
        roles |= dict.fromkeys(
            named or ([int(name) - 1] if by_number and name.isdecimal() else []), role
        )
    return block._replace(roles=roles)


def column_name(header: CellRow, column: int) -> str:
    """Return what to call a column in a --column option: its heading or, if that is
    empty or repeated, its number.
    """
    cell = header.cell(column)
    return cell if cell and header.cells.count(cell) == 1 else str(column + 1)


def unheaded_date_column(block: Block) -> int | None:
    """Return the first column that holds only dates, unless a column is headed or given as Date."""
    if Role.DATE in (*block.roles.values(), *map(label_of, block.header.cells)):
        return None
    rows = [row for row in block.body if len(row.filled) > 1]
    for column in range(max(len(row.cells) for row in [block.header, *rows])):
        cells = (row.cell(column) for row in rows if label_of(row.cell(column)) != "total")
        if column not in block.roles and holds_dates(cells):
            return column
    return None


def find_columns(block: Block, asked: ReadOptions, notes: FileNotes) -> Columns:
    """Work out which columns of a table hold players' points, round numbers, dates and so on.

    What was decided goes in `notes`, for the user to check.
    """
    header = block.header
    rows = [row for row in block.body if len(row.filled) > 1 or any(map(is_figure, row.cells))]
    rows = [row for row in rows if "total" not in map(label_of, row.cells)] or rows
    dates = unheaded_date_column(block)
    names: dict[int, str] = {}
    winner_heading = ""
    of_games: list[int] = []  # columns that are left out, and have a card game's name in them
    labelled = {
        role: column for column, role in block.roles.items() if role not in (Role.PLAYER, Role.SKIP)
    }
    for column in range(max(len(row.cells) for row in [header, *rows])):
        above, cells = header.cell(column), [row.cell(column) for row in rows]
        role = Role.DATE if column == dates else block.roles.get(column)
        role = role or _guess_role(above, cells, labelled, asked, is_first=not names)
        name = column_name(header, column)
        if role == Role.PLAYER and above:
            names[column] = above
        elif role == Role.PLAYER and (
            stray := next((row for row in rows if row.cell(column)), None)
        ):
            fault = f"{quoted(stray.cell(column))} has no name above it"
            raise NotUnderstood(f"{stray.place}: {fault}. Add one, or --column {name}=skip.")
        elif role == Role.SKIP and any(cells):
            if heading_key(above) in WINNER_HEADINGS and column not in block.roles:
                labelled[Role.WINNER], winner_heading = column, name
            else:
                notes.roles[name] = role
            if column not in block.roles and any(map(usual_game_name, set(cells))):
                of_games.append(column)
            if column not in block.roles and any(map(is_figure, cells)):
                notes.assume(f"Took {quoted(name)} for no player.", "--column", f"{name}=player")
        elif role not in (Role.PLAYER, Role.SKIP) and labelled.setdefault(role, column) != column:
            _doubt_a_column(header, column, f"two columns are for the {role}", Role.SKIP, notes)
    if of_games and "game" not in labelled and not asked.options.playing:
        _doubt_the_game_column(header, of_games[0], notes)
    _require_distinct_headings(block, names)
    for column in sorted((names.keys() & block.hidden) - block.roles.keys()):
        _doubt_a_column(header, column, f"{quoted(names[column])} is hidden", Role.SKIP, notes)
    first = min(names, default=0)
    is_open = len(names) > 2 and "round" not in labelled and first not in block.roles
    if is_open and _counts_rounds([row.cell(first) for row in rows], up_to=3):
        name = names.pop(first)
        if asked.running_totals and not asked.options.playing:
            _doubt_a_column(header, first, f"{quoted(name)} goes 1, 2, 3", Role.ROUND, notes)
        notes.assume(f"Took {quoted(name)} for a count of rounds.", "--column", f"{name}=player")
        labelled["round"] = first
    if not block.is_turned:
        notes.roles |= {
            column_name(header, column): "checked"
            if role == Role.WINNER and winner_heading
            else role
            for role, column in labelled.items()
        }
    with located_at(header.place):
        players = dict(
            zip(check_names_differ(list(map(_name_in, names.values()))), names, strict=True)
        )
    left = tuple(player for player, column in players.items() if names[column].endswith(_LEFT))
    return Columns(players, labelled, left, winner_heading)


def _doubt_a_column(
    header: CellRow, column: int, cause: str, otherwise: Role, notes: FileNotes
) -> None:
    """Note the doubt as to whether a column is a player's, or has the role `otherwise`."""
    name = column_name(header, column)
    other = "Leave it out" if otherwise is Role.SKIP else f"It is the {otherwise}"
    notes.doubt(
        f"{header.place}: {cause}.",
        f"Is column {quoted(name)} a player?",
        Alternative.of(f"No. {other}", "--column", f"{name}={otherwise}"),
        Alternative.of("Yes", "--column", f"{name}=player"),
    )


def _doubt_the_game_column(header: CellRow, column: int, notes: FileNotes) -> None:
    name = column_name(header, column)
    notes.doubt(
        f"{header.place}: there is a card game's name under {quoted(name)}.",
        f"Does column {quoted(name)} say what was played?",
        Alternative.of("Yes", "--column", f"{name}=game"),
        Alternative.of("No. Leave it out", "--column", f"{name}=skip"),
    )


def _require_distinct_headings(block: Block, names: dict[int, str]) -> None:
    """Refuse a player whose heading another column has too, unless the user has said what it is."""
    if block.is_turned:
        return
    headings = list(map(heading_key, block.header.cells))
    for column, name in names.items():
        alike = [at for at, each in enumerate(headings) if each == headings[column]]
        if len(alike) > 1 and block.roles.keys().isdisjoint(alike):
            raise Ambiguous(
                f"{block.header.place}: columns {listed(str(at + 1) for at in alike)} are each "
                f"headed {quoted(name)}. Head each player's column with their own name, "
                "or say by its number what a column is, with --column."
            )


def _name_in(cell: str) -> str:
    in_bold = re.fullmatch(r"\*\*(.+)\*\*", cell)  # in Markdown
    return unguarded((in_bold[1] if in_bold else cell).removesuffix(_LEFT))


def _guess_role(
    above: str, cells: list[str], labelled: dict[str, int], asked: ReadOptions, *, is_first: bool
) -> str:
    """Return what one column holds, such as "player", "round" or "skip", going by the heading
    `above` it and its cells.

    `labelled` has the roles that other columns' headings have claimed. `is_first` is whether this
    is the table's first column.
    """
    filled = [cell for cell in cells if not is_blank(cell)]
    words = [cell for cell in filled if is_word(cell) and not _SPOILT_FIGURE.fullmatch(cell)]
    are_initials = heading_key(above) == "rd" and not _counts_rounds(
        filled, up_to=min(len(filled), 2)
    )
    if (label := label_of(above)) and not are_initials:
        return Role.SKIP if label == Role.ROUND and not filled else label
    if heading_key(above) == "rules" and words and words == filled and "date" in labelled:
        return "rules"
    if heading_key(above) in WINNER_HEADINGS and "rules" in labelled:  # as we export it
        return Role.WINNER
    # Numbers down the left are the rounds, if they are like "R1" or have no heading.
    counts = [round_number_in(cell) for cell in filled]
    is_count = all(counts) and bool(words) if above else any(counts)
    if is_first and is_count and "round" not in labelled:
        return Role.ROUND
    is_tick_box = bool(filled) and {*map(heading_key, filled)} <= {"true", "false"}
    if _BESIDE_A_SCORE.fullmatch(heading_key(above)) or (
        is_tick_box and not is_red_dog(asked.options.playing)
    ):
        return Role.SKIP
    is_wordy = 2 * len(words) > len(filled) or (not filled and heading_key(above) in WORDY_HEADINGS)
    return Role.SKIP if is_wordy else Role.PLAYER


def _counts_rounds(cells: list[str], up_to: int) -> bool:
    """Return whether the cells go 1, 2, 3 as far as `up_to`.

    They may start again from 1, and the last may be a row of totals.
    """
    numbers = [
        round_number_in(cell)
        for cell in (cells if round_number_in(cells[-1] if cells else "") else cells[:-1])
    ]
    steps = all(now in (1, (then or 0) + 1) for then, now in pairwise([0, *numbers]))
    return steps and up_to in numbers and numbers[:2] == [1, 2][:up_to]
