import gc
import weakref

import pytest

from scorekeeper.report.champions import who_leads_the_night, wins_table
from scorekeeper.report.stats import leagues, opponents
from tests.playing import HEARTS, game_of


def by_name(*games):
    return {career.name: career for career in leagues(games, meetings=True)[0].careers}


def test_shared_wins_count_and_unfinished_games_do_not():
    found = by_name(
        game_of("+a b", rounds=1), game_of("+a", players="ANN Bob", rounds=1), game_of("+b")
    )
    figures = {name: (each.games, each.wins, each.shared_wins) for name, each in found.items()}
    assert figures == {"Ann": (2, 2, 1), "Bob": (2, 1, 1), "Cy": (1, 0, 0)}
    assert opponents(found["Ann"])[0] == {"name": "Bob", "ahead": 1, "level": 1, "behind": 0}


@pytest.mark.parametrize(
    ("last", "luck"),
    [("8C miss", [1 - 0.1882, 0, -0.4799]), ("miss", [1 - 0.4402, -0.4402, -0.4402])],
)
def test_luck_goes_by_the_targets_only_if_every_turn_has_one(last, luck):
    found = by_name(game_of("QH KH", "AS miss", last, rounds=1))
    assert [found[name].luck for name in ("Ann", "Bob", "Cy")] == pytest.approx(luck, abs=1e-4)


def test_runs_rates_and_tiebreaks():
    found = by_name(game_of("+a b", "+a", "+b", "+a b", "+a", to=3))
    figures = [
        (each.best_run, each.match_rate, each.tiebreaks, each.tiebreaks_won)
        for each in found.values()
    ]
    assert figures == [(2, 0.8, 1, 1), (2, 0.6, 1, 0), (0, 0, 1, 0)]


def test_games_are_let_go_of_one_by_one():
    given = []

    def games():
        for _ in range(5):
            gc.collect()
            assert sum(each() is not None for each in given) <= 1
            given.append(weakref.ref(game := game_of(*["+a"] * 10)))
            yield game

    assert leagues(games(), meetings=True)[0].careers[0].games == 5


def test_a_game_in_which_somebody_had_no_turn_is_not_theirs():
    assert "Cy" not in by_name(game_of("sitout Cy", "+a", rounds=1))


def test_each_card_game_has_its_own_table_and_direction():
    games = [game_of("100 3 9", rules=HEARTS), game_of("8 1 120", rules=HEARTS.lower())]
    red_dog, hearts = leagues([*games, game_of("+a", rounds=1)])
    rows = [
        (each.name, each.wins, each.mean_total, hearts.best_total(each)) for each in hearts.careers
    ]
    assert rows == [("Bob", 2, 2, 1), ("Ann", 0, 54, 8), ("Cy", 0, 64.5, 9)]
    assert red_dog.careers[0].points == 1


def test_one_who_left_early_has_no_final_total_to_count_in_a_mean():
    games = [game_of("100 3 9", rules=HEARTS), game_of("1 2 3", "leave Cy", "100 4", rules=HEARTS)]
    cy = leagues(games)[0].by_player["cy"]
    assert (cy.games, cy.mean_total) == (2, 9)


def test_who_leads_the_night_is_said_from_the_second_game():
    games = [game_of("+b", rounds=1), game_of("100 3 9", rules=HEARTS)]
    assert who_leads_the_night(games[:1]) is None
    assert who_leads_the_night(games) == "Tonight: Bob leads with 2 wins, after 2 games."


def test_a_shared_win_is_only_the_winners():
    rows = wins_table([game_of("+a b", rounds=1)])
    assert {row["name"]: row["shared_wins"] for row in rows} == {"Ann": 1, "Bob": 1, "Cy": 0}
