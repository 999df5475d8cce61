import re
import signal

import httpx
import pytest

from scorekeeper.game.rules.declared import Rules
from scorekeeper.keeper import play
from scorekeeper.terminal.prompt.completion import completions
from tests.playing import HEARTS, stored_game
from tests.terminal.screen import Terminal

CTRL_C, CTRL_D, UP = "\x03", "\x04", "\x1b[A"


@pytest.fixture
def sit_down(monkeypatch):
    monkeypatch.setenv("TERM", "xterm")
    opened = []

    def open_prompt(first="Ann>", **size):
        opened.append(Terminal(**size))
        opened[-1].asks(first)
        return opened[-1]

    yield open_prompt
    for each in opened:
        each.child.close(force=True)


def test_an_evening_from_the_names_to_a_rematch(sit_down, folder):
    prompt = sit_down("Players>")
    prompt.enter("check 8h 10h", "Match: 10♥ beats 8♥.")
    prompt.enter("Ann ann", "named twice")
    prompt.enter("Ann Bob Cy", "3 players: Ann, Bob, Cy\nRed Dog · 10 rounds · 1 point a match")
    prompt.enter("8h 10h", 'Type "start"')
    prompt.enter("to 2 dealer cy", "Cy deals first")
    prompt.enter("", "Ann plays first")
    prompt.enter("+a b", "Red Dog, round 2, first to 2 · Ann deals\nAnn 1 · Bob 1 · Cy 0\nBob>")
    prompt.enter("2s 3s", "Bob has reached 2")
    prompt.enter("+a", "Everyone plays an extra round")
    prompt.enter("+a", "Ann wins with 3 points after 1 extra round")
    prompt.enter("rematch", "Game 2, 3 players: Ann, Bob, Cy")
    prompt.enter("new", "Players>\nLike")
    prompt.enter("Dee and Eve", "2 players: Dee, Eve")
    prompt.enter("players Dee, Eve and Fay", "3 players: Dee, Eve, Fay")
    prompt.enter("", "Game 2 is kept")
    prompt.press(CTRL_D)
    assert prompt.exit_code() == 0
    assert folder.load("1").game.winners == ("Ann",)


def test_the_verdict_shows_before_enter_and_ctrl_c_clears_the_line(sit_down, folder):
    stored_game(folder)
    prompt = sit_down()
    prompt.press("8h 10c")
    prompt.shows("No match: 10♣ is a club")
    prompt.press("\x7fh")
    prompt.shows("That is Ann's turn")
    prompt.press(CTRL_C)
    prompt.asks("Ann>")
    prompt.press("quit\r")
    assert (prompt.exit_code(), folder.load().game.revision) == (0, 0)


def test_tab_and_history(sit_down, folder):
    stored_game(folder)
    prompt = sit_down()
    prompt.press("deal\t")
    prompt.asks("Ann> dealer")
    prompt.press(" b\t")
    prompt.asks("Ann> dealer Bob")
    prompt.press("\r")
    prompt.asks("Cy>")
    prompt.press(UP)
    prompt.asks("Cy> dealer Bob")


def test_tab_takes_each_offer_in_turn_before_enter_and_after_a_refusal(sit_down, folder):
    stored_game(folder, "+bob cy")
    prompt = sit_down("Bob>")
    prompt.press("cy miss")
    prompt.shows("Tab: Round 1, Cy: 1 → 0. [fix 1 Cy: miss]\nor: No match.")
    for line in "fix 1 Cy: miss", "Cy: miss anyway", "fix 1 Cy: miss":
        prompt.press("\t")
        prompt.asks(f"Bob> {line}")
    prompt.enter("", "Totals: Cy 1 → 0")
    prompt.enter("oops", "Not recorded yet.")
    prompt.shows("Tab: Takes back fix 1 Cy: miss. [undo]")
    prompt.enter("\t", "Undone: fix 1 Cy: miss")


def test_a_second_yes_or_no_question_is_heard(sit_down, folder, tmp_path):
    stored_game(folder)
    (kept := tmp_path / "kept.txt").write_text("mine")
    prompt = sit_down(columns=200)
    for answer, then in ("n", "already exists"), ("y", "Wrote game 1"):
        prompt.press(f"export {kept}\r")
        prompt.wait(lambda: prompt.prompt.endswith("[y/N]"))
        prompt.enter(answer, then)
        prompt.asks("Ann>")
    assert kept.read_text().startswith("players:")


def test_help_fits_one_screen(sit_down, folder):
    stored_game(folder)
    prompt = sit_down(rows=24)
    prompt.enter("help", "every entry is already saved")
    prompt.asks("Ann>")
    assert "a turn: the target, then the card shown" in prompt.text


def test_a_line_that_only_asks_something_is_answered(sit_down, folder):
    stored_game(folder, "+a", rounds=1)
    stored_game(folder, "+b")
    prompt = sit_down("Bob>")
    prompt.enter("whats the score", "1  Bob")
    prompt.enter("who won tonight", "Ann is champion")
    prompt.enter("how do i undo", "Take back the last entry")
    assert "Not recorded" not in prompt.text


def test_an_unknown_game_at_the_rules_is_offered_and_enter_is_said_to_start(sit_down, folder):
    prompt = sit_down("Players>")
    prompt.enter("Ann Bob", "2 players")
    prompt.enter("best of 3", "is not a rule")
    prompt.enter("", "Not started")
    prompt.enter("Old Maid", "[playing Old Maid]")
    prompt.enter("\t", "Press Enter to start the game")
    prompt.enter("", "Game 1")
    assert folder.load().game.rules.playing == "Old Maid"


@pytest.mark.parametrize("wrapping", ["\x1b[200~{}\x1b[201~\r", "{}\r"], ids=["bracketed", "raw"])
def test_a_paste_stops_at_the_first_refusal(sit_down, folder, wrapping):
    stored_game(folder)
    prompt = sit_down()
    prompt.press(wrapping.format("hit\r8h 2h\rmiss\rhit"))
    prompt.shows("Stopped there: 2 later lines not entered.")
    prompt.asks("Bob>")
    assert folder.load().game.revision == 1


def test_an_idle_prompt_follows_but_a_line_already_begun_keeps_its_turn(sit_down, folder):
    stored_game(folder)
    prompt = sit_down()
    play.enter(folder, "miss")
    prompt.asks("Bob>")
    prompt.enter("score", "Bob to play")
    prompt.press("hi")
    prompt.asks("Bob> hi")
    play.enter(folder, "miss")
    prompt.enter("t", "the game has moved on")
    prompt.asks("Cy>")
    assert folder.load().game.revision == 2


def test_a_turn_typed_just_after_a_phone_has_entered_it_is_asked_about(sit_down, folder):
    stored_game(folder)
    prompt = sit_down()
    play.enter(folder, "hit")
    prompt.asks("Bob>")
    prompt.enter("hit", "Is yours another?")
    assert folder.load().game.revision == 1
    prompt.enter("\t", "Bob +1")


def test_a_row_of_points_is_asked_for_in_its_order(sit_down, folder):
    stored_game(folder, rules=f"{HEARTS}, dealer Ann")
    prompt = sit_down("Ann, Bob, Cy>")
    prompt.enter("13 0 -5", "Cy leads on -5")
    prompt.enter("cy 4", "Cy +4")
    prompt.asks("Ann, Bob>")


def test_the_page_runs_alongside(sit_down, folder):
    stored_game(folder)
    prompt = sit_down()
    prompt.enter("serve --port 0", "until you quit")
    link = re.search(r"Keep score: (\S+)", prompt.text)[1]
    body = {"entry": "hit", "game": "1", "revision": 0}
    httpx.post(f"{link}entries", json=body, trust_env=False).raise_for_status()
    prompt.asks("Bob>")
    prompt.press(CTRL_D)
    assert prompt.exit_code() == 0


def test_mashing_the_keys_records_nothing_and_does_not_crash(sit_down, folder):
    stored_game(folder)
    prompt = sit_down(columns=40)
    for mash in "jkl;;'[", "+", ":::", "\x1b[15~\x12\x07\x00\x18\x05x\x1bOP", "😀" * 5, "9" * 1100:
        prompt.press(f"{mash}\r{CTRL_C}")
        prompt.wait(lambda: prompt.press(f"{CTRL_C}") or prompt.prompt == "Ann>")
    prompt.wait(lambda: prompt.press("qc\r") or "18.8%" in prompt.text)
    assert folder.load().game.revision == 0


def test_resuming_after_a_kill_shows_the_last_entry(sit_down, folder):
    stored_game(folder)
    first = sit_down()
    first.enter("qc kc", "Ann +1")
    first.child.kill(signal.SIGKILL)
    assert "Last entry: Ann: QC vs KC (round 1)" in sit_down("Bob>").text


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("un", ["undo"]),
        ("mi", ["misdeal", "miss"]),
        ("b", ["back", "Bob"]),
        ("+a m", ["Mary Ann"]),
        ("fix 2 a", ["Ann"]),
        ("fix 2 +b", ["Bob"]),
        ("8h m", ["miss"]),
        ("join Hal after b", ["Bob"]),
        ("tiebreak l", ["leaders"]),
    ],
)
def test_tab_completes_the_words_that_can_come_next(typed, offered):
    found = completions(typed, ["Ann", "Bob", "Mary Ann"], [], Rules().variant)
    assert [word for word, _ in found] == offered
