"""Rows of totals in a table: telling them from rounds, and checking their sums."""

from collections.abc import Sequence

from scorekeeper.files.spreadsheets.cells import (
    CellRow,
)
from scorekeeper.files.spreadsheets.columns import Columns
from scorekeeper.files.spreadsheets.facts import FileFacts
from scorekeeper.files.spreadsheets.games import (
    GameRows,
    equals_the_sums,
    looks_like_totals,
    sums,
)
from scorekeeper.files.spreadsheets.points import describe_wrong_total, points_in
from scorekeeper.game.refusals import NotAllowed


def set_totals_aside(games: list[GameRows], columns: Columns, facts: FileFacts) -> None:
    """Remove rows of totals from the games' rounds, and refuse one whose sums are wrong.

    A row may total one game or, at the very end, the whole table.
    """
    asked = facts.asked
    for game in games:
        earlier = [row for each in games for row in each.rounds] if game is games[-1] else []
        if game.rounds and not game.total:
            scopes = [game.rounds[:-1], earlier[:-1]]
            above = next(
                (rows for rows in scopes if equals_the_sums(game.rounds[-1], rows, columns)), []
            )
            is_demanded = asked.last_row_is_totals and len(games) == 1
            if is_demanded or (above and _is_totals(game.rounds[-1], above, columns, facts)):
                game.total, earlier = game.rounds.pop(), earlier[:-1]
        if game.total:
            own = game.rounds
            if asked.running_totals:
                own, earlier = game.rounds[-1:], []
            for row in game.rounds:  # A slip in a cell says more than the wrong sum that it causes.
                points_in(row, columns, refereed=True)
            either = (_wrong_sums(game.total, rows, columns) for rows in (own, earlier or own))
            if faults := min(either, key=len):
                raise NotAllowed(f"{game.total.place}: {faults[0]}")


def _is_totals(row: CellRow, above: Sequence[CellRow], columns: Columns, facts: FileFacts) -> bool:
    """Decide whether a last row with no label, which equals the sum of the rows `above`, is the
    totals or one more round.

    Return True for the totals.
    """
    asked, scoring = facts.asked, facts.asked.options.rules.get("scoring")
    if asked.last_row_is_totals is not None or asked.running_totals:
        return bool(asked.last_row_is_totals)
    is_a_round = scoring and max(sums([row], columns), default=0) == scoring.best_turn
    if looks_like_totals(row, above, columns) and not is_a_round:
        facts.notes.assume(f"Took {row.place} for the totals.", "--last-row", "round")
        return True
    if len(above) > 1 and "round" not in columns.labelled:
        facts.notes.assume(
            f"Took {row.place} for a round, though it equals the sums.", "--last-row", "totals"
        )
    return False


def _wrong_sums(total: CellRow, rows: Sequence[CellRow], columns: Columns) -> list[str]:
    """Return a message for each player whose figure in the totals is not the sum of the rows."""
    cells = zip(columns.players, columns.scores(total), sums(rows, columns), strict=True)
    faults = (
        describe_wrong_total(f"{player}'s column", cell, points) for player, cell, points in cells
    )
    return list(filter(None, faults))
