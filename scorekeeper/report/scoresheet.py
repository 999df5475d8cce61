"""The round-by-round sheet and the race, ready to draw."""

from typing import NamedTuple

from scorekeeper.game.table.replay import Game
from scorekeeper.notation.entries import write_turn


class Cell(NamedTuple):
    points: int
    said: str  # the turn as an entry
    corrected: bool
    counted: bool


class Column(NamedTuple):
    round: int
    dealer: str | None  # None beyond the finish
    extra: bool
    cells: dict[str, Cell]


def columns(game: Game) -> list[Column]:
    uncounted = set(game.uncounted)
    reached = {each.number: each for each in game.rounds}
    grid = []
    for number in sorted(reached.keys() | {number for number, _ in uncounted}):
        row, played = game.sheet.row(number), reached.get(number)
        cells = {
            player: Cell(
                turn.points(game.setup.scoring),
                write_turn(turn),
                corrected=player in row.corrected,
                counted=(number, player) not in uncounted,
            )
            for player, turn in row.turns.items()
        }
        grid.append(Column(number, played and played.dealer, bool(played and played.extra), cells))
    return grid


def race(game: Game) -> dict[str, list[int]]:
    """Each player's total after every round that has a turn in it."""
    begun = [each for each in game.rounds if each.turns or not each.waiting]
    return {name: [each.totals.get(name, 0) for each in begun] for name in game.seating.chairs}
