import pytest

from scorekeeper.game.table.rules import Options
from scorekeeper.keeper import play as table
from scorekeeper.keeper.play import Seen, Stale
from tests.playing import setup_of, stored_game


@pytest.mark.parametrize("elsewhere", [["hit"], ["hit", "undo"]])
def test_an_entry_against_an_old_view_is_refused(history, elsewhere):
    seen = Seen.of(stored_game(history))
    for line in elsewhere:
        table.enter(history, line)
    with pytest.raises(Stale):
        table.enter(history, "miss", seen=seen)
    assert history.load().game.revision == len(elsewhere)


def test_an_entry_meant_for_the_last_game_is_refused(history):
    seen = Seen.of(stored_game(history))
    assert table.start(history, setup_of()).set_aside == "1"
    with pytest.raises(Stale):
        table.enter(history, "miss", seen=seen)


def test_two_people_asking_for_a_rematch_get_one(history):
    seen = Seen.of(stored_game(history, "+a", rounds=1))
    assert table.rematch(history, seen=seen).set_aside is None
    with pytest.raises(Stale):
        table.rematch(history, seen=seen)
    assert len(history.listings()) == 2


def test_the_first_dealer_is_drawn_unless_named(monkeypatch):
    monkeypatch.setattr(table, "choice", lambda players: players[1])
    assert table.draw_up(["Ann", "Bob", "Cy"], Options()).dealer == "Bob"
    assert table.draw_up(["Ann", "Bob", "Cy"], Options(dealer="a")).dealer == "Ann"
