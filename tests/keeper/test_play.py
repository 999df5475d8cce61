from contextlib import nullcontext

import pytest

from scorekeeper.game.rules.choosing import Options
from scorekeeper.keeper import play, starting
from scorekeeper.keeper.history import rename
from scorekeeper.keeper.seen import Seen, Stale
from tests.playing import setup_of, stored_game


@pytest.mark.parametrize("elsewhere", [["hit"], ["hit", "undo"]])
def test_a_program_must_have_seen_the_latest_revision(folder, elsewhere):
    seen = Seen(stored_game(folder).id, 0)
    for line in elsewhere:
        play.enter(folder, line)
    with pytest.raises(Stale):
        play.enter(folder, "miss", seen=seen)
    assert folder.load().game.revision == len(elsewhere)


def test_an_entry_meant_for_the_last_game_is_refused(folder):
    seen = Seen.of(stored_game(folder))
    assert starting.start(folder, setup_of()).set_aside == "1"
    with pytest.raises(Stale):
        play.enter(folder, "miss", seen=seen)


def test_two_people_asking_for_a_rematch_get_one(folder):
    seen = Seen.of(stored_game(folder, "+a", rounds=1))
    assert starting.rematch(folder, seen=seen).set_aside is None
    with pytest.raises(Stale):
        starting.rematch(folder, seen=seen)
    assert len(folder.listings()) == 2


def test_the_first_dealer_is_drawn_unless_named(folder, monkeypatch):
    monkeypatch.setattr(starting, "choice", lambda players: players[1])
    assert starting.make_setup(folder, ["Ann", "Bob", "Cy"], Options()).dealer == "Bob"
    assert starting.make_setup(folder, ["Ann", "Bob", "Cy"], Options(dealer="a")).dealer == "Ann"


@pytest.mark.parametrize(
    ("elsewhere", "line", "survives"),
    [
        ("fix 1 +b", "hit", True),
        ("note hello", "+c", True),
        ("hit", "join Dee", True),
        ("hit", "hit", False),
        ("hit", "+c", False),
        ("misdeal", "Cy: hit", False),
        ("hit", "misdeal", False),
        ("hit", "end", False),
        ("note hello", "undo", False),
        ("fix 1 Ann: miss", "fix 1 Ann: 2h 3h", False),
        ("fix 1 Ann: miss", "fix 1 +a b", False),
        ("2 more rounds", "2 more rounds", False),
    ],
)
def test_a_line_survives_only_changes_that_leave_its_meaning(folder, elsewhere, line, survives):
    seen = Seen.of(stored_game(folder, "+a", "miss"))
    play.enter(folder, elsewhere)
    with nullcontext() if survives else pytest.raises(Stale):
        play.enter(folder, line, seen=seen)
    assert folder.load().game.revision == 3 + survives


def test_the_same_peg_from_two_phones_counts_once_and_another_player_s_counts(folder):
    seen = Seen.of(stored_game(folder, "Ann 4", rules="Crib"))
    play.enter(folder, "Ann 2", seen=seen)
    with pytest.raises(Stale):
        play.enter(folder, "Ann 2", seen=seen)
    play.enter(folder, "Bob 2", seen=seen)
    assert folder.load().game.totals == {"Ann": 6, "Bob": 2, "Cy": 0}


def test_a_line_begun_before_a_rename_does_not_find_another_player(folder):
    seen = Seen.of(stored_game(folder, "+0", players="Ann Anna"))
    rename(folder, "Ann", "Nancy", print)
    with pytest.raises(Stale):
        play.enter(folder, "fix 1 Ann: hit", seen=seen)


@pytest.mark.parametrize(
    "line",
    ["fix 1 +a", "fix 1 Ann: hit", "dealer Ann", "10 rounds", "seats a b c", "replace a with Ann"],
)
def test_a_correction_that_changes_nothing_keeps_the_chance_to_redo(folder, line):
    stored_game(folder, "+a", "hit", "undo", line, "redo")
    assert folder.load().game.totals["Bob"] == 1


def test_a_repeated_request_is_saved_once_even_after_another_game_has_begun(folder):
    seen = Seen.of(stored_game(folder))
    for line, request in (
        ("hit", "a"),
        ("hit", "a"),
        ("rematch", "b"),
        ("rematch", "b"),
        ("hit", "a"),
    ):
        play.submit(folder, line, seen=seen if request == "a" else None, request=request)
    assert [folder.load(each.id).game.revision for each in folder.listings()] == [0, 1]


def test_only_an_untouched_game_can_be_taken_back(folder):
    stored_game(folder, "+a", rounds=1)
    starting.rematch(folder)
    assert starting.take_back(folder, "2").id == starting.take_back(folder, "2").id == "1"
    starting.rematch(folder)
    play.enter(folder, "hit")
    with pytest.raises(Stale):
        starting.take_back(folder, "3")


def test_a_game_played_before_brings_its_finish_and_direction(folder):
    yaniv = stored_game(folder, rules="playing Yaniv, to 200, lowest wins").game.rules
    assert starting.make_setup(folder, ["A", "B"], Options.of(playing="YANIV")).rules == yaniv


def test_a_rename_reaches_somebody_whose_joining_is_then_redone(folder):
    stored_game(folder, "join Dee", "undo")
    rename(folder, "Dee", "Deirdre", print)
    assert play.enter(folder, "redo").stored.game.names[-1] == "Deirdre"
