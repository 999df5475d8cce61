"""No tap scores for the wrong turn, moves a key, or ends in doubt."""

import random

import pytest
from playwright.sync_api import expect

from scorekeeper.keeper import play
from scorekeeper.notation.lines import write_entry
from tests.playing import stored_game

pytestmark = pytest.mark.slow


@pytest.fixture
def sit_down(serve, visit, folder):
    def start(*lines, phones=1, **setup):
        stored_game(folder, *lines, **setup)
        link = serve().score
        return visit(link) if phones == 1 else [visit(link) for _ in range(phones)]

    return start


@pytest.fixture
def entered(folder):
    return lambda: [write_entry(each, folder.load().game) for each in folder.load().game.log]


@pytest.mark.parametrize("target", [[], ["hearts", "8 of hearts"]], ids=["bare", "target"])
def test_two_phones_a_second_apart_record_one_turn(sit_down, entered, target):
    first, second = sit_down(phones=2)
    for phone in first, second:
        phone.tap(*target)
    late = second.finger_over("Match")
    first.tap("Match")
    second.pause(0.9)
    late()
    second.refuses("moved on")
    assert len(entered()) == 1


def test_a_draft_survives_a_change_that_leaves_its_turn_alone(sit_down, entered, folder):
    phone = sit_down("+0")
    phone.tap("Whole round", "Ann", "Cy")
    play.enter(folder, "fix 1 +b")
    phone.shows("#last-entry", "fix 1")
    phone.tap("Record the round")
    phone.shows("#heading", "Round 3")
    assert entered()[-1] == "+Cy, Ann"


@pytest.mark.parametrize("key", ["Nobody scored", "Record the round"])
def test_a_slow_double_tap_records_one_round(sit_down, entered, key):
    phone = sit_down()
    phone.tap("Whole round", *["Ann"] * (key == "Record the round"))
    tap = phone.finger_over(key)
    tap()
    phone.pause(0.45)
    tap()
    phone.shows("#heading", "Round 2")
    phone.ready()
    assert len(entered()) == 1


def test_a_double_tap_on_a_low_cell_corrects_nothing(sit_down, entered):
    phone = sit_down("+0")
    phone.tap("Correct round 1, Ann: 0")
    match = phone.key("Match").bounding_box()
    phone.tap("Leave it as it is")
    cell = phone.key("Correct round 1, Ann: 0")
    cell.evaluate("(cell, y) => scrollBy(0, cell.getBoundingClientRect().top - y)", match["y"])
    phone.ready()
    cell.dblclick(delay=80)
    phone.ready()
    phone.shows("#fix", "Round 1, Ann")
    assert entered() == ["+0"]


@pytest.mark.parametrize("elsewhere", ["fix 1 Ann: 2h miss", "rename Ann Nancy"])
def test_a_correction_is_for_the_turn_that_was_opened(cli, sit_down, folder, elsewhere):
    phone = sit_down("+0", players="Ann Anna")
    phone.tap("Correct round 1, Ann: 0")
    phone.ready()
    tap = phone.finger_over("Match")
    cli(elsewhere)
    tap()
    phone.refuses("moved on")
    tap()
    phone.ready()
    assert not any(folder.load().game.totals.values())


def test_a_false_claim_must_be_answered_before_the_next_target(sit_down, entered):
    phone = sit_down()
    phone.tap("spades", "9 of spades")
    next_target = [phone.finger_over(name) for name in ("spades", "queen of spades")]
    phone.tap("4 of spades")
    phone.refuses("It is still Ann's turn.")
    for tap in next_target:
        phone.ready()
        tap()
    phone.tap("No match")
    phone.shows("#headline", "Bob to play")
    assert entered() == ["Ann: 9S miss"]


def test_half_a_target_is_asked_to_be_finished(sit_down):
    phone = sit_down(rules="weighted")
    phone.tap("3", "Match")
    phone.refuses("suit")
    phone.tap("OK", "clubs", "Match")
    phone.shows("#verdict", "Ann +2")


@pytest.mark.parametrize(("line", "recorded"), [("join Dee", True), ("miss", False)])
def test_a_typed_line_outlives_a_tap_only_if_it_means_the_same(sit_down, entered, line, recorded):
    phone = sit_down()
    phone.fill("Any other entry", line)
    phone.tap("Match", "Enter")
    phone.shows("#standings", "Dee") if recorded else phone.refuses("moved on")
    assert len(entered()) == 1 + recorded


def test_fast_typing_loses_nothing_and_stops_at_a_refusal(sit_down, entered):
    phone = sit_down()
    phone.page.get_by_label("Any other entry").press_sequentially("hit\nmiss\n8h 9h\n2h 2h\nhit\n")
    phone.refuses("target itself")
    assert entered() == ["Ann: hit", "Bob: miss", "Cy: 8H vs 9H"]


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


def test_a_reload_does_not_lose_an_entry_that_had_no_answer(sit_down, entered):
    phone = sit_down()
    phone.page.route("**/entries", lambda route: route.abort())
    phone.tap("Match")
    phone.refuses("No answer yet")
    address = phone.page.url
    phone.page.goto("about:blank")
    phone.page.unroute("**/entries")
    phone.page.goto(address)
    phone.shows("#headline", "Bob to play")
    assert entered() == ["Ann: hit"]


def test_taps_made_during_a_slow_save_are_said_to_be_lost(sit_down):
    phone, held = sit_down(), []
    phone.page.route("**/entries", lambda route: held.append(route))
    next_suit = phone.finger_over("clubs")
    phone.tap("Match")
    next_suit()
    phone.pause(0.1)
    held[0].continue_()
    phone.refuses("taps made while it was on its way")


def test_blank_points_are_asked_about_even_after_a_double_tap(sit_down, entered):
    phone = sit_down(rules="playing Hearts")
    phone.tap("Minus for Bob")
    phone.page.get_by_label("Bob", exact=True).click(position={"x": 5, "y": 20})
    phone.page.keyboard.type("26")
    phone.key("Record").dblclick(delay=80)
    phone.refuses("nothing for Ann, Cy")
    phone.tap("They got 0")
    phone.shows("#heading", "round 2")
    assert entered() == ["Ann: 0, Bob: -26, Cy: 0"]


def test_a_number_waits_for_its_own_player_only(sit_down, folder):
    phone = sit_down(rules="playing Hearts")
    phone.fill("Bob", "5")
    play.enter(folder, "Ann 3")
    phone.shows("#verdict", "Ann 3")
    expect(phone.page.get_by_label("Bob", exact=True)).to_have_value("5")
    play.enter(folder, "Bob 4")
    phone.refuses("moved on")


def test_nothing_moves_under_a_finger(sit_down, folder):
    phone = sit_down("+a", players="Ann, Bob, Christopher Williams", rules="to 3")
    phone.tap("Correct round 1, Bob: 0", "Match", "Whole round")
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
    stored_game(folder, "8h miss")
    phone = visit(serve().score, *size)
    phone.tap("hearts", "8 of hearts", "No match")
    expect(phone.page.get_by_text("also in Ann's turn")).to_be_in_viewport(ratio=1)
    play.enter(folder, "miss")
    expect(phone.page.locator("#news")).to_be_empty()


# Notes the turn that is on show whenever a tap finds nothing begun, and the one that each
# request is for. It reads the screen, and none of the page's own state.
WITNESS = """() => {
  const text = (id) => document.getElementById(id).textContent;
  const begun = () => document.querySelector(":is(#keypad, #ticks) [aria-pressed=true]");
  addEventListener("click", () => {
    if (!begun()) window.meant = [+text("heading").match(/\\d+/), text("headline").split(" ")[0]];
  }, true);
  const send = fetch;
  window.sent = {};
  window.fetch = (route, request) => {
    if (request.body) window.sent[JSON.parse(request.body).id] ??= window.meant;
    return send(route, request);
  };
}"""


@pytest.mark.parametrize("seed", [1, 2])
def test_random_taps_on_two_phones_never_land_on_another_turn(sit_down, folder, seed):
    dice, phones = random.Random(seed), sit_down(phones=2, rounds=500)
    fingers = []
    for phone in phones:
        keys = ["Match", "No match"] * 3 + ["hearts", "5", "9", "king", "Clear", "Whole round"]
        fingers.append([phone.finger_over(name) for name in [*keys, "Card by card"]])
        phone.page.evaluate(WITNESS)
        phone.page.route(
            "**/entries",
            lambda route: (
                (route.fetch(), route.abort()) if dice.random() < 0.2 else route.continue_()
            ),
        )
    for _ in range(16):
        busy = dice.randrange(2)
        for _ in range(8):
            dice.choice(fingers[busy if dice.random() < 0.8 else 1 - busy])()
            phones[0].pause(dice.choice([0, 0.1, 0.3, 0.9]))

    meant = phones[0].page.evaluate("sent") | phones[1].page.evaluate("sent")
    _, game, label, _ = folder.load()
    landed = [
        [entry.round, getattr(entry, "player", None) or next(iter(entry.points))]
        for entry in game.log
    ]
    assert len(landed) >= 5
    assert landed == [meant[label.requests[number + 1]] for number in range(len(landed))]
