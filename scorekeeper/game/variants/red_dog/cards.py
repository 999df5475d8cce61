"""The 52-card deck."""

from enum import IntEnum, StrEnum
from typing import NamedTuple


class Suit(StrEnum):
    CLUB = "C"
    DIAMOND = "D"
    HEART = "H"
    SPADE = "S"

    @property
    def symbol(self) -> str:
        return {"C": "♣", "D": "♦", "H": "♥", "S": "♠"}[self]


class Rank(IntEnum):
    TWO = 2
    THREE = 3
    FOUR = 4
    FIVE = 5
    SIX = 6
    SEVEN = 7
    EIGHT = 8
    NINE = 9
    TEN = 10
    JACK = 11
    QUEEN = 12
    KING = 13
    ACE = 14

    @property
    def symbol(self) -> str:
        return str(self.value) if self <= Rank.TEN else self.name[0]


class Card(NamedTuple):
    rank: Rank
    suit: Suit

    @property
    def code(self) -> str:
        """The spelling for files and JSON: 10H."""
        return self.rank.symbol + self.suit

    def __str__(self) -> str:
        return self.rank.symbol + self.suit.symbol


DECK = tuple(Card(rank, suit) for suit in Suit for rank in Rank)
