"""Under the defaults, the right player wins."""

import pytest

from scorekeeper.game.refusals import Refusal
from scorekeeper.offers.finding import advise
from scorekeeper.offers.preview import preview
from tests.playing import continued, game_in, game_of

OLD_EXPORT = """players: Ann, Bob, Cy
dealer: Cy
playing: Hearts
finish: none
wins: {}
tiebreak: none
date: 2026-01-02
"""


@pytest.mark.parametrize(
    ("options", "lowest"), [("", True), ("--highest-wins", False), ("--to 50", True)]
)
def test_a_known_game_s_name_brings_its_direction(cli, options, lowest):
    cli("new Ann Bob --rules Hearts")
    cli(f"new Ann Bob --playing hearts {options}")
    state = cli("standings --json").json
    assert (state["playing"], state["lowest_wins"]) == ("Hearts", lowest)
    assert "hands total 26" in state["rules"]


def test_a_record_and_a_change_of_game_bring_the_direction_too():
    assert game_in("players: Ann, Bob\nplaying: Hearts\n20 6\nend").winners == ("Bob",)
    assert game_of("rules playing Golf", rules="Rummy").rules.lowest_wins


@pytest.mark.parametrize(
    ("record", "totals"),
    [
        (OLD_EXPORT.format("lowest"), [20, 2, 4, 0]),
        (OLD_EXPORT.format("highest") + "rules lowest wins\n", [20, 2, 4, 0]),
        ("players: Ann, Bob, Cy\nplaying: Hearts\n", [20, 2, 4, 9]),
    ],
)
def test_an_export_has_just_the_rules_that_it_spells_out(record, totals):
    assert list(game_in(f"{record}20 2 4\njoin Hal").totals.values()) == totals


@pytest.mark.parametrize(
    ("rules", "lines", "totals"),
    [
        ("Hearts", ["20 2 4", "20 2 4", "join Hal"], [40, 4, 8, 18]),
        ("Golf", ["a 3", "join Hal", "b 4 c 6"], [3, 4, 6, 5]),
        ("Golf", ["5 7 9", "sitout c", "4 5", "fix 2 a 10"], [15, 12, 17]),
        ("Golf", ["5 7 1", "leave c", "4 6"], [9, 13, 1]),
        ("Golf", ["5 7 1", "leave c", "4 6", "back c", "end"], [9, 13, 6]),
        ("Golf, 1 round, tiebreak leaders", ["1 1 2", "9 7"], [10, 8, 2]),
        ("playing X, out at 9", ["9 1 1", "2 9", "1 more round"], [9, 3, 10]),
        ("Golf, missed rounds free", ["5 7 9", "join Hal"], [5, 7, 9, 0]),
        ("Rummy", ["5 7 9", "join Hal"], [5, 7, 9, 0]),
        ("Rummy", ["5 7 9", "join Hal", "lowest wins"], [5, 7, 9, 7]),
    ],
)
def test_what_missed_rounds_cost(rules, lines, totals):
    assert list(game_of(*lines, rules=rules).totals.values()) == totals


def test_a_missed_round_never_moves_the_finish_to_before_somebody_came():
    game = game_of("9 9 8", "0 0 0", "join Hal", "add Hal 1", rules="playing X, to 12, lowest wins")
    game = continued(game, "fix 2 add Hal 3")
    assert (game.over, len(game.rounds), game.totals["Hal"]) == (False, 3, 12)


def test_a_latecomer_s_start_is_said_marked_and_exported(cli):
    cli("new Ann Bob Cy --dealer Cy --rules", "Hearts, to 50")
    cli("play", stdin="20 2 4\n20 2 4\n")
    assert "on 18 points: 18 for 2 missed rounds" in cli("join Hal").out
    assert "Bob wins" in cli("turn 13 4 4 5").out
    assert ["Hal", "~9", "~9", "5", "23"] in cli("sheet").rows
    for form in "text", "csv":
        again = cli("replay --json -", stdin=cli("export --format", form).out).json
        assert [row["total"] for row in again["standings"]] == [8, 12, 23, 53]


@pytest.mark.parametrize(
    ("lines", "words", "offers"),
    [
        (["13 12 0 0"], "That makes 25, and a hand has 26.", []),
        (["26 26 0 0"], "That makes 52", []),
        (["0 26 0 0"], "is a moon", ["Ann 26, Bob 0, Cy 26, Dee 26"]),
        (["+bob 26"], "is a moon", ["Ann 26, Bob 0, Cy 26, Dee 26"]),
        (["20 6"], "none for Cy and Dee", []),
        (["a 13", "b 4 c 4", "4"], "That makes 25", []),
    ],
)
def test_an_impossible_hand_of_hearts_is_refused(lines, words, offers):
    game = game_of(*lines[:-1], players="Ann Bob Cy Dee", rules="Hearts")
    with pytest.raises(Refusal, match=words) as refused:
        continued(game, lines[-1])
    advise(refused.value, lines[-1], game, {})
    assert [each.line for each in refused.value.offers] == offers


@pytest.mark.parametrize(
    ("players", "line"),
    [("A B C", "26 0 26"), ("A B C", "0 -26 0"), ("A B", "0 26"), ("A B C", "13 12 0 anyway")],
)
def test_a_moon_or_a_round_that_is_insisted_on_is_recorded(players, line):
    assert len(game_of(line, players=players, rules="Hearts").rounds) == 2


def test_an_impossible_round_in_a_file_or_a_correction_is_recorded_and_pointed_out(cli):
    assert "That makes 25" in cli("import -", stdin="players: A B C\nrules: Hearts\n13 12 0").out
    assert "That makes 24" in cli("fix 1 A 12").out


@pytest.mark.parametrize(
    ("lines", "bonuses"),
    [
        ([*["b 16"] * 6, "a 101"], [125, 150]),
        (["a 60", "+0", "a 45"], [250, 0]),
        (["a 60", "b 5", "end"], [0, 0]),
        (["a 100", "rules no game bonus"], [25, 0]),
    ],
)
def test_gin_s_bonuses_are_settled_at_the_finish(lines, bonuses):
    game = game_of(*lines, players="Ann Bob", rules="Gin")
    assert ([game.settlement.bonus(name) for name in game.names], game.winners) == (
        bonuses,
        ("Ann",),
    )


def test_adding_gin_s_bonuses_by_hand_cannot_crown_the_loser(cli):
    cli("new Ann Bob --rules Gin")
    said = cli("play", stdin="Bob 16\n" * 6 + "Ann 101\n").out
    assert "Final score: Ann 226, Bob 246, and the win stands." in said
    refusal = cli("play --json", stdin="add Bob 150\n", code=1).err
    assert "already counted" in refusal
    assert '"offers": []' in refusal


@pytest.mark.parametrize(
    ("total", "skunks"), [(91, {}), (90, {"Ann": 1}), (61, {"Ann": 1}), (60, {"Ann": 2})]
)
def test_skunks(total, skunks):
    game = game_of(f"a {total}", "b 121", players="Ann Bob", rules="Crib")
    assert game.settlement.skunks == skunks


@pytest.mark.parametrize(
    ("rules", "lines", "totals"),
    [
        ("Rummy", ["10 20 30", "totals 95 80 55", "fix 1 a 20"], [105, 80, 55]),
        ("Rummy", ["10 20 30", "Cy is on 30", "totals Ann 5 Bob 25"], [5, 25, 30]),
        ("Rummy", ["1 1 1", "a 5", "7 9"], [6, 8, 10]),
        ("Rummy", ["+cy=55"], [0, 0, 55]),
        ("Gin", ["a 20", "Ann is on 45"], [45, 0, 0]),
        ("Crib", ["a 20", "Ann is on 26"], [26, 0, 0]),
    ],
)
def test_totals_and_figures_with_no_names(rules, lines, totals):
    assert list(game_of(*lines, rules=rules).totals.values()) == totals


@pytest.mark.parametrize(
    ("line", "offers"),
    [
        ("5", ["Ann: 5", "Bob: 5"]),
        ("Cy = 55", ["Cy: 55", "Cy is on 55"]),
        ("a=5 b=6", ["Ann: 5, Bob: 6", "totals Ann: 5, Bob: 6"]),
        ("totals 1 2 3", []),
    ],
)
def test_a_figure_that_may_mean_two_things_is_refused(line, offers):
    game = game_of("1 2 3", rules="Rummy")
    with pytest.raises(Refusal) as refused:
        continued(game, line)
    advise(refused.value, line, game, {})
    assert [each.line for each in refused.value.offers] == offers


def test_the_total_that_a_figure_would_make_shows_as_it_is_typed():
    game = game_of("10 20 30", rules="Rummy")
    assert preview("5 6", game).line.text == "Ann 5 → 15, Bob 6 → 26, Cy ?"
    assert preview("cy 5", game).line.text.endswith("Totals: Cy 35.")


def test_a_game_that_is_not_won_on_points_asks_who_won():
    game = game_of("30 5 60", rules="Phase 10")
    with pytest.raises(Refusal, match="Who won"):
        continued(game, "end")
    assert continued(game, "end anyway").winners == ("Bob",)
