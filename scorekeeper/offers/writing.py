"""Guessed points, written as lines that are easy to read and to edit."""

from collections.abc import Mapping, Sequence

from scorekeeper.game.scoring import Turn
from scorekeeper.game.table.replay import Game
from scorekeeper.game.variants.red_dog.turns import write_turn
from scorekeeper.notation.forms import BY_WORD
from scorekeeper.notation.scorers import write_scorers


def write_sums(parts: Mapping[str, Sequence[int]], game: Game) -> str:
    """Return each player's points as a sum that shows its parts: "Bob 25+22, Ann 0"."""
    lines = []
    for name in game.in_sheet_order(parts):
        total = "+".join(str(part) for part in parts[name] if part) or "0"
        is_plain = name.replace(" & ", "").isalpha() and name.lower() not in BY_WORD
        lines.append(f"{name} {total}" if is_plain else f"{name}: {total}")
    return ", ".join(lines)


def write_correction(number: int, points: Mapping[str, int], game: Game) -> str:
    """Return the line that gives these players these points in round `number`, and
    keeps the rest.
    """
    if not game.variant.has_claims:
        return f"fix {number} {write_sums({name: [won] for name, won in points.items()}, game)}"
    if len(points) > 1:
        return f"fix {number} {write_scorers(game.points_in_round(number) | dict(points))}"
    [(name, won)] = points.items()
    return f"fix {number} {name}: {write_turn(Turn(won))}"
