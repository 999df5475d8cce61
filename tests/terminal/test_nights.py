"""Teams, and who won the night."""

from datetime import date, datetime

import pytest

from scorekeeper.game.entries.arrivals import Joined
from scorekeeper.game.table.replay import replay
from scorekeeper.keeper import history
from scorekeeper.keeper.starting import new_identity
from scorekeeper.notation.new_players import read_players_and_rules
from scorekeeper.storage.format import Metadata
from tests.playing import game_of, setup_of, stored_game


@pytest.mark.parametrize(
    "typed", ["Ann and Cy vs Bob and Dee", "Ann Cy vs. Bob Dee", "Ann, Cy versus Bob & Dee to 10"]
)
def test_vs_makes_teams(typed):
    assert read_players_and_rules(typed)[0] == ["Ann & Cy", "Bob & Dee"]


@pytest.fixture
def night(cli):
    cli("new Ann and Cy vs Bob and Dee --rules Euchre")
    cli("play", stdin="cy 4\ndee 1\na 6")
    cli("new Ann Bob Dee --rounds 1")
    cli("+bob")


def test_a_teams_win_is_each_members_and_the_better_rate_is_champion(cli, night):
    rows = cli("stats --overall --json").json
    assert rows[0] == {"name": "Cy", "games": 1, "wins": 1, "shared_wins": 0, "win_rate": 1}
    assert [(row["name"], row["wins"]) for row in rows[1:]] == [("Ann", 1), ("Bob", 1), ("Dee", 0)]
    told = cli("tonight").out.splitlines()
    assert told[:2] == ["Game 1, Euchre: Ann & Cy win.", "Game 2, Red Dog: Bob wins."]
    assert told[-1].startswith("Cy is champion, with 1 win from 1 game. Others have as many")


def test_a_member_is_found_and_renamed_inside_a_team(cli, night):
    cli("rename Cy Cyrus")
    assert [game["winners"] for game in cli("games --player cyrus --json").json] == [
        ["Ann & Cyrus"]
    ]
    assert "two people" in cli("rename Cyrus Dee", code=1).err


def test_a_name_loses_its_quotation_marks_as_it_joins():
    assert game_of('join "Dad & Tom"').names[-1] == "Dad & Tom"


@pytest.mark.parametrize("form", ["text", "json"])
def test_a_name_stored_with_quotation_marks_is_exported_to_read_back(cli, folder, form):
    for players, joiner in ("Ann Bob", '"Dad & Tom"'), ('Ann, "Dad & Tom"', "Cy"):
        game = replay(setup_of(players), [Joined(1, joiner)])
        with folder.locked():
            folder.add(game, Metadata(date(2026, 1, 2), new_identity()))
    states = cli("replay --json -", stdin=cli("export --all --format", form).out).out.splitlines()
    assert [r'"name": "\"Dad & Tom\""' in state for state in states] == [True, True]


def test_a_latecomer_with_no_turn_is_in_neither_table_of_statistics(cli):
    cli("new Ann Bob --rules Hearts")
    assert "Eve had no turn, and so can't win." in cli("play", stdin="6 20\njoin Eve\nend").out
    for options in "--overall", "--playing Hearts":
        table = cli(f"stats --json {options}").json
        assert [(row["name"], row["wins"]) for row in table] == [("Ann", 1), ("Bob", 0)]


def test_a_game_is_found_by_its_short_name(cli):
    cli("new Ann Bob --rules Cribbage")
    assert [game["playing"] for game in cli("games --playing crib --json").json] == ["Cribbage"]


def test_an_old_result_does_not_say_who_leads_tonight(folder):
    old = stored_game(folder, "+a", rounds=1, day=date(2020, 1, 2))
    new = stored_game(folder, "+b", rounds=1)
    assert (history.tonights_results(folder, old), history.tonights_results(folder, new)) == (
        [],
        [new.game],
    )


def test_a_game_entered_for_another_day_has_no_time(folder):
    assert stored_game(folder, day=date(2020, 1, 2)).metadata.began is None


@pytest.mark.parametrize(
    ("players", "advice"),
    [
        ("Ann Steven", "replace Steven with Stephen"),
        ("Ann and Steven vs Kathy and Bob", "replace Kathy with Cathy"),
        ("Steven Stephen", None),
        ("Ann Stella", None),
    ],
)
def test_a_new_name_that_is_one_slip_from_a_known_one_is_pointed_out(cli, players, advice):
    cli("new Ann Stephen Cathy")
    said = cli(f"new {players}").out
    assert f'"{advice}"' in said if advice else "replace" not in said


@pytest.fixture
def clock(monkeypatch):
    def set_to(*moment):
        class Then(datetime):
            @classmethod
            def now(cls):
                return datetime(*moment)

        for module in "keeper.starting", "terminal.commands.manage_games":
            monkeypatch.setattr(f"scorekeeper.{module}.datetime", Then)

    return set_to


def test_a_game_has_the_date_of_its_night(cli, clock):
    for day, hour in (1, 5), (1, 6), (2, 0), (2, 5), (2, 6):
        clock(2026, 3, day, hour, 30)
        cli("new Ann Bob")
    assert [each["id"] for each in cli("games --json --date 2026-03-01").json] == ["4", "3", "2"]
    assert [each["id"] for each in cli("games --json --date", "last month").json] == ["1"]


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("who is champion this month?", "Bob is champion, with 2 wins"),
        ("who won in february", "Ann is champion, with 1 win"),
        ("who is champion this season", "Wins and points over all games"),
        ("who won most since february?", "Wins and points over all games"),
    ],
)
def test_a_question_about_a_period_is_not_answered_for_tonight(cli, clock, question, answer):
    for month, day, winner in (2, 9, "a"), (3, 2, "b"), (3, 3, "b"), (3, 9, "a"):
        clock(2026, month, day, 20)
        cli("new Ann Bob --rounds 1")
        cli(f"+{winner}")
    assert answer in cli("play", stdin=question).out
