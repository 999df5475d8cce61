"""What an entry would do, in a line, for someone who has yet to enter it."""

from scorekeeper.game.entries.calls import Called, Closed
from scorekeeper.game.entries.turns import Played, Scored
from scorekeeper.game.table.log import Redo, Undo
from scorekeeper.game.table.replay import Game
from scorekeeper.report import replies


def effect(before: Game, after: Game) -> str:
    match entry := after.log[-1]:
        case Played(number, player, turn):
            does = f"{replies.verdict(turn)} That is {player}'s turn in round {number}."
        case Scored(number, points) | Called(number, points):
            whole = {} if isinstance(entry, Called) else after.points_in_round(number)
            does = f"Round {number}: {replies.points_given(before, whole or points)}."
        case Closed():
            does = ""
        case Undo() | Redo():
            steps = [line.text.partition(": ")[2] for line in replies.confirm(entry, before, after)]
            does = f"{'Takes' if isinstance(entry, Undo) else 'Puts'} back {' '.join(steps)}"
        case _:
            does = " ".join(line.text for line in replies.confirm(entry, before, after)[:1])
    outcome = closing(before, after)
    return f"{does} It {outcome}.".strip() if outcome else does


def closing(before: Game, after: Game) -> str:
    if after.over and not before.over:
        return "ends the game"
    entry, current = after.log[-1], before.in_progress
    if (
        current
        and isinstance(entry, Played | Scored | Called | Closed)
        and len(after.rounds) > current.number
    ):
        return f"closes round {current.number}"
    return ""
