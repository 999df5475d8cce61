import tracemalloc

import pytest

from scorekeeper.report.stats import careers, opponents
from tests.playing import game_of


def by_name(*games):
    return {career.name: career for career in careers(games, meetings=True)}


def test_shared_wins_count_and_unfinished_games_do_not():
    found = by_name(
        game_of("+a b", rounds=1), game_of("+a", players="ANN Bob", rounds=1), game_of("+b")
    )
    figures = {name: (each.games, each.wins, each.shared_wins) for name, each in found.items()}
    assert figures == {"Ann": (2, 2, 1), "Bob": (2, 1, 1), "Cy": (1, 0, 0)}
    assert opponents(found["Ann"])[0] == {"name": "Bob", "ahead": 1, "level": 1, "behind": 0}


def test_luck_goes_by_the_target_where_there_is_one():
    found = by_name(game_of("QH KH", "AS miss", "hit", rounds=1))
    luck = [found[name].luck for name in ("Ann", "Bob", "Cy")]
    assert luck == pytest.approx([1 - 0.1882, 0, 1 - 0.4402], abs=1e-4)


def test_runs_rates_and_tiebreaks():
    found = by_name(game_of("+a b", "+a", "+b", "+a b", "+a", to=3))
    figures = [
        (each.best_run, each.match_rate, each.tiebreaks, each.tiebreaks_won)
        for each in found.values()
    ]
    assert figures == [(2, 0.8, 1, 1), (2, 0.6, 1, 0), (0, 0, 1, 0)]


def test_games_are_let_go_of_one_by_one():
    def peak_memory(count):
        tracemalloc.start()
        careers((game_of(*["+a"] * 10) for _ in range(count)), meetings=True)
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return peak

    assert peak_memory(60) < 3 * peak_memory(3)
