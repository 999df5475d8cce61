"""From the rows of one game to who got what in each round."""

import re
from contextlib import suppress

from scorekeeper.files.contents import ReadOptions
from scorekeeper.files.spreadsheets.cells import (
    CellRow,
    Points,
    is_blank,
    number_in,
    round_number_in,
    tick_in,
    unguarded,
)
from scorekeeper.files.spreadsheets.columns import Columns
from scorekeeper.files.spreadsheets.doubtful_figures import (
    doubt_any_blanks,
    doubt_penalties,
    doubt_the_direction,
    doubt_the_game,
    why_not_red_dog,
)
from scorekeeper.files.spreadsheets.facts import FileFacts
from scorekeeper.files.spreadsheets.games import GameRows
from scorekeeper.files.spreadsheets.running_totals import AsWritten, gains_from
from scorekeeper.files.tally import Tally, TallyRound
from scorekeeper.game.names import find_name
from scorekeeper.game.phrases import quoted
from scorekeeper.game.refusals import NotAllowed, NotUnderstood
from scorekeeper.game.rules.choosing import Options, is_red_dog
from scorekeeper.game.rules.declared import FEWEST_PLAYERS
from scorekeeper.game.scoring import TOTALS, Turn
from scorekeeper.notation.players import read_name
from scorekeeper.notation.rule_words import read_rules
from scorekeeper.notation.text import located_at

UNFINISHED = "unfinished"


def tally_of(rows: GameRows, columns: Columns, facts: FileFacts) -> tuple[Tally, AsWritten]:
    """Return each round's points, dealer and players for one game, and its figures as written."""
    asked = facts.asked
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
    as_written = AsWritten(rows, columns, points, facts)
    if asked.running_totals:
        points = gains_from(points)
    if not (playing or is_ours) and points and (cause := _why_another_game(rows, points, facts)):
        doubt_the_game(cause, points, facts)
        refereed, as_written = False, as_written._replace(figures=[])  # That is asked first.
    elif refereed and (fault := why_not_red_dog(rows.rounds, points, final=False)):
        raise NotUnderstood(
            f"{fault} For the score so far, add --running-totals; "
            "for a whole game in each row, --totals."
        )

    players = list(columns.players)
    if not is_ours and points:
        players = _who_played(points, columns, facts, refereed=refereed)
        points = _with_blanks_settled(rows, points, players, columns, facts)
        if playing and not (asked.ever_played(playing) or "lowest_wins" in asked.options.rules):
            doubt_the_direction(facts)
        if not is_red_dog(playing):
            doubt_penalties(rows.rounds, points, facts)
    rounds = [
        TallyRound(
            row.place,
            {name: Turn(won) for name, won in scored.items()},
            *_dealer_and_number(row, columns, asked, rows.rounds_before),
        )
        for row, scored in zip(rows.rounds, points, strict=True)
    ]
    has_absentees = len(players) < len(columns.players)
    tally = tally._replace(players=tuple(players), rounds=rounds, has_absentees=has_absentees)
    return tally, as_written


def _why_another_game(rows: GameRows, points: list[Points], facts: FileFacts) -> str:
    """Return why a game that names no known card game may not be Red Dog, or else ""."""
    if facts.card_games.named:
        label = quoted(facts.label.text)
        return (
            f"{rows.rounds[0].place}: the file names its card games, but {label} is no known one."
        )
    return why_not_red_dog(rows.rounds, points, final=bool(facts.asked.totals))


def _who_played(
    points: list[Points], columns: Columns, facts: FileFacts, *, refereed: bool
) -> list[str]:
    """Return the players of one game. A column with nothing in it is somebody who was not there."""
    present = [name for name in columns.players if any(name in each for each in points)]
    if (refereed and not facts.writes_zeros) or len(present) < FEWEST_PLAYERS:
        return list(columns.players)
    return present


def _with_blanks_settled(
    rows: GameRows, points: list[Points], players: list[str], columns: Columns, facts: FileFacts
) -> list[Points]:
    """Return the points with a 0 for each blank that stands for one. Any other is no turn."""
    rules, zeros = facts.asked.options.rules, dict.fromkeys(players, 0)
    cost = rules.get("missed_rounds_average")
    if rules.get("lowest_wins") and cost is None and not rules.get("out_at"):
        stayed = [name for name in players if name not in columns.left]
        doubt_any_blanks(rows.rounds, points, stayed, facts)
    if not (facts.writes_zeros or cost):
        return [zeros | each for each in points]
    if cost is None and any(len(each) < len(players) for each in points):
        facts.notes.assume("Took a blank for no turn. Such a player can still win.")
    return [each if len(each) >= FEWEST_PLAYERS else zeros | each for each in points]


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
        if options := read_rules(", ".join(words), in_a_file=True):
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


def _dealer_and_number(
    row: CellRow, columns: Columns, asked: ReadOptions, rounds_before: int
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
        number = number and number - rounds_before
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
