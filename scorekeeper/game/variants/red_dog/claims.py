"""The one rule of play: a match is a card of the same suit and a higher rank."""

from collections.abc import Iterable
from enum import StrEnum

from scorekeeper.game.phrases import listed
from scorekeeper.game.variants.red_dog.cards import DECK, Card


class Verdict(StrEnum):
    MATCH = "match"
    WRONG_SUIT = "wrong_suit"
    TOO_LOW = "too_low"
    SAME_CARD = "same_card"


def judge(target: Card, card: Card) -> Verdict:
    """Return whether the card beats the target and, if not, why."""
    if card == target:
        return Verdict.SAME_CARD
    if card.suit != target.suit:
        return Verdict.WRONG_SUIT
    if card.rank < target.rank:
        return Verdict.TOO_LOW
    return Verdict.MATCH


def beats(card: Card, target: Card) -> bool:
    return judge(target, card) is Verdict.MATCH


def winning_cards(target: Card) -> list[Card]:
    return [card for card in DECK if beats(card, target)]


def describe_winning_cards(target: Card) -> str:
    """Return a sentence that names the cards which beat the target."""
    winners = winning_cards(target)
    return f"It takes {listed(winners, 'or')}." if winners else "Nothing beats an ace."


def announce(target: Card, card: Card) -> str:
    """Return the verdict on a card shown against a target, as a sentence fit to read aloud."""
    match judge(target, card):
        case Verdict.MATCH:
            return f"Match: {card} beats {target}."
        case Verdict.WRONG_SUIT:
            shown, wanted = card.suit.name.lower(), target.suit.name.lower()
            fault = f"{card} is a {shown} and the target {target} is a {wanted}"
        case Verdict.TOO_LOW:
            fault = f"{card} is the right suit, but lower than the target {target}"
        case Verdict.SAME_CARD:
            fault = f"{card} is the target itself"
    return f"No match: {fault}. {describe_winning_cards(target)}"


def matches_in(hand: Iterable[Card], target: Card) -> list[Card]:
    """Return the cards in the hand that beat the target, lowest first."""
    return sorted({card for card in hand if beats(card, target)})
