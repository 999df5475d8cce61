"""The same entry from two places."""

import time

import pytest

from scorekeeper.keeper import play
from scorekeeper.keeper.repeats import Repeated
from tests.playing import stored_game


@pytest.fixture
def wait(monkeypatch):
    start = time.time()
    return lambda seconds: monkeypatch.setattr(time, "time", lambda: start + seconds)


@pytest.mark.parametrize(
    ("rules", "theirs", "ours", "seconds"),
    [
        ("", "hit", "yes", 28),
        ("", "+ann", "1 0 0", 7),
        ("", "undo", "undo", 7),
        ("", "2 more rounds", "rules 2 more rounds", 7),
        ("Hearts", "Ann: 13, Bob: 13, Cy: 0", "13 13 0", 3600),
        ("Crib", "Ann 2", "ann 2", 7),
        ("Gin", "add Ann 5", "add a 5", 7),
    ],
)
def test_it_is_held_back_until_it_is_said_to_be_another(folder, wait, rules, theirs, ours, seconds):
    stored_game(folder, "note one", "note two", rules=rules)
    play.enter(folder, theirs, place="a phone")
    wait(seconds)
    with pytest.raises(Repeated, match="another") as held:
        play.enter(folder, ours)
    assert folder.load().game.revision == 3
    [offer] = held.value.offers
    assert play.enter(folder, offer.line).stored.game.revision == 4


@pytest.mark.parametrize(
    ("rules", "theirs", "ours", "place", "seconds"),
    [
        ("", "hit", "hit", "a phone", 1),
        ("", "hit", "hit", "", 1),
        ("", "hit", "hit", "another", 32),
        ("", "+ann", "+ann", "another", 32),
        ("", "hit", "miss", "another", 1),
        ("", "hit", "Bob hit", "another", 1),
        ("Crib", "Ann 2", "Bob 2", "another", 1),
        ("Crib", "Ann 2", "Ann 2", "another", 32),
    ],
)
def test_what_is_no_repeat(folder, wait, rules, theirs, ours, place, seconds):
    stored_game(folder, rules=rules)
    play.enter(folder, theirs, place="a phone")
    wait(seconds)
    assert play.enter(folder, ours, place=place).stored.game.revision == 2


def test_a_command_just_after_a_phone_exits_with_1(cli, folder):
    stored_game(folder, "hit", "hit")
    play.enter(folder, "undo", place="a phone")
    assert "undo anyway" in cli("undo", code=1).err
    assert "Undone" in cli("undo anyway").out
