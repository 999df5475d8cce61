"""Things that a watchful scorer would notice."""

from scorekeeper.game.reddog.cards import Card
from scorekeeper.game.table.replay import Game
from scorekeeper.game.table.rounds import leaders
from scorekeeper.game.table.rules import stock_size


def seen_before(game: Game, number: int, player: str) -> list[tuple[Card, str]]:
    """The cards of this turn that are also in somebody else's, which one deck cannot do."""
    turns = game.sheet.row(number).turns
    return [
        (card, other)
        for other, turn in turns.items()
        for card in turns[player].cards
        if other != player and card in turn.cards
    ]


def stock_is_empty(game: Game) -> bool:
    """Whether the stock runs out just as the next target is due."""
    current = game.in_progress
    if current is None:
        return False
    return len(current.turns) == stock_size(len(current.dealt_in), game.setup.cards)


def have_reached(game: Game) -> list[str]:
    """Who is at the agreed score while its round is still being played out."""
    current, to = game.in_progress, game.setup.to
    if current is None or current.extra or to is None:
        return []
    return [player for player in game.seating.seated if game.totals[player] >= to]


def could_reach(game: Game) -> list[str]:
    """Who would get to the agreed score with a good turn in this round."""
    current, to = game.in_progress, game.setup.to
    if current is None or current.extra or to is None:
        return []
    totals, best = game.totals, game.setup.scoring.best_turn
    return [player for player in current.waiting if totals[player] < to <= totals[player] + best]


def out_of_reach(game: Game) -> str | None:
    """The leader, if no run of cards can now take the win away."""
    current, setup, totals = game.in_progress, game.setup, game.totals
    leader, *level = leaders(game.seating.seated, totals)
    if current is None or level:
        return None
    if setup.to and not current.extra:
        return leader if have_reached(game) == [leader] and not could_reach(game) else None
    later_rounds = max((setup.rounds or 0) - current.number, 0)
    for rival in game.seating.seated:
        turns_left = later_rounds + (rival in current.waiting)
        best_total = totals[rival] + turns_left * setup.scoring.best_turn
        if rival != leader and best_total >= totals[leader]:
            return None
    return leader
