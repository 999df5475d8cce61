"""Red Dog at a table: its hands, its claims, and who contends for the win."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, ClassVar

from scorekeeper.game.names import Players
from scorekeeper.game.phrases import counted, listed
from scorekeeper.game.refusals import NotAllowed, NotUnderstood
from scorekeeper.game.rule_kinds import Values, declare
from scorekeeper.game.scoring import Turn
from scorekeeper.game.variants.red_dog.cards import DECK
from scorekeeper.game.variants.red_dog.claims import announce, beats, winning_cards
from scorekeeper.game.variants.red_dog.scorings import SCORINGS
from scorekeeper.game.variants.red_dog.turns import CardTurn, write_turn
from scorekeeper.game.variants.variant import (
    CARDS_EACH,
    Asking,
    BySeat,
    Language,
    Pad,
    RoundInputs,
    Variant,
)

NAME = "Red Dog"
USUAL_ROUNDS = 10


@dataclass(frozen=True)
class RedDog(Variant):
    """The one game whose play is checked."""

    language = Language.CARDS
    pad = Pad.CARDS
    refereed = True
    highest_finish = 500
    seats = seats_in_a_file = 8
    help: ClassVar[Mapping[str, str]] = {
        "8h 10h, 8h10": "a turn: the target, then the card shown",
        "miss, hit": 'a turn without the cards; or "8h miss", "bob hit"',
        "+ann cy, +ac": 'the rest of the round: who scored, or "nobody"',
        "fix 2 bob miss": 'correct a turn; "fix 2 +ann cy" corrects a round',
    }
    in_brief: ClassVar[Mapping[str, str]] = {
        "Deal": "2 to 8 players, one deck, ace high. 5 cards each, or 4 for seven or eight "
        "players. The deal moves left after each round.",
        "Turn": "Clockwise from the dealer's left. The dealer turns up a target; show one card of "
        "the same suit and a higher rank to score. With no match, show your hand. "
        "A false claim costs nothing.",
        "Example": "The target is 8♥. Ann shows 10♥ and scores: type 8h 10h. 10♣ is the wrong "
        "suit, and 6♥ is too low. With nothing better, type miss.",
        "Points": " ".join(
            f"{each.name.title()}: {each.description}." for each in SCORINGS.values()
        ),
    }

    cards: int | None = declare(CARDS_EACH)

    @classmethod
    def usual_for(cls, asked: Values, people: int) -> dict[str, Any]:
        usual = {"cards": check_hand_size(asked.get("cards"), people)}
        return usual if "rounds" in asked else usual | {"rounds": USUAL_ROUNDS}

    def contenders(self, reached: Players, leaders: Players) -> Players:
        return reached

    @property
    def is_a_race(self) -> bool:
        return True

    def check_turn(self, turn: Turn) -> None:
        """Refuse a false claim, or a match marked as worth more than the scoring allows."""
        if isinstance(turn, CardTurn):
            _check_claim(turn)
        elif self.scoring.points(turn) != turn.figure:
            most = counted(self.scoring.best_turn or 0, "point")
            raise NotAllowed(
                f"In {self.scoring.name} scoring a match is worth {most} at most.",
                remedy=f"Leave out the {turn.figure}, or change the rules.",
            )

    def why_no_room(self, seated: Players, newcomer: str) -> str:
        if hand_size(self.cards) <= largest_hand(len(seated) + 1):
            return ""
        return (
            f"Another hand of {self.cards} would leave no stock. "
            "Someone must leave first, or the hands must be smaller."
        )

    def asking(self, inputs: RoundInputs, waiting: Players) -> Asking:
        return Asking(waiting[:1], waiting[0], seat=waiting[0], headline=f"{waiting[0]} to play")

    def examples(self, inputs: RoundInputs, waiting: Players) -> dict[str, str]:
        return {
            "8h 10h": "for a match",
            "miss": "for none",
            f"+{inputs.in_sheet_order(waiting)[-1]}": "for who scored this round",
        }

    def describe_turn(self, turn: Turn) -> str:
        return write_turn(turn)

    def describe_points(self, points: BySeat, chairs: Players) -> str:
        """Return who scored in a round, such as "Ann and Bob scored"."""
        names = [seat if won == 1 else f"{seat} (+{won})" for seat, won in points.items() if won]
        if len(names) == 1 and len(points) > 1:
            return f"{names[0]} scored, and nobody else"
        return f"{listed(names or ['nobody'])} scored"

    def advice(self, seats: Players) -> list[str]:
        stock = stock_size(len(seats), self.cards)
        if stock >= len(seats):
            return []
        return [
            f"The stock will run out after {counted(stock, 'turn')} of each round. "
            "The dealer will be reminded."
        ]

    def reminders(self, inputs: RoundInputs) -> list[str]:
        if len(inputs.turns) != stock_size(len(inputs.dealt_in), self.cards):
            return []
        return [
            f"The stock is empty. {inputs.dealer.name}: shuffle the unused cards into a new one, "
            "but not those played this round."
        ]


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
