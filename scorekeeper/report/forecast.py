"""Things that a watchful scorer of Red Dog would notice."""

from scorekeeper.game.reddog.cards import Card
from scorekeeper.game.reddog.variant import cards_in, stock_size
from scorekeeper.game.table.replay import Game
from scorekeeper.game.table.rounds import Round


def seen_before(game: Game, number: int, player: str) -> list[tuple[Card, str]]:
    """The cards of this turn that are also in somebody else's, which one deck cannot do."""
    turns = game.sheet.row(number).turns
    return [
        (card, other)
        for other, turn in turns.items()
        for card in cards_in(turns[player])
        if other != player and card in cards_in(turn)
    ]


def _current(game: Game) -> Round | None:
    return game.in_progress if game.rules.refereed else None


def stock_is_empty(game: Game) -> bool:
    """Whether the stock runs out just as the next target is due."""
    current = _current(game)
    return current is not None and len(current.turns) == stock_size(
        len(current.dealt_in), game.rules.cards
    )


def could_reach(game: Game) -> list[str]:
    """Who would get to the agreed score with a good turn in this round."""
    current, to = _current(game), game.rules.to
    if current is None or current.extra or to is None:
        return []
    totals, best = game.totals, game.rules.scoring.best_turn or 0
    return [player for player in current.waiting if totals[player] < to <= totals[player] + best]


def out_of_reach(game: Game) -> str | None:
    """The leader, if no run of cards can now take the win away."""
    current, rules, totals = _current(game), game.rules, game.totals
    leader, *level = game.leaders
    if current is None or level:
        return None
    if rules.to and not current.extra:
        alone = rules.reached(game.seating.seated, totals) == (leader,)
        return leader if alone and not could_reach(game) else None
    later_rounds = max((rules.rounds or 0) - current.number, 0)
    for rival in game.seating.seated:
        turns_left = later_rounds + (rival in current.waiting)
        best_total = totals[rival] + turns_left * (rules.scoring.best_turn or 0)
        if rival != leader and best_total >= totals[leader]:
            return None
    return leader
