"""The exact chance of a match."""

from fractions import Fraction
from math import comb

from scorekeeper.game.variants.red_dog.cards import DECK, Card, Rank, Suit
from scorekeeper.game.variants.red_dog.claims import winning_cards


def chance(hand_size: int, rank: Rank | None = None) -> Fraction:
    """Return the chance that a hand beats a target of this rank or, with no rank, any target."""
    if rank is None:
        return sum((chance(hand_size, each) for each in Rank), Fraction()) / len(Rank)
    unseen = len(DECK) - 1
    losing = unseen - len(winning_cards(Card(rank, Suit.SPADE)))
    return 1 - Fraction(comb(losing, hand_size), comb(unseen, hand_size))
