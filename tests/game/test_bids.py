"""Spades, Oh Hell and Wizard, against a pencil that knows only the rulings."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scorekeeper.game.refusals import NotAllowed, NotUnderstood, Refusal
from scorekeeper.game.table.replay import replay
from scorekeeper.notation.rematch_words import read_rematch
from scorekeeper.notation.rule_words import usual_rules
from scorekeeper.offers.finding import advise
from scorekeeper.report.replies import reply
from tests.playing import continued, game_in, game_of
from tests.strategies import shuffles

FOUR = "Ann Bob Cy Dee"
SEVEN = "Ann Bob Cy Dee Ed Flo Gus"
BLIND = "blind nil"


def pencil_exact(hands, bonus, each, miss):
    totals = dict.fromkeys(hands[0], 0)
    for hand in hands:
        for name, (bid, took) in hand.items():
            if took == bid:
                totals[name] += bonus + each * took
            else:
                totals[name] += each * took if miss is None else miss * abs(took - bid)
    return totals


def pencil_spades(hands, sides, limit, nil, count_nil_tricks):
    totals, bags = dict.fromkeys(sides, 0), dict.fromkeys(sides, 0)
    for hand, side in ((hand, side) for hand in hands for side in sides):
        contract = tricks = over = 0
        for bid, took in (hand[name] for name in side.split(" & ")):
            if bid in (0, BLIND):
                totals[side] += nil * (2 if bid == BLIND else 1) * (1 if took == 0 else -1)
            else:
                contract += bid
            if bid in (0, BLIND) and not count_nil_tricks:
                over += took
            else:
                tricks += took
        if tricks < contract:
            totals[side] -= 10 * contract
        else:
            totals[side] += 10 * contract
            over += tricks - contract
        totals[side] += over
        bags[side] += over
        while limit and bags[side] >= limit:
            totals[side] -= 10 * limit
            bags[side] -= limit
    return totals, bags


def dealt_hand(names, cards, bids, random):
    winners = random.choices(names, k=cards)
    return {name: (random.choice(bids), winners.count(name)) for name in names}


def entered(hand, part):
    return ", ".join(f"{name} {figures[part]}" for name, figures in hand.items())


def kept(game, names, cards_in, bids, random):
    """Play some hands, entering them round from the dealer's left, and correct one later."""
    hands = []
    for number, cards in enumerate(cards_in):
        assert game.asking.cards == cards
        left = number % len(names)
        hands.append(dealt_hand(names[left:] + names[:left], cards, bids(cards), random))
        for part in 0, 1:
            row = " ".join(str(figures[part]) for figures in hands[-1].values())
            game = continued(game, row if part else f"{row} anyway")
        if random.random() < 0.5:
            at = random.randrange(len(hands))
            hands[at] = hand = dealt_hand(names, cards_in[at], bids(cards_in[at]), random)
            game = continued(
                game, f"fix {at + 1} bids {entered(hand, 0)}, tricks {entered(hand, 1)}"
            )
    return game, hands


@settings(max_examples=max(settings().max_examples, 100))
@given(st.integers(2, 7), st.sampled_from([None, 0, -10]), shuffles())
def test_exact_bids_score_as_a_pencil_would_have_it(players, miss, random):
    names, bonus, each = SEVEN.split()[:players], random.randint(0, 20), random.randint(0, 10)
    missing = "miss keeps tricks" if miss is None else f"miss {miss}"
    rules = f"Oh Hell, cards 3-1-4, exact bonus {bonus}, {each} a trick, {missing}"
    game = game_of(players=" ".join(names), rules=rules)
    game, hands = kept(game, names, [3, 2, 1, 2, 3, 4], lambda cards: range(cards + 1), random)
    assert (game.over, game.totals) == (True, pencil_exact(hands, bonus, each, miss))


@settings(max_examples=max(settings().max_examples, 100))
@given(st.sampled_from([3, 4, 4, 5]), st.sampled_from([None, 3, 10]), st.booleans(), shuffles())
def test_contract_bids_score_as_a_pencil_would_have_it(players, limit, counts, random):
    names = SEVEN.split()[:players]
    rules = ["Spades, no finish, nil 50", f"bag limit {limit}" if limit else "no bag limit"]
    rules.append("nil tricks count" if counts else "nil tricks are bags")
    game = game_of(players=" ".join(names), rules=", ".join(rules))
    cards = {3: 17, 4: 13, 5: 10}[players]
    game, hands = kept(game, names, [cards] * 8, lambda _: [0, BLIND, 1, 2, 3, 3, 4, 5], random)
    sides = ["Ann & Cy", "Bob & Dee"] if players == 4 else names
    assert (game.totals, game.carried) == pencil_spades(hands, sides, limit, 50, counts)


@pytest.mark.parametrize(("took", "total"), [(7, 389), (8, 290), (9, 291)])
def test_the_worked_case_of_bags(took, total):
    opening = ["1 1 1 1", "9 4", "add Ann 310", "1 2 1 3"]
    game = game_of(*opening, f"Ann & Cy took {took}", f"{13 - took}", players=FOUR, rules="Spades")
    assert game.totals["Ann & Cy"] == total


@pytest.mark.parametrize(("tricks", "points"), [("5 4 0 4", 141), ("4 4 1 4", -59)])
def test_the_worked_case_of_a_nil(tricks, points):
    game = game_of("4 4 nil 4", tricks, players=FOUR, rules="Spades")
    assert game.totals["Ann & Cy"] == points


@pytest.mark.parametrize(
    ("rules", "players", "cards", "rounds"),
    [
        ("Oh Hell", FOUR, 10, 19),
        ("Oh Heck", SEVEN, 7, 13),
        ("Wizard", FOUR, 1, 15),
        ("Oh Hell, cards 5-1", FOUR, 5, 5),
        ("Oh Hell, to 100", FOUR, 10, None),
        ("to 100, cards 5-1, Oh Hell", FOUR, 5, None),
        ("Oh Hell, cards 7", FOUR, 7, None),
        ("Spades, cards 1-13", FOUR, 1, 13),
    ],
)
def test_the_cards_and_the_finish(rules, players, cards, rounds):
    game = game_of(players=players, rules=rules)
    assert (game.asking.cards, game.rules.rounds) == (cards, rounds)


def test_a_usual_run_is_worked_out_afresh_for_latecomers_and_a_rematch():
    game = game_of("join Flo", "join Gus", players="Ann Bob Cy Dee Ed", rules="Oh Hell")
    assert (game.asking.cards, game.rules.rounds) == (7, 13)
    again = read_rematch("", game, usual_rules).rules
    assert (again.values["card_run"], again.rounds) == ((7, 1, 7), 13)


def test_rounds_beyond_the_run_repeat_its_last_and_old_ones_can_still_be_corrected():
    game = game_of("1 1 1", "1 1 0", "0 0 0", "1 0 0", "1 more round", rules="Wizard, cards 2-1")
    game = continued(game, "fix 1 Cy bids 0")
    assert (game.asking.cards, game.totals["Cy"]) == (1, 40)


def test_solo_parts_the_pairs_in_a_rematch():
    game = game_of(players=FOUR, rules="Spades")
    assert read_rematch("solo", game, usual_rules).players == tuple(FOUR.split())


@pytest.mark.parametrize(
    ("rules", "lines", "kind", "words"),
    [
        ("Oh Hell", ["11"], NotAllowed, "only 10 cards"),
        ("Oh Hell", ["3 3 3 1"], NotAllowed, "Dee can't bid 1"),
        ("Oh Hell", ["Ann took 1"], NotAllowed, "bids come first"),
        ("Oh Hell", ["3", "Ann 2"], NotAllowed, "already bid"),
        ("Oh Hell", ["3", "2 2 2 2"], NotAllowed, "already bid"),
        ("Oh Hell", ["3 3"], NotUnderstood, "one each for Ann, Bob, Cy, Dee"),
        ("Oh Hell", ["-1"], NotUnderstood, "no number of tricks"),
        ("Oh Hell", ["Ann blind nil"], NotAllowed, "no blind nil"),
        ("Oh Hell", ["3", "sitout Bob"], NotAllowed, "misdeal"),
        ("Oh Hell", ["3", "rules no bids"], NotAllowed, "has begun"),
        ("Oh Hell", ["1 1 1 1", "6", "5"], NotAllowed, "11 tricks"),
        ("Hearts", ["rules Spades"], NotAllowed, "Ann & Cy, Bob & Dee"),
        ("Hearts", ["rules hook, miss 0"], NotUnderstood, "another way of scoring"),
        ("Spades", ["3 3 3 3", "7 5"], NotAllowed, "That makes 12 tricks, and there were 13."),
        ("Spades", ["3 3 nil 3", "Ann & Cy took 4"], NotAllowed, "have a nil"),
        ("Spades", ["Ann & Cy bid 4"], NotAllowed, "each bid"),
        ("Spades", ["sitout Cy"], NotAllowed, "one of a side"),
        ("Spades", ["join Hal"], NotAllowed, "Each side"),
        ("Spades, team bids", ["Ann nil"], NotAllowed, "no nil"),
        ("Spades", ["3 3 3 3", "7 6", "fix 1 Cy nil"], NotUnderstood, "Cy's own tricks"),
        ("Spades", ["3 3 3 3", "7 6", "fix 1 Cy took 2"], NotUnderstood, "given together"),
        ("Spades", ["3 3 3 3", "7 6", "fix 1 Cy 20"], NotUnderstood, "worked out here"),
    ],
)
def test_what_is_refused(rules, lines, kind, words):
    game = game_of(*lines[:-1], players=FOUR, rules=rules)
    with pytest.raises(kind, match=words):
        continued(game, lines[-1])


def test_a_nil_that_is_put_in_later_leaves_the_partner_the_rest():
    game = game_of("4 3 3 3", "5 8", "fix 1 Cy nil, took 1", players=FOUR, rules="Spades")
    assert game.totals["Ann & Cy"] == -59


def test_a_replaced_partner_keeps_the_bid():
    game = game_of("4 3 nil 3", "replace Cy with Eve", players=FOUR, rules="Spades")
    assert game.asking.names == ("Ann", "Bob & Dee", "Eve")


@pytest.mark.parametrize(
    ("rules", "lines", "words"),
    [
        ("Oh Hell", ["3 3 3 2"], "That is 11 of 10: 1 over."),
        ("Oh Hell", ["Ann 3 Bob 3 Cy 3"], "Dee can't bid 1."),
        ("Oh Hell", ["3 3 3 2", "Ann 3 Bob 3 Cy 3"], 'type "Dee took 1"'),
        ("Oh Hell", ["3 3 3 2", "3 3 3 1"], "Dee bid 2 and took 1: 1. Now on 1."),
        ("Oh Hell", ["3 3 3 2", "3 3 3 1", "fix 1 Dee took 2"], "That makes 11 tricks"),
        (
            "Spades",
            ["1 1 1 1", "9 4", "add Ann 310", "1 2 1 3", "5 8"],
            "Ann and Cy bid 5 and took 8: 53, less 100 for 10 bags. Now on 290.",
        ),
    ],
)
def test_what_is_said(rules, lines, words):
    before = game_of(*lines[:-1], players=FOUR, rules=rules)
    assert words in " ".join(map(str, reply(before, continued(before, lines[-1]))))


@pytest.mark.parametrize(
    ("rules", "lines", "offers"),
    [
        ("Spades", ["cy's going nil"], ["bids Cy: 0"]),
        ("Spades", ["ann is going blind nil"], ["bids Ann: blind nil"]),
        ("Spades", ["ann says three and bob two"], ["bids Ann: 3, Bob: 2"]),
        ("Spades", ["3 3 3 3", "bob made it"], []),
        ("Spades", ["3 3 nil 3", "cy made her nil"], ["tricks Cy: 0"]),
        ("Oh Hell", ["3 3 3 2", "bob made it"], ["tricks Bob: 3"]),
        ("Oh Hell", ["3 3 3 2", "bob didn't make it"], []),
        ("Oh Hell", ["3 3 3 2", "everyone made it"], []),
        (
            "Oh Hell",
            ["3 3 3 2", "everyone made it but dee"],
            ["tricks Ann: 3, Bob: 3, Cy: 3, Dee: 1"],
        ),
        ("Oh Hell", ["3 3 3 2", "ann won two tricks"], ["tricks Ann: 2"]),
        ("Oh Hell", ["3 3 3 2", "ann bid 2 not 3"], ["fix 1 Ann bids 2"]),
        ("Oh Hell", ["3", "ann 2"], ["fix 1 bids Ann: 2"]),
        ("Oh Hell", ["3", "sorry 2"], ["undo; bids Ann: 2"]),
        ("Oh Hell", ["3 3 3 2", "3 3 3 1", "sorry 2"], []),
        ("Oh Hell", ["3", "three, one and two"], ["bids Bob: 3, Cy: 1, Dee: 2"]),
        ("Hearts", ["13 13 0 0", "join Eve", "eve starts on 40"], ["add Eve 33"]),
        ("Hearts", ["13 13 0 0", "ann starts on 40"], []),
        (
            "Wizard",
            ["0 0 0 0", "1 0 0 0", "0 0 0 0", "fix 2 bids 1 0 0 0"],
            [
                "fix 2 bids Bob: 1, Cy: 0, Dee: 0, Ann: 0",
                "fix 2 bids Ann: 1, Bob: 0, Cy: 0, Dee: 0",
            ],
        ),
    ],
)
def test_what_is_offered(rules, lines, offers):
    game = game_of(*lines[:-1], players=FOUR, rules=rules)
    with pytest.raises(Refusal) as refused:
        continued(game, lines[-1])
    advise(refused.value, lines[-1], game, {})
    assert [each.line for each in refused.value.offers] == offers


@pytest.mark.parametrize(("third", "forbidden"), [(3, 1), (4, 0), (5, None)])
def test_the_forbidden_bid_may_be_0_and_there_is_none_once_the_table_is_over(third, forbidden):
    game = game_of("3", "3", str(third), players=FOUR, rules="Oh Hell")
    assert game.asking.forbidden_bid == forbidden


def test_a_side_can_be_named_with_and():
    game = game_of("3 4 2 3", "Cy and Ann took 8, Bob and Dee 5", players=FOUR, rules="Spades")
    assert game.totals == {"Ann & Cy": 53, "Bob & Dee": -70}


@pytest.mark.parametrize("rules", ["Spades", "Oh Hell", "Wizard"])
def test_text_and_json_hold_the_bids_and_a_sheet_the_points(cli, folder, rules):
    cli("new", *FOUR.split(), "--dealer", "Dee", "--rules", rules)
    cards = folder.load().game.asking.cards
    cli("play", stdin=f"1 0 0 1\n{cards} 0 0 0\nend\n")
    game = folder.load().game
    for form in "text", "json":
        assert game_in(cli("export --format", form).out) == replay(game.setup, game.log)
    sheet = game_in(cli("export --format csv").out)
    assert (sheet.totals, sheet.winners, sheet.rules.way) == (game.totals, game.winners, None)


def test_the_sheet_and_the_statistics_show_the_bids(cli):
    cli("new", *FOUR.split(), "--dealer", "Dee", "--rules", "Spades")
    cli("play", stdin="4 3 nil 3\n5 8 0\n3\n")
    assert ["Ann", "&", "Cy", "4+nil/5+0", "141", "-d", "141"] in cli("sheet").rows
    assert ["Bob", "&", "Dee", "3+3/8", "62d", "3/?", "62"] in cli("sheet").rows
    cli("fix 1 Dee bids 6")
    cli("end")
    assert [each["bid_rate"] for each in cli("stats --json --playing Spades").json] == [1, 0]
