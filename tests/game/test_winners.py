"""Every figure can be corrected, and the right people win."""

import pytest

from scorekeeper.game.refusals import NotAllowed
from scorekeeper.game.rematch import rematch_of
from scorekeeper.game.table.replay import replay
from scorekeeper.report.replies import reply
from tests.playing import continued, game_of, stored_game

GIN = {"players": "Ann Bob", "rules": "Gin"}


def said(game, line):
    return " ".join(map(str, reply(game, continued(game, line))))


def test_a_bonus_is_corrected_in_its_own_round():
    game = game_of("Ann 30", "add Ann 50", "add Ann 2", "Bob 20", "Bob 60", **GIN)
    assert "Round 1, added for Ann: 52 → 25." in said(game, "fix 1 add Ann 25")
    game = continued(game, "fix 1 add Ann 25", "Bob 10", "fix 2 Ann 20")
    assert (game.over, game.totals) == (False, {"Ann": 75, "Bob": 70})
    assert continued(game, "fix 1 add a 0", "fix 0 add b -5").totals == {"Ann": 50, "Bob": 65}


def test_a_correction_says_when_added_points_stop_counting_and_count_again():
    game = game_of("Ann 30", "Bob 20", "add Bob 25", **GIN)
    assert "no longer count: Bob +25 in round 2." in said(game, "fix 1 Ann 100")
    assert "count again: Bob +25 in round 2." in said(continued(game, "fix 1 Ann 100"), "undo")


@pytest.mark.parametrize(("rules", "words"), [("", "only from turns"), ("Gin", "Round 2 has no")])
def test_added_points_cannot_be_fixed_in_red_dog_or_in_a_round_to_come(rules, words):
    with pytest.raises(NotAllowed, match=words):
        game_of("+0", "fix 2 add Ann 5", rules=rules)


@pytest.mark.parametrize("line", ["fix 1 Bob 0", "fix 1 Ann 30", "fix 1 add Bob 0"])
def test_a_correction_to_what_is_there_already_changes_nothing(line):
    game = game_of("Ann 30", **GIN)
    assert continued(game, line).is_unchanged_from(game)


def test_the_sheet_of_one_round_shows_its_added_points(cli, folder):
    stored_game(folder, "add Bob 5", "Ann 30", "add Ann 25", **GIN)
    assert "Added: Ann +25." in cli("sheet 1").out
    assert cli("sheet 0").out == "Before round 1\nAdded: Bob +5.\n"


def places(game):
    return {name: place for place, name, _ in game.standings}


@pytest.mark.parametrize("lines", [["5 7", "join Cy", "end"], ["5", "join Cy", "7", "1 rounds"]])
def test_somebody_who_never_had_a_turn_comes_last(lines):
    game = game_of(*lines, players="Ann Bob", rules="Golf")
    assert (game.winners, places(game)) == (("Ann",), {"Ann": 1, "Bob": 2, "Cy": 3})


def test_somebody_who_never_had_a_turn_does_not_settle_a_tie_for_the_others():
    game = game_of("5", "join Cy", "5", players="Ann Bob", rules="Golf, 1 round, tiebreak leaders")
    assert game.in_progress.contenders == ("Ann", "Bob")


def test_a_named_winner_ends_or_amends_a_game_and_can_be_undone():
    game = game_of("30 5 60", "0 15 40", "Cy 1", rules="playing Phase 10, lowest wins")
    named = continued(game, "winner Ann")
    assert (named.status, places(named)) == ("finished", {"Ann": 1, "Bob": 2, "Cy": 3})
    assert (named.totals["Ann"], continued(named, "undo").status) == (30, "playing")
    assert "It was a win for Bob." in said(continued(game, "end anyway"), "winners Cy and Ann")
    assert continued(named, "replace Ann with Zed").winners == ("Zed",)


@pytest.mark.parametrize(("rules", "words"), [("", "highest total"), ("Gin", "not at the table")])
def test_no_winner_is_named_in_red_dog_or_among_those_who_left(rules, words):
    with pytest.raises(NotAllowed, match=words):
        game_of("leave Ann", "winner Ann", rules=rules)


def test_a_player_called_winner_still_scores_by_name():
    assert game_of("winner 5", players="Winner Bob", rules="Gin").totals["Winner"] == 5


def test_a_game_with_no_points_counts_for_everyone_and_a_sheet_holds_it(cli, folder):
    stored_game(folder, "winner Bob", rules="playing Go Fish")
    for table in cli("stats --overall --json").json, cli("stats --json --playing", "Go Fish").json:
        assert [(row["name"], row["games"], row["wins"]) for row in table] == [
            ("Bob", 1, 1),
            ("Ann", 1, 0),
            ("Cy", 1, 0),
        ]
    assert "Bob is champion" in cli("tonight").out
    for form in "text", "json":
        assert cli("replay --json -", stdin=cli("export --format", form).out).json["winners"] == [
            "Bob"
        ]
    assert not cli("export --format csv").err


KNOCK = "playing Knock, out at 50"


def test_playing_on_after_a_knock_out_warns_of_the_rounds_that_were_missed():
    reply = said(game_of("50 0 0", "40 10", "30 10", rules=KNOCK), "2 more rounds")
    assert "Ann gets nothing for rounds not played" in reply
    assert 'type "add Ann 20"' in reply


def test_late_points_under_the_limit_are_offered_in_the_round_of_going_out():
    game = game_of("45 0 0", "add Ann 7", "5 5", rules=KNOCK)
    assert 'type "undo; fix 1 add Ann -3"' in said(game, "add Ann -10")
    assert not continued(game, "fix 1 add Ann -3").seating.out


TEAMS = {"players": "Ann & Cy, Bob & Dee", "rules": "Euchre"}


def dealers(game):
    return [each.dealt_by for each in game.rounds]


@pytest.mark.parametrize(
    ("first", "order"),
    [
        ("Ann", "Ann Bob Cy Dee Ann"),
        ("c", "Cy Dee Ann Bob Cy"),
        ("Bob & Dee", "Bob Cy Dee Ann Bob"),
    ],
)
def test_partners_sit_apart_so_the_deal_goes_round_all_four(first, order):
    assert dealers(game_of(*["Ann 1"] * 4, dealer=first, **TEAMS)) == order.split()


def test_the_deal_goes_on_from_the_person_named_and_into_a_rematch():
    game = game_of("Ann 1", "Bob deals", "dealer Dee", "Ann 1", dealer="Ann", **TEAMS)
    assert dealers(game) == ["Ann", "Dee", "Ann"]
    for line, then in ("Ann 10", "Bob"), ("winner Ann", "Ann"):
        assert dealers(replay(rematch_of(continued(game, line)))) == [then]


def test_replacing_one_of_a_team_leaves_the_partner():
    game = game_of("Ann 2", **TEAMS)
    assert continued(game, "replace Cy with Eve").totals == {"Ann & Eve": 2, "Bob & Dee": 0}
    assert continued(game, "replace Ann & Cy with Eve").totals == {"Eve": 2, "Bob & Dee": 0}
    with pytest.raises(NotAllowed, match="Bob is already on the sheet"):
        continued(game, "replace Cy with bob")


def test_a_team_takes_a_plural_verb():
    game = game_of("Ann 2", players="Ann & Cy, Bob & Dee, Eve", rules="Euchre")
    assert "Ann & Cy lead on 3" in said(game, "Ann 1")
    assert "Bob & Dee sit out" in said(game, "sitout Bob")
    assert "Ann & Cy win." in said(game, "winner Cy")


def test_each_of_a_player_s_tables_of_opponents_says_whose_it_is(cli, folder):
    for players in "Ann & Cy, Bob & Dee", "Ann & Bob, Cy & Dee":
        stored_game(folder, "Ann 10", players=players, rules="Euchre")
    shown = cli("stats Ann").out
    assert ("Ann & Cy against" in shown, "Ann & Bob against" in shown) == (True, True)
