"""What can be typed just now, with this table's own names."""

from scorekeeper.game.rules.declared import Entering
from scorekeeper.game.table.replay import Game


def examples(game: Game) -> dict[str, str]:
    """Return three lines that would be accepted now, each with its purpose, commonest first."""
    current, rules = game.in_progress, game.rules
    if current is None:
        return _after_the_finish(game)
    due = game.in_sheet_order(current.waiting)
    name, last = current.waiting[0], due[-1]
    match rules.entering:
        case Entering.CARDS:
            return {
                "8h 10h": "for a match",
                "miss": "for none",
                f"+{last}": "for who scored this round",
            }
        case Entering.AS_YOU_GO:
            lines = {f"{name} 2": "for each call", "next": "when the hand is over"}
        case Entering.ONE_SCORER:
            figure = min(25, max(rules.to // 5, 1)) if rules.to else 25
            lines = {f"{name} {figure}": "for who scored", "+0": "if nobody did"}
        case Entering.ROUND if current.turns:
            lines = {"12": f"for {name}", f"{last} 12": "for anyone by name"}
        case Entering.ROUND:
            row = _example_row(len(due), rules.hands_total)
            lines = {row: f"for {', '.join(due)}", f"{name} 12": "for one player"}
    if not (rules.has_finish or game.rounds[0].turns):  # It may be a game with no points.
        return lines | {f"winner {last}": "for who won"}
    return lines | {f"add {last} 10": "for a bonus"}


def _after_the_finish(game: Game) -> dict[str, str]:
    """Return the examples for a game that is over."""
    if game.sheet.ended:
        return {"rematch": "to play again", "sheet": "for the rounds", "undo": "to go back"}
    return {"rematch": "to play again", "2 more rounds": "to play on", "undo": "to go back"}


def _example_row(players: int, hands_total: int | None) -> str:
    """Return a figure for each player, which add up to `hands_total` if there is one."""
    row = [5, 0, 8, *[0] * players][: players - 1]
    row.append(13 if hands_total is None else hands_total - sum(row))
    return " ".join(map(str, row))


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
    if game.rules.refereed:
        return f"fix {number} {name} {'hit' if points[name] else 'miss'}"
    if added:
        return f"fix {number} add {name} {game.added_in_round(number).get(name, 0)}"
    return f"fix {number} {name} {points[name]}"


def in_a_sentence(lines: dict[str, str]) -> str:
    return "; ".join(f'"{line}" {purpose}' for line, purpose in lines.items())
