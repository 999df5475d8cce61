from itertools import pairwise

import pytest
from hypothesis import given

from scorekeeper.game.refusals import NotUnderstood
from scorekeeper.game.rules.choosing import Options
from scorekeeper.game.rules.declared import LEADERS
from scorekeeper.game.variants.red_dog.scorings import WEIGHTED
from scorekeeper.notation.lines import read_entry, read_without_objection, write_entry
from scorekeeper.notation.rule_words import read_rules
from tests.playing import game_of
from tests.strategies import evenings

GAME = game_of("+0", players="Ann, Anna, Mary, Mary Ann, Miss, JD", rules="weighted")


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("5c 9c", "Anna: 5C vs 9C"),
        ("  ANNA :5c,9c # at last", "Anna: 5C vs 9C"),
        ("5c -", "Anna: 5C miss"),
        ("5c No Match", "Anna: 5C miss"),
        ("miss", "Anna: miss"),
        ("jd hit", "Anna: JD hit"),
        ("hit = 2", "Anna: hit=2"),
        ("+ann j=2", "+JD=2, Ann"),
        ("＋ｍｉｓｓ", "+Miss"),
        ("+mary, ann", "+Mary, Ann"),
        ("+mary ann,", "+Mary Ann,"),
        ("Scored Nobody", "+0"),
        ("fix round 1 jd: 2h 3h", "fix 1 JD: 2H vs 3H"),
        ("fix 1 scored mi", "fix 1 +Miss"),
        ("join Jo Jo after mary ann", "join Jo Jo after Mary Ann"),
        ("LEAVE j", "leave JD"),
    ],
)
def test_ways_of_typing(typed, meant):
    assert write_entry(read_entry(typed, GAME), GAME) == meant


@pytest.mark.parametrize(
    ("typed", "remedy"),
    [
        ("+", "Say who scored"),
        ("+an", "could be Ann or Anna"),
        ("+mary ann", "two ways"),
        ("+jd jd", "named twice"),
        ("+jd=3", "worth 1 or 2"),
        ("+marry", "Nobody is called"),
        ("undo that", "by itself"),
        ("fix jd: hit", "help fix"),
        ("anna", "only a name"),
        ("anna: 5c", "Add the card shown"),
        ("5c 9c kc", "one card"),
        ("miss=2", "leave out the mark"),
        ("tiebreak now", "everyone, leaders or none"),
        ("x" * 1001, "over 1,000 characters"),
    ],
    ids=lambda value: value[:20],
)
def test_what_cannot_be_read_gets_the_nearest_thing(typed, remedy):
    with pytest.raises(NotUnderstood, match=remedy):
        read_entry(typed, GAME)


@given(evenings())
def test_an_entry_reads_back_as_it_was_written(games):
    for before, after in pairwise(games):
        assert read_without_objection(write_entry(after.log[-1], before), before) == after.log[-1]


def test_rules_in_a_row():
    assert read_rules("12 rounds, To 7 weighted tiebreak leaders 4 cards dealer Mary Ann") == (
        Options.of("Mary Ann", to=7, scoring=WEIGHTED, tiebreak=LEADERS, cards=4)
    )
