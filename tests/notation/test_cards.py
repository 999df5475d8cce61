import pytest

from scorekeeper.game.refusals import NotUnderstood
from scorekeeper.game.variants.red_dog.cards import DECK
from scorekeeper.notation.card_words import read_card, read_cards


@pytest.mark.parametrize("card", DECK, ids=lambda card: card.code)
def test_every_family_of_spelling(card):
    rank, letter, symbol = card.rank.symbol, card.suit.value, card.suit.symbol
    word, suit = card.rank.name, card.suit.name
    spellings = [
        *[rank + letter, letter + rank, f"{rank} {letter}", f"  {rank}{letter}\xa0"],
        *[rank + symbol, symbol + rank, f"{rank}{symbol}\ufe0f", f"{rank} {symbol}"],
        *[f"{word} of {suit}S", f"the {word} of {suit}S", f"{rank} of {suit}S", f"{suit} {word}"],
        "".join(chr(ord(each) + 0xFEE0) for each in card.code),  # full-width
    ]
    for spelling in spellings:
        assert read_card(spelling) == read_card(spelling.lower()) == card


@pytest.mark.parametrize(
    ("spelling", "code"),
    [("td", "10D"), ("6♧", "6C"), ("🃋", "JD"), ("🃍", "QD"), ("🃑", "AC"), ("deuce of clubs", "2C")],
)
def test_rarer_spellings_of_a_card_are_read(spelling, code):
    assert read_card(spelling).code == code


@pytest.mark.parametrize("between", [" vs ", " VS. ", " v ", " versus ", ",", " , ", "   "])
def test_what_may_come_between_cards(between):
    assert [card.code for card in read_cards(f"5 of clubs{between}9c")] == ["5C", "9C"]


@pytest.mark.parametrize(
    ("typed", "remedy"),
    [
        ("1D", "Type AD or 10D"),
        ("1OD", "Did you mean 10D"),
        ("12S", "no such rank"),
        ("7B", "no such suit"),
        ("9", "needs a suit"),
        ("clubs", "needs a rank"),
        ("joker", "no jokers"),
        ("🃌", "knight"),
        ("Кd", "Cyrillic letter Ka"),
        ("kings", "not a card"),
        ("5c 9c", "not one card"),
    ],
)
def test_a_slip_is_explained_and_never_guessed_at(typed, remedy):
    with pytest.raises(NotUnderstood, match=remedy):
        read_card(typed)
