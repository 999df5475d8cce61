"""Red Dog at a table: turns with cards in them, hands, and who contends for the win."""

from dataclasses import dataclass

from scorekeeper.game.names import Players
from scorekeeper.game.phrases import counted
from scorekeeper.game.refusals import NotAllowed, NotUnderstood
from scorekeeper.game.scoring import Scoring, Turn, Variant
from scorekeeper.game.variants.red_dog.cards import DECK, Card
from scorekeeper.game.variants.red_dog.claims import announce, beats, winning_cards

NAME = "Red Dog"
USUAL_ROUNDS = 10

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


class RedDog(Variant):
    refereed = True
    highest_finish = 500
    seats = 8

    def check_turn(self, turn: Turn, scoring: Scoring) -> None:
        """Refuse a false claim, or a match marked as worth more than the scoring allows."""
        if isinstance(turn, CardTurn):
            _check_claim(turn)
        elif scoring.points(turn) != turn.figure:
            most = counted(scoring.best_turn or 0, "point")
            raise NotAllowed(
                f"In {scoring.name} scoring a match is worth {most} at most.",
                remedy=f"Leave out the {turn.figure}, or change the rules.",
            )

    def can_deal(self, cards: int | None, players: int) -> bool:
        return hand_size(cards) <= largest_hand(players)

    def contenders(self, reached: Players, leaders: Players) -> Players:
        return reached


def _check_claim(turn: CardTurn) -> None:
    """Refuse a turn whose card does not beat its target, or that claims to beat an ace."""
    if turn.card and not beats(turn.card, turn.target):
        raise NotAllowed(announce(turn.target, turn.card), remedy="Nothing is recorded yet.")
    if turn.figure and not winning_cards(turn.target):
        raise NotAllowed("Nothing beats an ace.")


def usual_hand(players: int) -> int:
    return 5 if players <= 6 else 4


def hand_size(agreed: int | None) -> int:
    """Return the agreed number of cards in a hand, or the usual one if there is no game."""
    return agreed or usual_hand(2)


def largest_hand(players: int) -> int:
    """Return the most cards that each player can be dealt and still leave a stock."""
    return (len(DECK) - 1) // players


def stock_size(players: int, cards: int | None) -> int:
    return len(DECK) - players * hand_size(cards)


def check_hand_size(cards: int | None, players: int) -> int:
    """Return the hand size that was asked for, or the usual one.

    Refuse one that would use up the whole deck.
    """
    if cards is None:
        return usual_hand(players)
    if not 1 <= cards <= largest_hand(players):
        raise NotUnderstood(
            f"{players} players can't be dealt {counted(cards, 'card')} each and leave a stock. "
            f"Choose 1 to {largest_hand(players)}."
        )
    return cards
