"""No tap scores for the wrong turn, moves a key, or ends in doubt."""

import random

import pytest
from playwright.sync_api import expect

from scorekeeper.keeper import play
from tests.playing import stored_game

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("gap", [0.4, 0.9])
@pytest.mark.parametrize("answered", [True, False], ids=["answered", "held up"])
def test_quick_taps_go_to_the_players_named_on_the_key(sit_down, entered, gap, answered):
    phone = sit_down()
    miss, match = phone.finger_over("Ann: No match"), phone.finger_over("Ann: Match")
    if not answered:
        phone.page.route("**/entries", lambda route: route.abort())
    for tap, name in (miss, "Ann"), (miss, "Bob"), (match, "Cy"), (miss, "Bob"):
        expect(phone.key(f"{name}: Match")).to_be_visible()
        tap()
        phone.pause(gap)
    phone.page.unroute("**/entries")
    phone.shows("#last-entry", "Bob: miss (round 2)")
    assert entered() == ["Ann: miss", "Bob: miss", "Cy: hit", "Bob: miss"]


@pytest.mark.parametrize(("key", "then"), [("Nobody scored", "round 4"), ("Undo", "round 2")])
def test_a_double_tap_counts_once(sit_down, entered, key, then):
    phone = sit_down("+a", "+b")
    phone.tap("Whole round")
    phone.tap_quickly(phone.middle_of(key), 0.2)
    phone.shows("#news", "counted as one")
    phone.shows("#heading", then)
    assert len(entered()) == 3


def test_a_bounce_counts_once_and_gives_no_second_point(sit_down, entered):
    phone = sit_down(rules="weighted")
    phone.tap_quickly(phone.middle_of("Ann: No match"), 0.1)
    phone.shows("#headline", "Bob to play")
    phone.shows("#news", "counted as one")
    phone.tap("Whole round", "Cy +2")
    phone.tap_quickly(phone.middle_of("Bob"), 0.1)
    phone.tap("Record the round")
    phone.shows("#heading", "round 2")
    assert entered() == ["Ann: miss", "+Bob, Cy=2"]


def test_a_key_that_is_off_says_why(sit_down, entered):
    phone = sit_down(rules="weighted")
    phone.finger_over("Redo")()
    phone.shows("#news", "nothing to redo")
    phone.tap("3")
    phone.finger_over("Ann: Match")()
    phone.shows("#news", "target's suit")
    phone.tap("clubs", "Ann: Match")
    phone.shows("#verdict", "Ann +2")
    assert entered() == ["Ann: 3C hit"]


def test_a_tap_on_a_key_that_has_just_appeared_is_said_not_to_count(sit_down, entered):
    phone = sit_down("+0")
    phone.tap("Correct round 1, Ann: 0")
    x, y = phone.middle_of("Ann: Match")
    phone.tap("Close")
    cell = phone.key("Correct round 1, Ann: 0")
    cell.evaluate(
        """(cell, [x, y]) => Object.assign(cell.style,
            {position: "fixed", width: "44px", left: `${x - 20}px`, top: `${y - 20}px`})""",
        [x, y],
    )
    phone.tap_quickly((x, y), 0.3)
    phone.shows("#menu #news", "did not count")
    assert entered() == ["+0"]


def test_a_false_claim_never_scores_and_leaks_into_no_other_turn(sit_down, entered):
    phone = sit_down()
    phone.tap("8", "hearts", "10 of hearts", "clubs")
    phone.shows("#verdict", "The 10 of clubs does not beat the 8 of hearts")
    for card in "Target: 8 of hearts", "Shown: 10 of clubs":
        expect(phone.page.get_by_role("img", name=card)).to_be_visible()
    phone.finger_over("Ann: Match")()
    phone.shows("#news", "does not beat")
    phone.tap("Ann: No match")
    phone.shows("#headline", "Bob to play")
    expect(phone.page.locator("#keypad [aria-pressed=true]")).to_have_count(0)
    assert entered() == ["Ann: 8H miss"]


@pytest.mark.parametrize(("answer", "turns"), [("No, leave it", 1), ("Yes, record it", 2)])
def test_a_tap_just_after_another_phone_s_is_asked_about(sit_down, entered, answer, turns):
    first, second = sit_down(phones=2)
    late = second.finger_over("Ann: Match")
    first.tap("Ann: Match")
    second.page.wait_for_function("() => document.title.startsWith('Bob')")
    late()
    second.asks("Is “Bob: Match” still meant?")
    second.tap(answer, "Menu")
    first.shows("#headline", ["Bob", "Cy"][turns - 1])
    assert len(entered()) == turns


def test_those_who_each_tap_their_own_turn_are_not_asked(sit_down, entered):
    first, second = sit_down(phones=2)
    first.tap("Ann: Match")
    second.shows("#headline", "Bob to play")
    second.pause(1.6)
    second.tap("Bob: Match")
    first.shows("#headline", "Cy to play")


def test_a_turn_that_is_taken_elsewhere_while_it_is_being_entered(sit_down, entered, folder):
    phone = sit_down()
    phone.tap("hearts", "8 of hearts")
    tap = phone.finger_over("Ann: Match")
    play.enter(folder, "hit")
    phone.asks("moved on")
    tap()
    assert entered() == ["Ann: hit"]


def test_a_draft_survives_a_change_that_leaves_its_turn_alone(sit_down, entered, folder):
    phone = sit_down("+0")
    phone.tap("Whole round", "Ann", "Cy")
    play.enter(folder, "fix 1 +b")
    phone.shows("#last-entry", "fix 1")
    phone.tap("Record the round")
    phone.shows("#heading", "round 3")
    assert entered()[-1] == "+Cy, Ann"


@pytest.mark.parametrize("elsewhere", ["fix 1 Ann: 2h miss", "rename Ann Nancy"])
def test_a_correction_is_for_the_turn_that_was_opened(cli, sit_down, folder, elsewhere):
    phone = sit_down("+0", players="Ann Anna")
    phone.tap("Correct round 1, Ann: 0")
    cli(elsewhere)
    phone.tap("Ann: Match")
    phone.asks("moved on")
    assert not any(folder.load().game.totals.values())


@pytest.mark.parametrize(("line", "recorded"), [("join Dee", True), ("miss", False)])
def test_a_typed_line_outlives_a_tap_only_if_it_means_the_same(sit_down, entered, line, recorded):
    phone = sit_down()
    phone.fill("Any other entry", line)
    phone.tap("Ann: Match", "Enter")
    phone.shows("#standings", "Dee") if recorded else phone.asks("moved on")
    assert len(entered()) == 1 + recorded


def test_fast_typing_loses_nothing_and_stops_at_a_refusal(sit_down, entered):
    phone = sit_down()
    phone.page.route("**/entries", lambda route: route.abort())
    phone.page.get_by_label("Any other entry").press_sequentially("hit\nmiss\n8h 9h\n2h 2h\nhit\n")
    phone.page.unroute("**/entries")
    phone.asks("Not recorded: “hit”")
    expect(phone.page.get_by_label("Any other entry")).to_have_value("2h 2h")
    assert entered() == ["Ann: hit", "Bob: miss", "Cy: 8H vs 9H"]


def test_taps_made_after_the_last_turn_of_the_game_are_listed(sit_down, entered):
    phone = sit_down("miss", players="Ann Bob", rules="to 1")
    phone.page.route("**/entries", lambda route: route.abort())
    phone.tap("Bob: Match", "Bob: No match")
    phone.page.unroute("**/entries")
    phone.asks("Not recorded: “Bob: No match”")
    assert entered() == ["Ann: miss", "Bob: hit"]


@pytest.mark.parametrize("saved", [True, False], ids=["answer lost", "request lost"])
def test_a_lost_answer_is_settled_by_asking_again(sit_down, entered, saved):
    phone = sit_down()
    phone.page.route("**/entries", lambda route: (saved and route.fetch(), route.abort()), times=2)
    phone.fill("Any other entry", "hit")
    phone.tap("Enter")
    phone.shows("#headline", "Bob to play")
    phone.tap("Enter")
    expect(phone.page.get_by_label("Any other entry")).to_have_value("")
    assert entered() == ["Ann: hit"]


def test_a_number_waits_for_its_own_player_only(sit_down, folder):
    phone = sit_down(rules="playing Hearts")
    phone.tap("Bob", "5")
    play.enter(folder, "Ann 3")
    phone.shows("#sum", "Adds up to 8")
    play.enter(folder, "Bob 4")
    phone.asks("moved on")


def test_nothing_moves_under_a_finger(sit_down, folder):
    phone = sit_down("+a", players="Ann, Bob, Christopher Williams", rules="to 3")
    phone.tap("Correct round 1, Bob: 0", "Bob: Match", "Whole round")
    places = "keys => keys.map(key => [key.textContent, key.getBoundingClientRect().toJSON()])"
    before = phone.page.locator("#controls button:visible").evaluate_all(places)
    for line, words in ("+a", "+Ann"), ("8h 9h", "8H"), ("sitout Bob", "sitout"):
        play.enter(folder, line)
        phone.shows("#last-entry", words)
    phone.page.route("**/state", lambda route: route.abort())
    phone.shows("#offline", "Out of date")
    assert phone.page.locator("#controls button:visible").evaluate_all(places) == before


@pytest.mark.parametrize("size", [(375, 553), (1366, 650)], ids=str)
def test_a_warning_is_in_view_and_goes_with_its_cause(serve, visit, folder, size):
    stored_game(folder, "8h 9h")
    phone = visit(serve().score, *size)
    phone.tap("hearts", "8 of hearts", "Bob: No match")
    expect(phone.page.get_by_text("also in Ann's turn")).to_be_in_viewport(ratio=1)
    play.enter(folder, "Cy miss")
    expect(phone.page.locator("#news")).to_be_empty()


# Notes the name on each key that records a turn, as it is tapped.
WITNESS = """() => {
  window.tapped = [];
  addEventListener("click", ({ target }) => {
    const key = target.closest(".named");
    if (key) tapped.push(key.textContent.replace("No match", "miss").replace("Match", "hit"));
  }, true);
}"""


@pytest.mark.parametrize("seed", [1, 2])
def test_random_taps_on_two_phones_score_only_for_the_name_on_the_key(
    sit_down, folder, entered, seed
):
    dice, phones = random.Random(seed), sit_down(phones=2, rounds=500)
    fingers, sent = [], [[], []]

    def sometimes_lose_the_answer(route, ids):
        ids.append(route.request.post_data_json["id"])
        (route.fetch(), route.abort()) if dice.random() < 0.2 else route.continue_()

    for phone, ids in zip(phones, sent, strict=True):
        fingers.append([phone.finger_over(f"Ann: {name}") for name in ("Match", "No match")])
        phone.page.evaluate(WITNESS)
        phone.page.route(
            "**/entries", lambda route, _, ids=ids: sometimes_lose_the_answer(route, ids)
        )
    for _ in range(8):
        busy = dice.randrange(2)
        for _ in range(8):
            dice.choice(fingers[busy if dice.random() < 0.8 else 1 - busy])()
            phones[0].pause(dice.choice([0, 0.1, 0.3, 0.9]))

    requests, lines = folder.load().metadata.requests, entered()
    assert len(requests) >= 5
    for phone, ids in zip(phones, sent, strict=True):
        taps = iter(phone.page.evaluate("tapped"))
        assert all(lines[at - 1] in taps for at, each in requests.items() if each in ids)


@pytest.mark.parametrize(
    ("rules", "key", "then", "lines"),
    [
        ("", "Ann: No match", [], ["Ann: miss"]),
        ("Crib", "Ann +2", [], ["Ann: 2"]),
        ("Golf", "Next", ["5", "Record", "Theirs come later"], ["Dee: 5"]),
    ],
)
def test_three_brisk_taps_count_once_on_a_key_that_records(
    sit_down, entered, rules, key, then, lines
):
    phone = sit_down(rules=rules, players="Ann Bob Cy Dee")
    phone.tap_quickly(phone.middle_of(key), 0.2, times=3)
    phone.tap(*then)
    phone.pause(0.7)
    assert entered() == lines


def test_minus_subtracts_after_digits_and_can_start_afresh_after_a_name(sit_down, entered):
    phone = sit_down(rules="playing Rummy", players="Ann Bob")
    phone.tap("4", "5", "Minus", "2", "0")
    phone.shows("#working", "Ann: 45 − 20 = 25")
    phone.tap("Bob", "9", "Ann 25", "Bob 9", "Minus", "A new figure, below 0", "3", "Record")
    phone.shows("#heading", "round 2")
    assert entered() == ["Ann: 25, Bob: -3"]


def test_match_is_off_against_an_ace(sit_down, entered):
    phone = sit_down()
    phone.tap("spades", "ace of spades")
    phone.finger_over("Ann: Match")()
    phone.shows("#news", "Nothing beats the ace")
    assert entered() == []


def test_a_peg_after_the_winning_one_is_refused_with_no_offer(sit_down, entered):
    phone = sit_down("Ann 5", rules="Crib, to 6")
    phone.page.route("**/entries", lambda route: route.abort())
    phone.tap("Ann +2", "Ann +1")
    phone.page.unroute("**/entries")
    phone.asks("The game is over")
    assert phone.page.locator("#notice-keys button").all_text_contents() == ["OK"]


def test_a_figure_that_ends_with_a_sign_is_not_recorded(sit_down, entered):
    phone = sit_down(rules="Rummy 500")
    phone.tap("4", "0", "Minus", "Next", "5", "Next", "7")
    phone.finger_over("Record")()
    phone.shows("#news", "ends with a sign")
    assert entered() == []


def test_going_back_while_figures_are_keyed_clears_only_those(sit_down, entered):
    phone = sit_down("10 20 30", rules="Rummy 500")
    phone.tap("4", "Next", "9", "Clear")
    expect(phone.key("Undo")).to_be_visible()
    phone.shows("#sum", "Adds up to 0")
    assert len(entered()) == 1
