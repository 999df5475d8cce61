"""What can be typed just now, with this table's own names."""

from scorekeeper.game.table.replay import Game


def examples(game: Game) -> dict[str, str]:
    """Return three lines that would be accepted now, each with its purpose, commonest first."""
    current, rules = game.in_progress, game.rules
    if current is None:
        return _after_the_finish(game)
    lines = game.variant.examples(current.deal, current.waiting)
    last = game.in_sheet_order(current.waiting)[-1]
    if rules.named_winner and not rules.lowest_wins:  # It may have no points at all.
        return {f"winner {last}": "for who won"} | lines
    if len(lines) > 2:
        return lines
    if not (rules.has_finish or game.rounds[0].turns):  # It may be a game with no points.
        return lines | {f"winner {last}": "for who won"}
    return lines | {f"add {last} 10": "for a bonus"}


def _after_the_finish(game: Game) -> dict[str, str]:
    """Return the examples for a game that is over."""
    if game.sheet.ended:
        return {"rematch": "to play again", "sheet": "for the rounds", "undo": "to go back"}
    return {"rematch": "to play again", "2 more rounds": "to play on", "undo": "to go back"}


def correction_example(game: Game, *, added: bool = False) -> str | None:
    """Return an example of a "fix" line for this game, or None if nothing has been entered.

    It repeats what the sheet already says, so typing it does no harm. With `added`, it corrects a
    bonus or a penalty.
    """
    number = game.last_round
    points = game.points_in_round(number)
    if not points:
        return None
    name = max(points, key=lambda each: points[each])
    if added and not game.variant.refereed:
        return f"fix {number} add {name} {game.added_in_round(number).get(name, 0)}"
    return f"fix {number} {game.variant.correction_example(name, game.turns(number)[name])}"


def in_a_sentence(lines: dict[str, str]) -> str:
    return "; ".join(f'"{line}" {purpose}' for line, purpose in lines.items())
