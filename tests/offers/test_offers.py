"""What a line may have meant. The lines here are model-written."""

import json
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scorekeeper.game.refusals import Refusal
from scorekeeper.keeper import starting
from scorekeeper.notation.lines import UnknownWord, read_entry, split_undo
from scorekeeper.offers.checking import check_guesses
from scorekeeper.offers.cue_words import CUES
from scorekeeper.offers.finding import advise, offers_for
from scorekeeper.offers.preview import preview
from scorekeeper.offers.tokens import Guess, hear
from scorekeeper.offers.vocabulary import SIGNS
from scorekeeper.report.examples import correction_of_last_entry
from tests.playing import continued, game_of, stored_game
from tests.strategies import any_entry, eventful_games, holds_for_most, shuffles

NAMES = "Ann Bob Cy Lily"
# Round 2, which Ann deals. It is Bob's turn.
RED_DOG = game_of("+ann cy", players=NAMES)
GAMES = {
    "": RED_DOG,
    "begun": continued(RED_DOG, "9d qd"),
    "over": continued(RED_DOG, "+bob", "2 rounds"),
    "Hearts": game_of("13 5 8 0", players=NAMES, rules="Hearts"),
    "short": game_of("13 5 7 0 anyway", players=NAMES, rules="Hearts"),
    "Uno": game_of("ann 30", players=NAMES, rules="Uno"),
    "Gin": game_of("ann 3", "add ann 52", "bob 18", "ann 18", players="Ann Bob", rules="Gin"),
    "Crib": game_of("ann 2", players=NAMES, rules="Crib"),
    "Euchre": game_of(players="Ann & Cy, Bob & Lily", rules="Euchre", dealer="Ann"),
    "Golf": game_of(players=NAMES, rules="Golf"),
    "Spades": game_of(players=NAMES, rules="Spades"),
    "tricks": game_of("3 4 2 3", players=NAMES, rules="Spades"),
    "Fish": game_of(players=NAMES, rules="playing Go Fish"),
}


def offered(line, game):
    with pytest.raises(Refusal):
        read_entry(line, game)
    return [each.line for each in offers_for(hear(line, game), game, {"score": "The totals."})]


@pytest.mark.parametrize(
    ("playing", "typed", "first"),
    [
        ("", "oops", "undo"),
        ("", "undo the last round", "undo"),
        ("", "misdael", "misdeal"),
        ("", "bob couldn't beat it", "Bob: miss"),
        ("", "bob didn't miss", "Bob: hit"),
        ("", "played the queen on a 4 of clubs", "Bob: 4C vs QC"),
        ("", "8h 10c", "Bob: 8H miss"),
        ("", "fix 1 Ann: 8h 6h", "fix 1 Ann: 8H miss"),
        ("", "+lilly", "+Lily"),
        ("", "just cy and lilly", "+Cy, Lily"),
        ("", "all missed except cy", "+Cy"),
        ("", "bob scored, cy got one and the rest missed", "+Bob, Cy"),
        ("", "only bob missed", "+Cy, Lily, Ann"),
        ("", "lily got one too", "fix 1 Lily: hit"),
        ("", "lily and bob scored last round as well", "fix 1 +Ann, Bob, Cy, Lily"),
        ("", "take away cy's point", "fix 1 Cy: miss"),
        ("", "that was bob not ann", "fix 1 +Bob, Cy"),
        ("", "give Ann's point in round 1 to Bob", "fix 1 +Bob, Cy"),
        ("", "Lily went to bed", "leave Lily"),
        ("", "lily is out", "sitout Lily"),
        ("", "the dealer is Cy", "dealer Cy"),
        ("", "deal Tim in", "join Tim"),
        ("", "put kit next to ann", "join Kit after Ann"),
        ("", "this is the last round", "rules 2 rounds"),
        ("", "show me the totals", "score"),
        ("begun", "oops that was a miss", "fix 2 Bob: miss"),
        ("over", "again but 4 rounds", "rematch 4 rounds"),
        ("over", "lets play to 5", "rematch to 5"),
        ("over", "make it 4 rounds", "rules 4 rounds"),
        ("Hearts", "cy and bob 13 rest 0", "Ann 0, Bob 13, Cy 13, Lily 0"),
        ("Hearts", "cy shot the moon", "Ann 26, Bob 26, Cy 0, Lily 26"),
        ("Hearts", "cy got the queen and 3 hearts", "Cy 13+3"),
        ("Hearts", "neither ann nor bob scored", "Ann 0, Bob 0"),
        ("Hearts", "bob had 6 not 5 last hand", "fix 1 Bob 6"),
        ("Hearts", "8 should be 9", "fix 1 Cy 9"),
        ("Hearts", "penalty bob 10", "add Bob 10"),
        ("Hearts", "bob deduct 5", "add Bob -5"),
        ("short", "cy had 8", "fix 1 Cy 8"),
        ("short", "cy had 9", "Cy 9"),
        ("Uno", "penalty bob 10", "add Bob -10"),
        ("Uno", "deduct 5 from bob", "add Bob -5"),
        ("Uno", "twenty five to lily", "Lily 25"),
        ("Uno", "cy beat bob by 30", "Cy 30"),
        ("Gin", "bob gin 22", "Bob 25+22"),
        ("Gin", "ann undercut bob by 4", "Ann 25+4"),
        ("Gin", "52 should be 25", "fix 1 add Ann 25"),
        ("Gin", "remove ann's bonus", "fix 1 add Ann 0"),
        ("Gin", "ann's bonus was 20", "fix 1 add Ann 20"),
        ("Gin", "game bonus 100 for bob", "add Bob 100"),
        ("Gin", "bob's 18 should be 81", "fix 2 Bob 81"),
        ("Crib", "new hand", "next"),
        ("Crib", "ann go", "Ann 1"),
        ("Crib", "bob 8 in hand and 4 in the crib", "Bob 4+8"),
        ("Crib", "cy fifteen two, fifteen four and a run is 7", "Cy 7"),
        ("Crib", "that 2 was cy's not ann's", "undo; Cy 2"),
        ("Euchre", "cy went alone", "Ann & Cy 4"),
        ("Euchre", "lily got euchred", "Ann & Cy 2"),
        ("Euchre", "bob euchred them", "Bob & Lily 2"),
        ("Euchre", "it's lily's deal", "dealer Lily"),
        ("Fish", "cy won", "winner Cy"),
        ("", "nah bob cant beat it", "Bob: miss"),
        ("Hearts", "lily3 cy2 bob20 ann1", "Ann 1, Bob 20, Cy 2, Lily 3"),
        ("Crib", "bob 15-2 15-4 and a pair is 6", "Bob 6"),
        ("Golf", "cy went out, ann 15, bob 20, lily 5", "Ann 15, Bob 20, Cy 0, Lily 5"),
    ],
)
def test_the_likeliest_comes_first(playing, typed, first):
    assert offered(typed, GAMES[playing])[0] == first


@pytest.mark.parametrize(
    ("playing", "lines"),
    [
        ("", ["perhaps bob got it", "please don't stop", "cy is not back", "ann hit in round 9"]),
        ("", ["more crisps", "do not undo that", "not going to stop yet", "john scored", "bob"]),
        ("", ["neither ann nor bob scored", "Lily missed, Ann scored", "9 rounds to go"]),
        ("", ["did bob score", "can we stop", "bob scored?", "ann has 1 point", "ann hit"]),
        ("", ["bob had a spade against 8s"]),
        ("begun", ["oops that was the queen of clubs"]),
        ("Hearts", ["13 5 8", "penalty zed 10", "don't give bob 10", "ann bid 4"]),
        ("Hearts", ["bob took 15 and cy got the rest", "cy played the queen"]),
        ("Uno", ["cy took all five", "bob knocked but cy undercut him for 29", "ann has 1 card"]),
        ("Gin", ["18 should be 81", "bob went gin", "bob was undercut by 3", "ann had 22 left"]),
        ("Crib", ["it's ann's go", "bob to go", "that 4 was bob's"]),
        ("Euchre", ["ann alone 1"]),
        ("Crib", ["a dozen for cy and bob has 7", "bo2 cy 3"]),
        ("Fish", ["cy won that hand", "cy wins this round", "cy won that one", "stop this hand"]),
    ],
)
def test_nothing_is_offered_unless_it_says_all_of_the_line_and_no_more(playing, lines):
    changes = {line: set(offered(line, GAMES[playing])) - {"score"} for line in lines}
    assert changes == {line: set() for line in lines}


@pytest.mark.parametrize(
    ("playing", "typed", "offers"),
    [
        ("Crib", "bob 6 and 2 makes 8", []),
        ("Crib", "2 more for bob", ["Bob 2"]),
        ("Golf", "ann 20 / 2", []),
        ("Golf", "ann got 20 * 2 points", []),
        ("Golf", "ann got 85 - 20", []),
        ("Golf", "ann got - 20", []),
        ("Golf", "ann 20 (5)", []),
        ("Golf", "ann two fifty", []),
        ("Golf", "two hundred and fifty", []),
        ("Golf", "ann got 5, ann got 6", []),
        ("Golf", "ann had 5 more", []),
        ("Golf", "ann got minus 5", ["Ann -5"]),
        ("Golf", "ann got 5 minus", []),
        ("Hearts", "bob had 5 less last round", []),
        ("Spades", "ann and cy are bidding 6", []),
        ("Spades", "ann and cy are bidding 3 each", ["bids Ann: 3, Cy: 3"]),
        ("tricks", "ann and cy got 8", ["tricks Ann & Cy: 8"]),
        ("Crib", "bob 6 and 2 is 9", []),
        ("Gin", "add 5 to ann in round 1", []),
        ("Gin", "ann plus 5 in round 1", []),
        ("Gin", "ann got minus 5 in round 1", ["fix 1 Ann -5"]),
        ("Gin", "ann undercut by bob 4", []),
        ("Gin", "ann now has 90", []),
        ("Golf", "ann won by 4", []),
        ("Euchre", "euchred by lily", []),
        ("Hearts", "bob had the queen not ann", []),
        ("begun", "that was a miss", []),
        ("begun", "oops that was a miss", ["fix 2 Bob: miss"]),
    ],
)
def test_a_word_of_arithmetic_cause_or_denial_is_never_passed_over(playing, typed, offers):
    assert offered(typed, GAMES[playing]) == offers


def test_offers_follow_the_position():
    assert offered("cy miss", RED_DOG) == ["fix 1 Cy: miss", "Cy: miss anyway"]
    assert offered("lily miss", RED_DOG) == []  # The sheet already says that.
    assert offered("8h 6h", RED_DOG) == ["Bob: 8H miss", "Bob: 6H vs 8H"]
    begun = continued(RED_DOG, "hit")
    assert offered("+bob cy", begun)[0] == "+Cy"
    assert offered("bob miss", begun) == ["fix 2 Bob: miss"]
    assert offered("lily miss", begun) == ["Lily: miss anyway"]
    assert offered("join cy", continued(RED_DOG, "sitout cy")) == ["back Cy"]


_WORDS = [*SIGNS, *(" ".join(each) for cue in CUES for each in cue.phrases), "2", "25", "8h", "r1"]


@settings(max_examples=max(settings().max_examples, 150))
@given(eventful_games(), st.lists(st.sampled_from(_WORDS), max_size=4), shuffles())
def test_every_offer_is_accepted_and_warns_of_the_end(game, words, random):
    said = [*words, *random.choices(game.names, k=random.randint(0, 2))]
    random.shuffle(said)
    for line in " ".join(said), " ".join(words), f"{any_entry(game, random)} now":
        offers = offers_for(hear(line, game), game, {})
        assert len(offers) <= 3
        for entry, effect in (each for each in offers if not each.line.startswith("rematch")):
            *undo, entry = split_undo(entry)
            before = continued(game, *undo)
            assert effect.endswith("It ends the game.") == (
                continued(before, entry).over and not before.over
            )


@given(st.sampled_from([*GAMES]), st.lists(st.sampled_from(_WORDS), min_size=1, max_size=3))
def test_a_question_or_two_unknown_words_never_get_a_change(playing, words):
    for line in f"ann {' '.join(words)}?", f"ann {' '.join(words)} zygote quark":
        assert offers_for(hear(line, GAMES[playing]), GAMES[playing], {}) == []


@given(eventful_games(), st.booleans(), shuffles())
def test_an_offered_turn_keeps_to_how_it_went(game, scored, random):
    line = f"{random.choice(game.names)} {'really scored' if scored else 'really missed'}"
    for offer in offers_for(hear(line, game), game, {}):
        with suppress(AttributeError):
            assert bool(read_entry(offer.line, game).turn.figure) == scored


@pytest.mark.parametrize(
    ("playing", "typed", "other"),
    [
        ("begun", "+cy", "Cy: hit"),
        ("", "fix 1 +bob", "fix 1 Bob: hit"),
        ("", "one more round", "rules 2 rounds"),
        ("Hearts", "cy 26", "Ann 26, Bob 26, Cy 0, Lily 26"),
        ("short", "cy 8", "fix 1 Cy 8"),
        ("short", "13 5 8 0", "fix 1 Ann 13, Bob 5, Cy 8, Lily 0"),
    ],
)
def test_a_second_reading_is_offered_and_takes_the_firsts_place(cli, folder, playing, typed, other):
    game = GAMES[playing]
    stored = starting.start(folder, game.setup).stored
    folder.open(folder.find()).write(game, stored.metadata)
    assert [each.line for each in preview(typed, game).offers] == [other]
    assert f'"undo; {other}"' in cli("play", stdin=typed).out
    assert "Undone" in cli("", f"undo; {other}").out
    assert folder.load().game.in_force == continued(game, other).in_force


@pytest.mark.parametrize(
    ("playing", "typed"), [("", "+lily"), ("", "+bob"), ("short", "cy 9"), ("Uno", "bob 9")]
)
def test_an_ordinary_line_has_no_second_reading(playing, typed):
    assert preview(typed, GAMES[playing]).offers == []


def test_a_preview_says_what_an_offer_would_and_knows_a_remembered_game(folder):
    [offer] = offers_for(hear("bob couldn't beat it", RED_DOG), RED_DOG, {})
    assert preview(offer.line, RED_DOG).line.text == f"Enter: {offer.effect}"
    stored_game(folder, rules="playing Yaniv, out at 200")
    assert (
        "out at 200"
        in preview("rules Yaniv", GAMES["Uno"], {}, starting.known_games(folder)).line.text
    )


def test_an_offer_comes_without_a_complaint(cli, folder):
    stored_game(folder)
    assert cli("turn ann didn't get it", code=2).err == (
        "Not recorded yet.\n"
        """Did you mean: No match. That is Ann's turn in round 1. For that, type "Ann: miss".\n"""
    )


@pytest.mark.parametrize(
    ("typed", "advice"),
    [
        ("ann didn't fancy it", 'Try "8h 10h"'),
        (
            "round 1 was a shambles",
            'Next: Bob. A correction to the last entry is typed like "fix 1 +Ann"',
        ),
        ("cy had 22 left", 'Try "8h 10h"'),
        ("play the man", 'Try "8h 10h"'),
        ("cy left her coat", 'To let a player go, type "leave NAME".'),
    ],
)
def test_with_no_offer_it_shows_how_such_a_line_is_typed(cli, folder, typed, advice):
    stored_game(folder, "+a")
    refused = cli("play", stdin=typed, code=2).err
    assert (advice in refused, "not a card" in refused) == (True, False)


def test_nothing_is_undone_if_its_replacement_is_refused(cli, folder):
    stored_game(folder, "hit")
    cli("play", stdin="undo; 8h 2h", code=1)
    assert folder.load().game.revision == 1


def test_whose_each_number_is_shows_before_enter():
    shown = [preview(typed, GAMES["Hearts"]).line.text for typed in ("7", "7 6", "7 6 13 0")]
    assert shown == [
        "Ann 7 → 20, Bob ?, Cy ?, Lily ?",
        "Ann 7 → 20, Bob 6 → 11, Cy ?, Lily ?",
        "Enter: Round 2: Ann 7, Bob 6, Cy 13, Lily 0. It closes round 2. "
        "Totals: Ann 20, Bob 11, Cy 21.",
    ]


def test_a_program_gets_its_refusal_as_json(cli, folder):
    stored_game(folder, "hit", rules="")
    refused = json.loads(cli("play --json", stdin="oops", code=2).err)
    assert refused == {"error": 'line 1: "oops" was not understood.', "offers": ["undo"]}


def test_where_nothing_fits_there_are_three_examples(cli, folder):
    stored_game(folder)
    assert '"8h 10h" for a match; "miss" for none; "+Cy"' in cli("play", stdin="crisps", code=2).err


def test_an_offer_for_the_rest_of_a_round_tells_the_whole_round():
    [offer, *_] = offers_for(
        hear("everyone else missed", continued(RED_DOG, "hit")), continued(RED_DOG, "hit"), {}
    )
    assert offer.effect.startswith("Round 2: Bob scored, and nobody else.")


@pytest.mark.parametrize(
    ("line", "advice"),
    [("cy won at the third attempt", '"winner NAME"'), ("cy won that hand", "for who scored")],
)
def test_advice_on_how_to_type_a_line_can_crown_nobody(line, advice):
    advise(refusal := UnknownWord(line), line, continued(GAMES["Fish"], "rules one scorer"), {})
    assert advice in refusal.remedy


def test_no_guess_is_offered_that_gives_points_to_somebody_who_was_not_mentioned():
    heard = hear("bob scored", RED_DOG)
    guesses = [(Guess(line, {0, 1}), heard) for line in ("+Bob, Cy", "+Bob")]
    assert [each.line for each in check_guesses(guesses, RED_DOG, {})] == ["+Bob"]


@pytest.mark.parametrize(
    ("playing", "line", "way_on"),
    [
        ("tricks", "change lily to 4", "Tricks from Ann & Cy, Bob & Lily."),
        ("tricks", "change lily to 4", '"fix 1 bids Lily: 3"'),
        ("Hearts", "crisps", '"fix 1 Ann: 13, Bob: 5, Cy: 8, Lily: 0"'),
        ("begun", "crisps", '"fix 2 Bob: 9D vs QD"'),
    ],
)
def test_a_line_with_no_offer_is_shown_the_way_on(playing, line, way_on):
    advise(refusal := UnknownWord(line), line, GAMES[playing], {})
    assert way_on in str(refusal)


def test_the_correction_that_is_shown_does_no_harm():
    holds_for_most(0.3, eventful_games(), has_a_harmless_correction)


def has_a_harmless_correction(game):
    if line := correction_of_last_entry(game):
        with suppress(Refusal):
            assert continued(game, line).totals == game.totals
            return True
    return False


@pytest.mark.parametrize(
    ("rules", "before", "line", "offered"),
    [
        ("Rummy 500", [], "Ann has 15 in hand", []),
        ("Five Crowns", [], "Ann has 15 in hand", ["Ann 15"]),
        ("Rummy 500", ["5 6 7"], "Cy had 2 not 7 in hand 1", ["fix 1 Cy 2"]),
        ("Hearts", ["Ann 3"], "and Ann had the queen", []),
        ("Oh Hell", ["1 1 1"], "start over", []),
    ],
)
def test_no_offer_turns_a_sign_or_drops_what_is_there(rules, before, line, offered):
    game = game_of(*before, players="Ann Bob Cy", rules=rules)
    assert [each.line for each in offers_for(hear(line, game), game, {"rematch": ""})] == offered


@pytest.mark.parametrize("line", ["Ann 45 minus 10", "Ann got 45 - 10", "Ann 10 doubled"])
def test_a_sum_in_words_is_shown_how_to_type_one(line):
    advise(refusal := UnknownWord(line), line, game_of(rules="Rummy 500"), {})
    assert '"60-15"' in refusal.remedy
