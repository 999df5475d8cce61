"""From the rows of one game to who got what in each round."""

import re
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import pairwise

from scorekeeper.files.contents import ReadingNotes, ReadOptions
from scorekeeper.files.sheets.cells import (
    CellRow,
    is_blank,
    number_in,
    round_number_in,
    tick_in,
    unguarded,
)
from scorekeeper.files.sheets.columns import Columns
from scorekeeper.files.sheets.games import GameRows
from scorekeeper.files.tally import Tally, TallyRound
from scorekeeper.game.names import find_name
from scorekeeper.game.phrases import quoted
from scorekeeper.game.refusals import Ambiguous, NotAllowed, NotUnderstood
from scorekeeper.game.rules.choosing import Options, is_red_dog
from scorekeeper.game.rules.declared import FEWEST_PLAYERS
from scorekeeper.game.scoring import TOTALS, Turn
from scorekeeper.game.variants.red_dog.scorings import BEST_TURN
from scorekeeper.notation.dates import Order
from scorekeeper.notation.players import read_name
from scorekeeper.notation.rule_words import read_rules, usual_game_name
from scorekeeper.notation.text import located_at

UNFINISHED = "unfinished"

Points = dict[str, int]


@dataclass
class FileFacts:
    """What holds for the whole file."""

    asked: ReadOptions
    order: Order | None
    notes: ReadingNotes
    writes_zeros: bool = False
    names_the_game: bool = False  # Its Game column has the card game that is asked for.
    absent: Counter[str] = field(default_factory=Counter)


def tally_of(rows: GameRows, columns: Columns, facts: FileFacts) -> Tally:
    """Return each round's points, dealer and players for one game, from its rows in a table."""
    asked, notes = facts.asked, facts.notes
    tally, is_ours = _read_rules_column(rows, columns)
    if asked.totals:
        tally = tally._replace(options=Options.of(scoring=TOTALS))
    playing = asked.options.playing or tally.options.playing
    refereed = is_red_dog(playing) and tally.options.rules.get("scoring") is not TOTALS
    points = [points_in(row, columns, refereed=refereed) for row in rows.rounds]
    for row, scored in zip(rows.rounds, points, strict=True):
        if fault := describe_wrong_total(
            "The round", columns.cell(row, "total"), sum(scored.values())
        ):
            raise NotAllowed(f"{row.place}: {fault}")
    if asked.running_totals:
        points = _from_running_totals(points)
    elif asked.running_totals is None and not (
        rows.total or is_ours or "scoring" in asked.options.rules
    ):
        _rule_out_running_totals(rows.rounds, points, notes, refereed=refereed)
    if refereed:
        for row, scored in zip(rows.rounds, points, strict=True):
            _require_matches(row, scored)

    players = list(columns.players)
    if not is_ours and points:
        present = [name for name in players if any(name in each for each in points)]
        if (facts.writes_zeros or not refereed) and len(present) >= FEWEST_PLAYERS:
            facts.absent.update(name for name in players if name not in present)
            players = present
        if not facts.writes_zeros:
            points = [dict.fromkeys(players, 0) | each for each in points]
        elif any(len(each) < len(players) for each in points):
            notes.assume("Took a blank for no turn. Such a player can still win.")
        is_known = is_red_dog(playing) or usual_game_name(playing or "")
        if not is_known and "lowest_wins" not in asked.options.rules:
            notes.assume("Took it that the highest total wins.", "--lowest-wins")
        points = [
            each if len(each) >= FEWEST_PLAYERS else dict.fromkeys(players, 0) | each
            for each in points
        ]
    rounds = [
        TallyRound(
            row.place,
            {name: Turn(won) for name, won in scored.items()},
            *_dealer_and_number(row, columns, asked),
        )
        for row, scored in zip(rows.rounds, points, strict=True)
    ]
    has_absentees = len(players) < len(columns.players)
    return tally._replace(players=tuple(players), rounds=rounds, has_absentees=has_absentees)


def _read_rules_column(rows: GameRows, columns: Columns) -> tuple[Tally, bool]:
    """Read a table's Rules column, which our own exports add when the points alone would give
    another result.

    Return a Tally with its rules and leavers but no rounds yet, and whether the table has such a
    column.
    """
    plain = Tally((), [], left=columns.left)
    cells = (columns.cell(row, "rules") for row in [*rows.rounds[:1], *filter(None, [rows.total])])
    parts = unguarded(next(filter(None, cells), "")).split(", ")
    leavers = {
        part: find_name(part.removeprefix("left: "), columns.players)
        for part in parts
        if part.startswith("left: ")
    }
    words = [part for part in parts if part not in (*leavers, UNFINISHED)]
    with suppress(NotUnderstood):
        if options := read_rules(", ".join(words)):
            return Tally(
                (), [], options, tuple(filter(None, leavers.values())), UNFINISHED in parts
            ), True
    return plain, False


def points_in(row: CellRow, columns: Columns, *, refereed: bool) -> Points:
    """Return the points in one row by player, leaving out blanks.

    Refuse a cell that is no number.
    """
    points = {}
    for player, cell in zip(columns.players, columns.scores(row), strict=True):
        if is_blank(cell):
            continue
        number = tick_in(cell) if refereed and number_in(cell) is None else number_in(cell)
        if refereed and re.fullmatch(r"\d[.,]000", cell):  # No turn is worth a thousand.
            number = int(cell[0])
        if number is None or number != int(number):
            remedy = "Give points as a whole number, like 5 or -5."
            if cell.startswith("="):
                remedy = "That formula has no saved value. Open the workbook, and save it again."
            raise NotUnderstood(f"{row.place}: {player} has {quoted(cell)}. {remedy}")
        points[player] = int(number)
    return points


def _from_running_totals(totals: list[Points]) -> list[Points]:
    """Return each round's own points, given the totals after each."""
    so_far: Points = {}
    gains = []
    for now in totals:
        gains.append({name: total - so_far.get(name, 0) for name, total in now.items()})
        so_far |= now
    return gains


def _require_matches(row: CellRow, points: Points) -> None:
    """Refuse a row with points that no turn of Red Dog can score."""
    for player, won in points.items():
        if not 0 <= won <= BEST_TURN:
            raise NotUnderstood(
                f"{row.place}: {player} has {won}, and a turn of Red Dog scores 0 to {BEST_TURN}. "
                "For another game add --playing NAME, with --lowest-wins if it does; "
                "for the score so far, --running-totals; "
                "for a whole game in each row, --totals."
            )


def _rule_out_running_totals(
    rows: list[CellRow], points: list[Points], notes: ReadingNotes, *, refereed: bool
) -> None:
    """Refuse a sheet in which no player's numbers ever go down, since they may be running totals
    and not each round's points.

    A very short game proves little, so it only gets a line in `notes`.
    """
    zeros = {name: 0 for each in points for name in each}
    filled = [zeros | each for each in points]
    steps = [gain for gains in _from_running_totals(filled) for gain in gains.values()]
    climbs = any(now != then for then, now in pairwise(points))
    if len(points) < 3 or min(steps, default=0) < 0 or not climbs:
        return
    # In Red Dog, a total of 1 reads the same either way, and one past the best turn is refused.
    if refereed and not (max(steps) == 1 and 1 < max(filled[-1].values()) <= BEST_TURN):
        return
    if not refereed and (len(points) < 4 or len(steps) < 10):
        notes.assume("Took each row for one round's points.", "--running-totals")
        return
    raise Ambiguous(
        f"{rows[-1].place}: no column ever goes down, so these may be running totals. "
        "Add --running-totals or --no-running-totals."
    )


def _dealer_and_number(
    row: CellRow, columns: Columns, asked: ReadOptions
) -> tuple[str | None, int | None]:
    """Return the dealer and the number of a round, each None if the sheet does not give it."""
    dealer, written = columns.cell(row, "dealer"), columns.cell(row, "round")
    number = None if asked.totals else round_number_in(written)
    with located_at(row.place):
        if "round" in columns.labelled and not (number or asked.totals):
            raise NotUnderstood(
                f'{quoted(written)} is no round. Write its number or "Total" or, if the column '
                f"is a player's, add --column {columns.labelled['round'] + 1}=player."
            )
        if is_blank(dealer) and not find_name(dealer, columns.players):
            return None, number
        return read_name(unguarded(dealer), list(columns.players)), number


def describe_wrong_total(what: str, cell: str, points: float) -> str | None:
    """Return a message if the total written in a cell is not `points`, or else None."""
    if not cell or cell.startswith("=") or (number_in(cell) or 0) == points:
        return None
    return (
        f"{what} adds up to {points:g}, but the total says {quoted(cell)}. "
        "Correct one or the other or, if each row is the score so far, add --running-totals."
    )
