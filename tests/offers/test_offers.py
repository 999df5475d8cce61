"""What a line may have meant. The lines here are model-written."""

import json
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scorekeeper.game.refusals import Refusal
from scorekeeper.notation.lines import read_entry
from scorekeeper.offers.cues import CUES, SIGNS
from scorekeeper.offers.finding import offers_for
from scorekeeper.offers.preview import preview
from tests.playing import continued, game_of, stored_game
from tests.strategies import any_entry, eventful_games, shuffles

NAMES = "Ann Bob Cy Lily"
# Round 2, which Ann deals. It is Bob's turn.
RED_DOG = game_of("+ann cy", players=NAMES)
GAMES = {
    "": RED_DOG,
    "Hearts": game_of("13 5 8 0", players=NAMES, rules="Hearts"),
    "Uno": game_of("ann 30", players=NAMES, rules="Uno"),
    "Crib": game_of("ann 2", players=NAMES, rules="Crib"),
}


def offered(line, game):
    with pytest.raises(Refusal):
        read_entry(line, game)
    return [each.line for each in offers_for(line, game, {"score": "The totals."})]


@pytest.mark.parametrize(
    ("playing", "typed", "first"),
    [
        ("", "oops", "undo"),
        ("", "misdael", "misdeal"),
        ("", "bob couldn't beat it", "Bob: miss"),
        ("", "bob didn't miss", "Bob: hit"),
        ("", "played the queen on a 4 of clubs", "Bob: 4C vs QC"),
        ("", "8h 10c", "Bob: 8H miss"),
        ("", "fix 1 Ann: 8h 6h", "fix 1 Ann: 8H miss"),
        ("", "+lilly", "only lily"),
        ("", "all missed except cy", "+Cy"),
        ("", "bob scored but ann missed and cy got one", "+Bob, Cy"),
        ("", "only bob missed", "+Ann, Cy, Lily"),
        ("", "ann didn't, cy did", "+Cy"),
        ("", "cy scored, not ann", "+Cy"),
        ("", "lily got one too", "fix 1 Lily: hit"),
        ("", "lily and bob scored last round as well", "fix 1 +Ann, Bob, Cy, Lily"),
        ("", "take away cy's point", "fix 1 Cy: miss"),
        ("", "Lily went to bed", "leave Lily"),
        ("", "the dealer is Cy", "dealer Cy"),
        ("", "deal Tim in", "join Tim"),
        ("", "put kit next to ann", "join Kit after Ann"),
        ("", "this is the last round", "rules 2 rounds"),
        ("", "show me the totals", "score"),
        ("Hearts", "cy 13 rest 0", "Ann: 0, Bob: 0, Cy: 13, Lily: 0"),
        ("Hearts", "cy shot the moon", "Ann: 26, Bob: 26, Cy: 0, Lily: 26"),
        ("Hearts", "bob had 6 not 5 last hand", "fix 1 Bob: 6"),
        ("Hearts", "penalty bob 10", "add Bob 10"),
        ("Uno", "penalty bob 10", "add Bob -10"),
        ("Uno", "deduct 5 from bob", "add Bob -5"),
        ("Hearts", "bob deduct 5", "add Bob -5"),
        ("Uno", "twenty five to lily", "Lily: 25"),
        ("Crib", "new hand", "next"),
        ("", "that was bob not ann", "fix 1 +Bob, Cy"),
        ("Uno", "cy beat bob by 30", "Cy: 30"),
        ("Uno", "bob knocked but cy undercut him for 29", "Cy: 29"),
        ("Crib", "bob 8 and 4 in the crib", "Bob: 12"),
    ],
)
def test_the_likeliest_comes_first(playing, typed, first):
    assert offered(typed, GAMES[playing])[0] == first


@pytest.mark.parametrize(
    ("playing", "typed"),
    [
        *[("", each) for each in ("perhaps bob got it", "please don't stop", "cy is not back")],
        *[("", each) for each in ("ann hit in round 9", "more crisps", "do not undo that")],
        *[("", each) for each in ("don't want to stop", "not going to stop yet")],
        *[("Hearts", each) for each in ("13 5 8", "penalty zed 10", "don't give bob 10")],
        ("Hearts", "bob took 15 and cy got the rest"),
        *[("Uno", each) for each in ("bob was euchred, 2 points", "cy took all five")],
    ],
)
def test_nothing_is_offered_for_what_was_not_meant(playing, typed):
    assert offered(typed, GAMES[playing]) == []


def test_offers_follow_the_position():
    assert offered("cy miss", RED_DOG) == ["fix 1 Cy: miss", "Cy: miss anyway"]
    assert offered("lily miss", RED_DOG) == ["Lily: miss anyway"]
    assert offered("8h 6h", RED_DOG) == ["Bob: 8H miss", "Bob: 6H vs 8H"]
    begun = continued(RED_DOG, "hit")
    assert offered("+bob cy", begun)[0] == "+Cy"
    assert offered("bob miss", begun) == ["fix 2 Bob: miss"]
    assert offered("join cy", continued(RED_DOG, "sitout cy")) == ["back Cy"]


_WORDS = [*SIGNS, *(" ".join(each) for cue in CUES for each in cue.phrases), "2", "25", "8h", "r1"]


@given(eventful_games(), st.lists(st.sampled_from(_WORDS), max_size=3), shuffles())
def test_every_offer_is_accepted_and_warns_of_the_end(game, words, random):
    name = random.choice(game.names)
    lines = [name, f"{name} {' '.join(words)}", " ".join(words), f"{any_entry(game, random)} now"]
    for line in lines:
        offers = preview(line, game).offers
        assert len(offers) <= 3
        for entry, effect in offers:
            after = continued(game, entry)
            assert ("ends the game" in effect) == (after.over and not game.over)


@given(eventful_games(), st.booleans(), shuffles())
def test_an_offered_turn_keeps_to_how_it_went(game, scored, random):
    line = f"{random.choice(game.names)} {'really scored' if scored else 'really missed'}"
    for offer in offers_for(line, game, {}):
        with suppress(AttributeError):
            assert bool(read_entry(offer.line, game).turn.figure) == scored


@pytest.mark.parametrize(
    ("typed", "in_full", "other"),
    [
        ("+lily", "Lily scored, and nobody else", "Lily: hit anyway"),
        ("fix 1 +bob", "Ann: 1 → 0", "fix 1 +Ann, Bob, Cy"),
        ("one more round", "this is round 2 of 11", "rules 2 rounds"),
    ],
)
def test_a_second_reading_is_offered_and_takes_the_firsts_place(cli, folder, typed, in_full, other):
    stored_game(folder, "+ann cy", players=NAMES)
    assert [each.line for each in preview(typed, RED_DOG).offers] == [other]
    said = cli("play", stdin=typed).out
    assert in_full in said
    assert f'"undo; {other}"' in said
    assert "Undone" in cli("", f"undo; {other}").out
    assert folder.load().game.in_force == continued(RED_DOG, other).in_force


def test_nothing_is_undone_if_its_replacement_is_refused(cli, folder):
    stored_game(folder, "hit")
    cli("play", stdin="undo; 8h 2h", code=1)
    assert folder.load().game.revision == 1


def test_whose_each_number_is_shows_before_enter():
    shown = [preview(typed, GAMES["Hearts"]).line.text for typed in ("7", "7 6", "7 6 13 0")]
    assert shown == [
        "Enter records: Bob 7.",
        "Ann 7, Bob 6, Cy ?, Lily ?",
        "Enter closes round 2: Ann 7, Bob 6, Cy 13, Lily 0.",
    ]


def test_a_program_gets_its_refusal_as_json(cli, folder):
    stored_game(folder, "hit", rules="")
    refused = json.loads(cli("play --json", stdin="oops", code=2).err)
    assert refused == {"error": 'line 1: "oops" is not an entry.', "offers": ["undo"]}


def test_where_nothing_fits_there_are_three_examples(cli, folder):
    stored_game(folder)
    assert '"8h 10h" for a match; "miss" for none; "+Cy"' in cli("play", stdin="crisps", code=2).err


def test_an_offer_for_the_rest_of_a_round_tells_the_whole_round():
    [offer, *_] = offers_for("everyone else missed", continued(RED_DOG, "hit"), {})
    assert offer.effect.startswith("Round 2: Bob scored, and nobody else.")
