from collections import Counter
from fractions import Fraction
from itertools import combinations, product

import pytest

from scorekeeper.game.variants.red_dog.cards import DECK, Rank
from scorekeeper.game.variants.red_dog.claims import Verdict, announce, beats, judge
from scorekeeper.game.variants.red_dog.odds import chance
from scorekeeper.game.variants.red_dog.scorings import WEIGHTED
from scorekeeper.game.variants.red_dog.turns import CardTurn
from scorekeeper.notation.card_words import read_cards

ORDER = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"]


def test_all_52_by_52_claims():
    verdicts = Counter()
    for target, card in product(DECK, DECK):
        same_suit = target.code[-1] == card.code[-1]
        higher = ORDER.index(card.code[:-1]) > ORDER.index(target.code[:-1])
        assert beats(card, target) == (same_suit and higher)
        assert announce(target, card).startswith("Match" if same_suit and higher else "No match")
        verdicts[judge(target, card)] += 1
    assert verdicts == {
        Verdict.MATCH: 312,
        Verdict.TOO_LOW: 312,
        Verdict.SAME_CARD: 52,
        Verdict.WRONG_SUIT: 52 * 39,
    }


@pytest.mark.parametrize(
    ("claim", "words"),
    [
        ("7D JD", "Match: J♦ beats 7♦."),
        ("QS KD", "K♦ is a diamond and the target Q♠ is a spade. It takes K♠ or A♠."),
        ("KS 5S", "5♠ is the right suit, but lower than the target K♠. It takes A♠."),
        ("AS AS", "A♠ is the target itself. Nothing beats an ace."),
    ],
)
def test_a_verdict_says_which_half_failed_and_what_would_win(claim, words):
    assert announce(*read_cards(claim)).endswith(words)


@pytest.mark.parametrize(
    ("hand", "overall", "two", "eight", "queen", "weighted"),
    [
        (4, Fraction(4489, 11900), 0.6709, 0.4038, 0.1522, 0.5234),
        (5, Fraction(8689, 19740), 0.7549, 0.4799, 0.1882, 0.6060),
    ],
)
def test_odds_are_the_known_figures(hand, overall, two, eight, queen, weighted):
    assert chance(hand) == overall
    ranks = Rank.TWO, Rank.EIGHT, Rank.QUEEN, Rank.ACE
    assert [round(float(chance(hand, rank)), 4) for rank in ranks] == [two, eight, queen, 0]
    points = sum(chance(hand, card.rank) * WEIGHTED.points(CardTurn(1, card)) for card in DECK) / 52
    assert round(float(points), 4) == weighted


@pytest.mark.parametrize("target", DECK[:13], ids=lambda card: card.code)
def test_odds_agree_with_counting_every_hand(target):
    hands = list(combinations(set(DECK) - {target}, 2))
    winning = sum(any(beats(card, target) for card in hand) for hand in hands)
    assert chance(2, target.rank) == Fraction(winning, len(hands))
