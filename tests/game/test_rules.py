import pytest

from scorekeeper.game.names import check_name, name_key
from scorekeeper.game.refusals import NotUnderstood
from scorekeeper.game.rules.choosing import check_players
from scorekeeper.game.rules.declared import EVERYONE, SHARED, VARIANTS
from scorekeeper.game.variants.red_dog.cards import DECK
from scorekeeper.game.variants.red_dog.scorings import SIMPLE, WEIGHTED
from scorekeeper.game.variants.red_dog.turns import CardTurn
from scorekeeper.game.variants.variant import Variant
from tests.playing import EIGHT, setup_of


def test_points_by_target():
    matches = [CardTurn(1, card) for card in DECK[:13]]
    assert list(map(SIMPLE.points, matches)) == [1] * 12 + [0]
    assert list(map(WEIGHTED.points, matches)) == [2] * 3 + [1] * 9 + [0]


def test_the_usual_hand_size_follows_the_number_of_players():
    tables = [" ".join(EIGHT.split()[:size]) for size in range(2, 9)]
    assert [setup_of(players).rules.cards for players in tables] == [5, 5, 5, 5, 5, 4, 4]


def test_usual_finish_and_tiebreak():
    assert (setup_of().rules.rounds, setup_of().rules.tiebreak) == (10, SHARED)
    assert (setup_of(to=7).rules.rounds, setup_of(to=7).rules.tiebreak) == (None, EVERYONE)


@pytest.mark.parametrize(
    "options",
    [
        {"rounds": -1},
        {"rounds": 501},
        {"to": -1},
        {"cards": 0},
        {"cards": 13},
    ],
)
def test_impossible_rules_are_refused(options):
    with pytest.raises(NotUnderstood, match="Choose"):
        setup_of("Ann Bob Cy Dee", **options)


@pytest.mark.parametrize("names", ["Ann", f"{EIGHT} Ivy", "Ann ANN", "O'Neil o’neil"])
def test_impossible_lists_of_players_are_refused(names):
    with pytest.raises(NotUnderstood):
        check_players(names.split())


@pytest.mark.parametrize(
    ("one", "other"),
    [("Zoë", "ZOE\u0308"), ("Mary  Ann", "mary\xa0ann"), ("Ｊｏ", "jo"), ("Straße", "STRASSE")],
)
def test_spellings_of_one_player(one, other):
    assert name_key(one) == name_key(other)


@pytest.mark.parametrize("name", ["JD", "Miss", "[/]", "@jo", "<b>", "李雷", "Jo-Jo", "x" * 40])
def test_awkward_names_are_kept_as_typed(name):
    assert check_name(name) == name


@pytest.mark.parametrize(
    "name",
    [" ", "x" * 41, "a:b", "a,b", "a=2", "#1", "a\x1b[31m", "a\u202eb", "+x", "Nobody", "fix 2"],
)
def test_a_name_that_could_not_work_is_refused_with_the_reason(name):
    with pytest.raises(NotUnderstood, match=r"can't be a name: .+\. Spell"):
        check_name(name)


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_way_of_scoring_says_if_it_works_out_the_points(variant):
    assert variant.works_out_points == (variant.score is not Variant.score)
