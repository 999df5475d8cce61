"""What an entry would do, in a sentence or two. Previews and offers both use this."""

from scorekeeper.game.entries.bids import Answered
from scorekeeper.game.entries.calls import Added, Called, Closed
from scorekeeper.game.entries.moves import Dealt
from scorekeeper.game.entries.turns import Played, Scored
from scorekeeper.game.rules.declared import Setup
from scorekeeper.game.table.log import Redo, Undo
from scorekeeper.game.table.replay import Game
from scorekeeper.game.variants.red_dog.turns import verdict
from scorekeeper.report import bids, position, replies


def describe_effect(before: Game, after: Game) -> str:
    """Return what the last entry in `after` does, and whether it closes a round or ends
    the game.
    """
    match entry := after.log[-1]:
        case Played(number, player, turn):
            does = f"{verdict(turn)} That is {player}'s turn in round {number}."
        case Scored(number):
            does = f"Round {number}: {replies.points_given(before, after.points_in_round(number))}."
        case Called(number, points):
            does = (
                f"Round {number}: {', '.join(f'{name} {won:+}' for name, won in points.items())}."
            )
        case Answered(number):
            does = f"Round {number}: {bids.describe_answers(entry, after)}."
        case Added(_, player, points):
            does = f"{player} {points:+}, outside the turns, to make {after.totals.get(player, 0)}."
        case Dealt(number):
            does = f"{after.rounds[number - 1].dealt_by} deals round {number}."
        case Closed():
            does = ""
        case Undo() | Redo():
            steps = [line.text.partition(": ")[2] for line in replies.confirm(entry, before, after)]
            does = f"{'Takes' if isinstance(entry, Undo) else 'Puts'} back {' '.join(steps)}"
        case _:
            does = replies.confirm(entry, before, after)[0].text
    if after.over and not before.over:
        return f"{does} It ends the game.".strip()
    if isinstance(entry, replies.Play | Closed) and len(after.rounds) > entry.round:
        return f"{does} It closes round {entry.round}.".strip()
    return does


def describe_rematch(setup: Setup) -> str:
    return f"Starts another game: {position.describe_rules(setup.rules)}."
