"""The same entry from two places."""

import time

import pytest

from scorekeeper.keeper import play, starting
from scorekeeper.keeper.repeats import Repeated
from scorekeeper.keeper.seen import Seen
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


FOUR = "Ann Bob Cy Dee"


@pytest.mark.parametrize(
    ("rules", "theirs", "ours", "seconds"),
    [
        ("Hearts", "Ann 5; Bob 0; Cy 8; Dee 13", "5 0 8 13", 3600),
        ("Hearts", "5 0 8 13", "Cy 8", 20),
        ("Hearts", "5 0 8 13; note close", "5 0 8 13", 3600),
        ("Hearts", "5 0 8 13; Ann 3", "5 0 8 13", 3600),
        ("Hearts", "5 0 8 13; fix 1 Ann 6 Cy 7", "6 0 7 13", 3600),
        ("Rummy", "65 40 0 5", "85-20 40 0 5", 3600),
        ("", "8h 10h", "hit", 20),
        ("", "hit; miss; miss; hit", "+ann dee", 20),
        ("Spades", "3 4 2 3", "3 4 2 3", 3600),
        ("Spades", "3 4 2 3; 7 6", "3 4 2 3", 3600),
        ("Spades", "3 4 2 3; 7 6", "3 3 4 3", 3600),
        ("Spades", "3 4 2 3; 3 3 4 3", "7 6", 3600),
        ("Oh Hell", "1; 0; 3; 2", "2", 20),
        ("Crib", "Ann 2; Bob 4; next", "Ann 2", 20),
    ],
)
def test_a_repeat_is_known_by_its_figures(folder, wait, rules, theirs, ours, seconds):
    before = stored_game(folder, *theirs.split("; "), rules=rules, players=FOUR)
    wait(seconds)
    with pytest.raises(Repeated):
        play.enter(folder, ours, place="a phone")
    assert folder.load() == before


@pytest.mark.parametrize(
    ("rules", "theirs", "ours", "seconds"),
    [
        ("Hearts", "5 0 8 13", "Cy 8", 40),
        ("Hearts", "5 0 8 13; 1 2 10 13", "5 0 8 13", 1),
        ("Hearts", "5 0 8 13; undo", "5 0 8 13", 1),
        ("Hearts", "Ann 5; misdeal", "Ann 5", 1),
        ("", "8h 10h", "9s ks", 1),
        ("", "note close", "note close", 1),
    ],
)
def test_other_figures_are_no_repeat(folder, wait, rules, theirs, ours, seconds):
    before = stored_game(folder, *theirs.split("; "), rules=rules, players=FOUR).game
    wait(seconds)
    assert play.enter(folder, ours, place="a phone").stored.game.revision == before.revision + 1


@pytest.mark.parametrize(
    ("rules", "lines"),
    [("Rummy", ["{}: 5"]), ("", ["{}: hit"]), ("Wizard, cards 4", ["{} bids 1", "{} took 1"])],
)
def test_those_who_each_enter_their_own_are_never_asked(folder, rules, lines):
    stored_game(folder, rules=rules, players=FOUR)
    for _ in range(3):
        for line in lines:
            for name in folder.load().game.current().waiting:
                play.enter(folder, line.format(name), place=name)
    assert len(folder.load().game.rounds) == 4


def test_one_refusal_states_every_objection(folder):
    stored_game(folder, "2", "2", rules="Oh Hell, cards 6")
    with pytest.raises(Repeated, match=r"another\?.*Cy can't bid 2"):
        play.enter(folder, "2", place="a phone")


def test_two_people_who_ask_for_a_rematch_start_one_game(folder):
    first = starting.rematch(folder, seen=Seen.of(stored_game(folder, "+a", rounds=1)))
    with pytest.raises(Repeated, match="has just begun"):
        starting.rematch(folder, seen=Seen.of(first.stored))
