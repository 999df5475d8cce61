"""A turn of Red Dog, which may have its cards in it."""

from dataclasses import dataclass

from scorekeeper.game.phrases import counted
from scorekeeper.game.refusals import NotAllowed
from scorekeeper.game.scoring import Scoring, Turn
from scorekeeper.game.variants.red_dog.cards import Card
from scorekeeper.game.variants.red_dog.claims import announce

MISS, HIT = Turn(0), Turn(1)


@dataclass(frozen=True, slots=True)
class CardTurn(Turn):
    """A turn whose target is known. Its figure is 1 for a match, whatever that scores."""

    target: Card
    card: Card | None = None


def cards_in(turn: Turn) -> list[Card]:
    """Return the target and the card shown in a turn, as far as they were entered."""
    return [card for card in (turn.target, turn.card) if card] if isinstance(turn, CardTurn) else []


def with_stated_worth(turn: Turn, worth: int, scoring: Scoring) -> Turn:
    """Return a matching turn with the points that were typed for it, such as the 2 in "hit=2".

    Refuse if the turn has a target card against which a match is worth something else.
    """
    if not isinstance(turn, CardTurn):
        return Turn(worth)
    if (points := scoring.points(turn)) not in (0, worth):
        raise NotAllowed(
            f"A match against {turn.target} is worth {counted(points, 'point')}.",
            remedy=f"Leave out the {worth}.",
        )
    return turn


def verdict(turn: Turn) -> str:
    """Return whether a turn was a match, as a sentence with any cards in it."""
    outcome = "Match" if turn.figure else "No match"
    if not isinstance(turn, CardTurn):
        return f"{outcome}."
    return announce(turn.target, turn.card) if turn.card else f"{outcome} against {turn.target}."


def write_turn(turn: Turn) -> str:
    """Return a turn as it would be typed, such as "8H vs 10H" or "miss"."""
    if not isinstance(turn, CardTurn):
        return {0: "miss", 1: "hit"}.get(turn.figure, f"hit={turn.figure}")
    if turn.card:
        return f"{turn.target.code} vs {turn.card.code}"
    return f"{turn.target.code} {'hit' if turn.figure else 'miss'}"
