import json
import re

import pytest

from scorekeeper import __version__
from scorekeeper.notation.forms import BY_WORD
from scorekeeper.terminal.command_list import COMMANDS
from tests.playing import EIGHT, files_in, program, stored_game


def test_a_game_by_commands(cli):
    opening = cli("new Ann Bob Cy --to 1 --dealer cy").out
    assert "Red Dog · first to 1 · 1 point a match · 5 cards each · everyone plays off" in opening
    assert "Cy deals. Ann plays first." in opening
    assert "Next: Bob." in cli("turn 8H vs 10H").out
    cli("turn", "bob: 2s 3s")
    assert "round 2, tiebreak · Ann deals" in cli("turn AD -").out
    usual = {"sitting_out": False, "knocked_out": False}
    usual |= dict.fromkeys(["added", "bonus", "skunk", "bags"], 0)
    assert cli("standings --json").json == {
        "status": "tiebreak",
        "round": 2,
        "dealer": "Ann",
        "dealt_by": "Ann",
        "next": "Bob",
        "waiting": ["Bob"],
        "asking": None,
        "cards": None,
        "forbidden_bid": None,
        "winners": [],
        "tiebreak_rounds": 0,
        "uncounted_turns": 0,
        "playing": "Red Dog",
        "lowest_wins": False,
        "rules": "to 1, simple, tiebreak everyone, 5 cards",
        "standings": [
            {"place": 1, "name": "Ann", "total": 1, "points": [1, None], **usual},
            {"place": 1, "name": "Bob", "total": 1, "points": [1, None], **usual},
            {"place": 3, "name": "Cy", "total": 0, "points": [0, None], **usual},
        ],
    }
    assert "Bob wins with 2 points after 1 extra round." in cli("scored Bob").out
    assert "open again" in cli("UNDO").out


@pytest.mark.parametrize(
    "line",
    [
        *["+a", "scored b", "fix 1 +c", "join Dee after b", "leave b", "dealer b", "misdeal"],
        *["end", "sitout b", "seats a c b", "replace b with Rob", "rules to 3", "note it's late"],
    ],
)
def test_an_entry_means_the_same_as_words_in_quotes_and_piped(cli, line):
    exports = []
    for enter in lambda: cli(line), lambda: cli("", line), lambda: cli("play", stdin=line):
        cli("new Ann, Bob, Cy --dealer Cy")
        cli("scored a")
        enter()
        exports.append(re.sub("(began|identity): .*", "", cli("export").out))
    assert exports[0] == exports[1] == exports[2]


@pytest.mark.parametrize(
    ("command", "code"),
    [
        ("turn 8H 10C", 1),
        ("turn Bob: hit", 1),
        ("redo", 1),
        ("standings --game 9", 1),
        ("turn 8X 10H", 2),
        ("scored Zed", 2),
        ("new Ann ann", 2),
        (f"new {EIGHT} Ivy", 2),
        ("new Ann Bob --ronuds 5", 2),
        ("new Ann Bob --rounds 501", 2),
        ("new Ann Bob --rounds 5 --to 5", 2),
        ("new Ann Bob --scoring sideways", 2),
        ("stnadings", 2),
    ],
)
def test_a_refusal_is_short_and_changes_nothing(cli, home, command, code):
    cli("new Ann Bob --dealer Bob")
    before = files_in(home)
    refusal = cli(command, code=code)
    assert (refusal.out, files_in(home)) == ("", before)
    assert 1 <= len(refusal.err.splitlines()) <= 3


def test_questions_need_no_game_and_write_nothing(cli, home):
    assert cli("check 8H vs 10C 6H 9H --json").json == {
        "target": "8H",
        "match": True,
        "cards": [
            {"card": "10C", "verdict": "wrong_suit"},
            {"card": "6H", "verdict": "too_low"},
            {"card": "9H", "verdict": "match"},
        ],
    }
    assert "Wrong suit: 10♣.\nToo low: 6♥." in cli("check 8H 10C 6H", code=1).out
    assert ["Q", "15.22%"] in cli("odds --cards 4").rows
    assert cli("odds --json").json["overall"] == 8689 / 19740
    assert len(cli("rules").rows) < 24
    assert "scorekeeper new" in cli("turn hit", code=1).err
    assert not home.exists()


def test_piped_lines_stop_at_the_first_refusal(cli):
    cli("new Ann Bob Cy --dealer Cy")
    done = cli("play --json", stdin="hit\r\n\n# a comment\nsheet\nmiss\n8H 2H\nhit\n", code=1)
    assert [json.loads(line)["next"] for line in done.out.splitlines()] == ["Bob", "Cy"]
    assert "line 6: No match" in done.err
    assert cli("standings --json").json["next"] == "Cy"


def test_questions_among_piped_lines_record_nothing(cli, folder):
    cli("new Ann Bob --cards 4")
    said = cli("play", stdin="qc\nodds 2h\ncheck 8h 9h 9h\nstandings\nquit\nhit").out
    assert all(words in said for words in ("15.2%", "67.1%", "9♥ can't appear twice", "Total"))
    assert folder.load().game.revision == 0
    assert 'type "sheet"' in cli("play", stdin="shet", code=2).err


def test_the_start_warns_of_a_short_stock_and_keeps_the_last_game(cli):
    cli("new Ann Bob")
    opening = cli(f"new {EIGHT} --cards 6").out
    assert "run out after 4 turns" in opening
    assert "Game 1 is kept" in opening


def test_the_sheet_marks_what_is_out_of_the_ordinary(cli):
    cli("new Ann Bob --to 1 --dealer Bob")
    cli("play", stdin="+a b\n+0\n+0\nfix 2 Ann: hit")
    rows = cli("sheet").rows
    assert rows[0] == ["Round", "1", "2x", "3", "Total"]
    assert rows[2:4] == [["Ann", "1", "1*d", "(0)", "2"], ["Bob", "1d", "0", "(0)", "1"]]


def test_without_a_terminal_it_gives_help_and_a_version():
    assert b"Every evening" in program().stdout
    assert program("--version").stdout.split() == [b"scorekeeper", __version__.encode()]


def test_the_help_lists_every_command_whole_with_the_everyday_ones_first(cli):
    said = re.sub(r"\x1b\[[\d;]*m", "", cli("--help").out)  # Typer colours it on some CI systems.
    listed = re.findall(r"^│ ([a-z]+) ", said, re.MULTILINE)
    assert sorted(listed) == sorted([*COMMANDS, *BY_WORD])
    assert listed[:3] == ["play", "serve", "new"]
    assert "..." not in said.partition("Options")[2]


@pytest.mark.parametrize(
    ("rules", "shown", "left_out"),
    [
        ("10 rounds", {"miss", "rounds"}, {"add", "next", "winner"}),
        ("Hearts", {"add", "200"}, {"miss", "odds", "close", "winner", "rounds"}),
        ("Crib", {"add", "next"}, {"miss", "winner"}),
        ("playing Go Fish", {"add", "winner"}, {"miss", "close", "rounds"}),
    ],
)
def test_help_at_the_prompt_keeps_to_what_the_game_needs(cli, folder, rules, shown, left_out):
    stored_game(folder, rules=rules)
    words = set(re.findall(r"\w+", cli("play", stdin="help").out))
    assert (shown - words, left_out & words) == (set(), set())


def test_the_shell_can_complete_commands(monkeypatch):
    monkeypatch.setenv("_SCOREKEEPER_COMPLETE", "complete_bash")
    monkeypatch.setenv("COMP_WORDS", "scorekeeper sta")
    monkeypatch.setenv("COMP_CWORD", "1")
    assert program().stdout.split() == [b"standings", b"stats"]


def test_negative_points_need_no_dashes_before_them(cli):
    cli("new Ann Bob Cy --playing Rummy --date 2026-01-02")
    assert "Ann -13, Bob 0, Cy -5" in cli("turn -13 0 −5").out
    assert "Bob: 0 → -1" in cli("fix 1 Bob -1").out
    assert cli("games --json").json[0]["date"] == "2026-01-02"


def test_cards_in_another_game_are_judged_and_not_recorded(cli, folder):
    cli("new Ann Bob --playing Rummy")
    said = cli("play", stdin="8h 10h\nhelp").out
    assert ("10♥ beats 8♥" in said, "odds" in said) == (True, False)
    assert folder.load().game.revision == 0


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("round 1", "8H vs 10H"),
        ("help fix", "fix last +ann cy"),
        ("who's winning", "Ann 1 · Bob 0"),
        ("does the 9 of clubs beat the 3 of clubs?", "9♣ beats 3♣"),
        ("rules", "The target is 8♥"),
        ("games", "unfinished"),
        ("rename Bob to Rob Roy", "Bob is now Rob Roy"),
        ("export", "players: Ann, Bob"),
    ],
)
def test_what_else_can_be_typed(cli, folder, line, words):
    stored_game(folder, "8h 10h", players="Ann Bob")
    assert words in cli("play", stdin=line).out
    assert folder.load().game.revision == 1


def test_any_other_command_says_how_to_run_it(cli):
    cli("new Ann Bob")
    assert "scorekeeper delete" in cli("play", stdin="delete 1", code=2).err


def test_a_check_loads_nothing_that_stores_games(monkeypatch):
    monkeypatch.setenv("PYTHONPROFILEIMPORTTIME", "1")
    loaded = program("check", "8h", "10h").stderr
    found = [name for name in (b"rich", b"tinydb", b"filelock", b"storage") if name in loaded]
    assert found == [b"rich"]


def test_a_rematch_points_out_a_rule_that_has_changed(cli):
    cli("new Ann Bob --rules", "1 round, tiebreak none")
    cli("play", stdin="+a b\ntiebreak leaders\n+a\n1 more round")
    assert "began: tiebreak leaders." in cli("rematch").out
    assert "began" not in cli("rematch").out


def test_the_rules_in_the_state_read_back(cli):
    cli("new Ann Bob --to 7 --scoring weighted --cards 3")
    rules = cli("standings --json").json["rules"]
    cli("new Cy Dee --rules", rules)
    assert (
        cli("standings --json").json["rules"]
        == rules
        == "to 7, weighted, tiebreak everyone, 3 cards"
    )
    assert cli("replay --json -", stdin=f"players: A B\nrules: {rules}\n+a").json["rules"] == rules


def test_a_claim_needs_no_command(cli):
    assert "Match" in cli("", "8H vs 10H").out
    assert cli("8h 6h --json", code=1).json["match"] is False
    assert "No such command" in cli("shuffle", code=2).err


def test_what_follows_a_word_is_kept_whole(cli, folder, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    stored_game(folder)
    lines = ["note who brought the cake?", "export game#3.csv # for Mum", "rename Bob to Bob Jr."]
    cli("play", stdin="\n".join([*lines, "rename Cy to Cyrus.", "score# now"]))
    game = folder.load().game
    assert game.sheet.notes == ("who brought the cake?",)
    assert game.names == ["Ann", "Bob Jr.", "Cyrus"]
    assert (tmp_path / "game#3.csv").exists()
    assert len(cli("games --playing red-dog --json").json) == 1


def test_a_long_round_is_broken_between_players_and_not_before_a_figure(cli, monkeypatch):
    monkeypatch.setenv("COLUMNS", "35")
    cli("new Alexandra Bartholomew Christopher Dominique --rules Skyjo")
    assert cli("turn 12 22 13 14").out.splitlines()[:2] == [
        "Round 1: Alexandra 12,",
        "Bartholomew 22, Christopher 13,",
    ]


@pytest.mark.parametrize(
    ("names", "player", "game"),
    [
        ("Ann Bob Hearts", "Hearts", "Hearts"),
        ("Tom and Jo gin rummy", "Jo gin rummy", "Gin Rummy"),
        ("Euchre Tom and Jo", "Euchre Tom", "Euchre"),
    ],
)
def test_a_game_that_was_seated_as_a_player_is_pointed_out_once(cli, names, player, game):
    assert f"with a player called {player}. To play {game}," in cli(f"new {names}").out
    assert "a player called" not in cli("rematch").out
    assert "a player called" not in cli("new Ann Bob").out


@pytest.mark.parametrize(
    ("before", "words", "rules"),
    [
        ("1 round weighted", "4 rounds", "4 rounds, weighted, tiebreak none, 5 cards"),
        (
            "1 round weighted",
            "Crib, to 61",
            "playing Cribbage, to 61, highest wins, skunks",
        ),
        ("Hearts", "Red Dog", "10 rounds, simple, tiebreak none, 5 cards"),
    ],
)
def test_a_rematch_with_rules_leaves_the_last_game_alone(cli, folder, before, words, rules):
    last = stored_game(folder, "+0 anyway", rules=before)
    cli("rematch", words)
    assert cli("standings --json").json["rules"].startswith(rules)
    cli("resume 1")
    cli("play", stdin=f"rematch {words}")
    assert (folder.load("3").game, folder.load("1").game) == (folder.load("2").game, last.game)


def test_a_rematch_in_a_record_starts_another_game(cli):
    record = "players: Ann, Bob\nrounds: 1\n+ann\nrematch Gin\nBob 100"
    games = map(json.loads, cli("replay --json -", stdin=record).out.splitlines())
    assert [(each["playing"], each["winners"]) for each in games] == [
        ("Red Dog", ["Ann"]),
        ("Gin Rummy", ["Bob"]),
    ]


def test_an_unknown_game_given_as_rules_is_told_how_to_be_named(cli):
    assert "--playing" in cli("new Ann Bob --rules", "Old Maid", code=2).err


def test_naming_the_member_who_already_deals_says_so(cli):
    cli("new Ann Cy vs Bob Dee --rules Euchre --dealer Ann")
    cli("play", stdin="ann 1\n" * 4)
    assert "nothing changes" in cli("dealer Ann").out
