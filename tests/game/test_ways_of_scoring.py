"""The general rules of the table, alone and together."""

from itertools import count

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scorekeeper.game.objections import Objection
from scorekeeper.game.refusals import NotAllowed, NotUnderstood
from scorekeeper.notation.usual_games import USUAL_RULES
from scorekeeper.report import scoresheet
from scorekeeper.report.examples import examples
from scorekeeper.report.replies import reply
from tests.playing import continued, game_of, setup_of
from tests.strategies import shuffles

KNOCK = "playing Knock, out at 50"
TWELVE = "A B C D E F G H I J K L"


def as_a_sum(figure, random, as_you_go):
    """The figure, or a sum that comes to it. As you go, a dash is a count."""
    some = random.randint(10, 40)
    sums = [f"{figure}", f"{figure}x1"]
    if not as_you_go:
        sums += [f"{figure + some}-{some}", f"{figure + 2 * some} - 2*{some}"]
    return random.choice(sums)


class Pencil:
    """The rulings, kept forwards on a pad, with none of the scorekeeper's code."""

    def __init__(self, names, finish, limit, lowest):
        self.totals, self.out, self.named = dict.fromkeys(names, 0), {}, []
        self.finish, self.limit, self.sign = finish, limit, 1 if lowest else -1

    @property
    def still_in(self):
        return [name for name in self.totals if name not in self.out]

    @property
    def reached(self):
        return self.finish == "to" and max(self.totals.values()) >= self.limit

    def close(self, number):
        """Whether the game is over."""
        if self.finish == "out at":
            self.out |= {name: number for name in self.still_in if self.totals[name] >= self.limit}
        return (
            self.reached
            or len(self.still_in) < 2
            or (self.finish == "rounds" and number == self.limit)
        )

    def charge(self, figures):
        """Write a round down. Whoever missed it gets its mean, rounded up."""
        for name in self.totals:
            self.totals[name] += figures.get(name, -(-sum(figures.values()) // len(figures)))

    def bonuses(self, hands, game_bonus, box_bonus):
        """`hands` are who won each."""
        winner = max(self.totals, key=self.totals.get)
        bonuses = {name: box_bonus * hands.count(name) for name in self.totals}
        bonuses[winner] += game_bonus * (2 if set(hands) == {winner} else 1)
        return bonuses

    @property
    def places(self):
        key = {
            name: (-self.out.get(name, 999), self.sign * total)
            for name, total in self.totals.items()
        }
        key |= dict.fromkeys(self.named, (-1000, 0))
        return {name: 1 + sum(other < key[name] for other in key.values()) for name in key}


@settings(max_examples=max(settings().max_examples, 200))
@given(
    st.sampled_from(["rounds", "to", "out at"]),
    st.booleans(),
    st.booleans(),
    st.booleans(),
    shuffles(),
)
def test_any_combination_ends_as_a_pencil_would_have_it(finish, lowest, one, as_you_go, random):
    names, lowest = TWELVE.split()[: random.randint(2, 12)], lowest or finish == "out at"
    limit = random.randint(1, 5) * (1 if finish == "rounds" else 6)
    switches = {"lowest wins": lowest, "one scorer": one, "as you go": as_you_go}
    words = [f"playing X, {finish} {limit}, tiebreak none"]
    words += [rule for rule, is_on in switches.items() if is_on]
    game, pad = (
        game_of(players=" ".join(names), rules=", ".join(words)),
        Pencil(names, finish, limit, lowest),
    )
    for number in count(1):
        callers = (
            random.choices(pad.still_in, k=3)
            if as_you_go
            else random.sample(pad.still_in, len(pad.still_in))
        )
        for at, name in enumerate(callers[:1] if one else callers):
            bonus = at == 1 and random.random() < 0.3
            for word in ["add ", ""] if bonus else [""]:
                if not (as_you_go and pad.reached):
                    figure = random.choice([-1, 1, 2, 5, 9])
                    if word and random.random() < 0.5:  # The bonus is mistyped, and corrected.
                        game = continued(
                            game, f"add {name} 52", f"fix {number} add {name} {figure}"
                        )
                    else:
                        game = continued(
                            game, f"{word}{name} {as_a_sum(figure, random, as_you_go)}"
                        )
                    pad.totals[name] += figure
        if as_you_go and not (one or pad.reached):
            game = continued(game, "next")
        over = pad.close(number)
        assert (game.over, game.totals) == (over, pad.totals)
        assert {name: place for place, name, _ in game.standings} == pad.places
        if over or random.random() < 0.1:
            break
    pad.named = random.sample(names, random.randint(1, 2))
    game = continued(game, f"winner {' '.join(pad.named)}")
    assert (game.status, game.totals) == ("finished", pad.totals)
    assert {name: place for place, name, _ in game.standings} == pad.places


@given(shuffles())
def test_missed_rounds_cost_what_a_pencil_would_charge(random):
    pad, joins_in = Pencil("ABCD", "rounds", 6, lowest=True), random.randint(1, 6)
    game = game_of(players="A B C", rules="playing X, 6 rounds, lowest wins, missed rounds average")
    for number in range(1, 7):
        playing = [*"ABCD"[: 3 + (number >= joins_in)]]
        game = continued(game, "join D") if number == joins_in else game
        if away := random.choice(["", "", "A", "B"]):
            playing.remove(away)
            game = continued(game, f"sitout {away}")
        figures = {name: random.randint(-5, 20) for name in playing}
        game = continued(game, ", ".join(f"{name}: {won}" for name, won in figures.items()))
        if random.random() < 0.4:  # Even somebody who sat out may have played after all.
            name = random.choice([*playing, away or "C"])
            figures[name] = random.randint(0, 20)
            game = continued(game, f"fix {number} {name} {figures[name]}")
        game = continued(game, f"back {away}") if away and number < 6 else game
        pad.charge(figures)
    assert game.totals == pad.totals
    assert {name: place for place, name, _ in game.standings} == pad.places


@given(shuffles())
def test_bonuses_and_skunks_are_settled_as_a_pencil_would(random):
    pad, hands = Pencil("AB", "to", 100, lowest=False), []
    game = game_of(players="A B", rules="Gin, skunks")
    while not pad.reached:
        hands.append(random.choice("AAB"))
        pad.totals[hands[-1]] += (figure := random.choice([10, 30, 39, 40, 69, 70]))
        assert not game.settlement.bonuses
        game = continued(game, f"{hands[-1]} {figure}")
    loser = min(pad.totals, key=pad.totals.get)
    assert game.totals == pad.totals
    assert {name: game.settlement.bonus(name) for name in "AB"} == pad.bonuses(hands, 100, 25)
    skunks = (pad.totals[loser] < 70) + (pad.totals[loser] < 40)
    assert game.settlement.skunks.get(loser, 0) == skunks


def test_the_sheet_marks_pegs_that_came_too_late_and_added_points_that_were_corrected():
    lines = "a 1", "next", "a 2", "b 3", "a 4", "b 1", "add b 1", "fix 2 add b 2", "fix 1 a 4"
    game = game_of(*lines, players="A B", rules="Crib, to 10")
    sheet, added = scoresheet.rounds(game), scoresheet.added_cells(game)
    assert (sheet[1].cells["B"].figure, added) == ("3(+1)", {"B": "+2*"})
    assert "( ) uncounted" in scoresheet.legend(game, sheet, "d")


@pytest.mark.parametrize("name", USUAL_RULES)
def test_each_usual_game_can_be_played_by_its_own_examples(name):
    game = game_of(rules=name.lower())
    assert game.rules.playing == name
    assert all(continued(game, line).revision == 1 for line in examples(game))


@pytest.mark.parametrize(
    ("rules", "entering"),
    [
        ("", "cards"),
        ("Hearts", "round"),
        ("Gin", "scorer"),
        ("Crib", "pegs"),
        ("Crib, one scorer", "scorer"),
    ],
)
def test_how_points_are_entered(rules, entering):
    assert setup_of(rules=rules).rules.variant.pad == entering


def test_other_words_override_a_name_wherever_they_stand():
    rules = setup_of(rules="to 50 Hearts, hands total any").rules
    assert (rules.to, rules.lowest_wins, rules.variant.round_total) == (50, True, None)
    assert game_of("rules Hearts", rules="Gin").rules == setup_of(rules="Hearts").rules


@pytest.mark.parametrize(
    "rules",
    [f"{KNOCK}, to 9", f"highest wins, {KNOCK}", "playing X, out at 0", "one scorer", "out at 5"],
)
def test_rules_that_cannot_be(rules):
    with pytest.raises(NotUnderstood):
        setup_of(rules=rules)


@pytest.mark.parametrize(
    ("rules", "lines", "totals", "round_now"),
    [
        ("Gin", ["a 25", "b 3 c 4 anyway", "fix 1 b 20+5"], [0, 28, 4], 3),
        ("Hearts", ["+a 13 c 20+-7", "1+2 3 20"], [16, 3, 33], 3),
        ("Crib", ["a 2", "+a 3", "1 1 1"], [6, 1, 1], 1),
        ("Crib", ["a 2", "next", "fix 1 b 4", "b 1", "fix 2 c 3"], [2, 5, 3], 2),
        ("Crib", ["a 2", "add b 5", "misdeal"], [0, 5, 0], 1),
        ("Crib", ["a 2", "b 1", "end"], [2, 1, 0], None),
        ("Crib, to 9", ["b 9 a 9"], [0, 9, 0], None),
        ("Crib, to 9", ["a 1", "next", "a 5", "b 9", "fix 1 a 4"], [9, 0, 0], None),
        ("Crib, to 9", ["a 5", "b 3", "add a 4"], [9, 3, 0], None),
        ("Crib, to 9", ["a 9", "fix 1 add a -2"], [7, 0, 0], 1),
        ("Crib", ["a 9", "a -2", "b 4", "to 9"], [9, 0, 0], None),
        ("Crib", ["1 1 1", "by rounds", "2 2 2", "as you go", "a 1"], [4, 3, 3], 3),
        ("Rummy, to 9", ["add a 9"], [9, 0, 0], 1),
        (KNOCK, ["50 1 2", "3 50", "2 more rounds", "1 1 1"], [51, 5, 53], 4),
        (KNOCK, ["sitout a", "50 1", "4 4"], [30, 50, 5], 3),
    ],
)
def test_each_way_of_scoring_gives_the_right_totals_and_round(rules, lines, totals, round_now):
    game = game_of(*lines, rules=rules)
    assert (list(game.totals.values()), game.in_progress and game.in_progress.number) == (
        totals,
        round_now,
    )


def test_the_last_ones_out_together_share_or_play_it_off():
    game = game_of("60 0 0", "70 70", rules=KNOCK)
    assert [row.place for row in game.standings] == [1, 1, 3]
    assert continued(game, "tiebreak leaders", "5 1").winners == ("Cy",)


def test_the_deal_passes_over_somebody_who_is_out():
    assert game_of("50 0 0", rules=KNOCK).in_progress.dealer == "Bob"


def test_a_replacement_keeps_added_and_called_points():
    game = game_of("add a 7", "a 2", "add a 25", "replace Ann with Zed", rules="Crib")
    assert game.totals == {"Zed": 34, "Bob": 0, "Cy": 0}


@pytest.mark.parametrize(
    ("rules", "lines", "kind", "words"),
    [
        ("Gin", ["25"], NotUnderstood, "Whose 25"),
        ("Crib", ["2"], NotUnderstood, "Whose 2"),
        ("Crib", ["a 99999", "a 1"], NotAllowed, "game is over"),
        ("Crib, no finish", ["a 99999", "a 1"], NotUnderstood, "99,999"),
        ("Hearts", ["next"], NotAllowed, "closes by itself"),
        ("", ["add a 1"], NotAllowed, "only from turns"),
        (KNOCK, ["50 0 0", "a 1"], NotAllowed, "knocked out"),
        (KNOCK, ["50 0 0", "back a"], NotAllowed, "went out in round 1"),
        (KNOCK, ["highest wins"], NotUnderstood, "lowest total is best"),
    ],
)
def test_a_line_that_does_not_suit_the_way_of_scoring_is_refused(rules, lines, kind, words):
    game = game_of(*lines[:-1], rules=rules)
    with pytest.raises(kind, match=words):
        continued(game, lines[-1])


def test_twelve_seats_but_not_for_red_dog():
    game = game_of(players=TWELVE, rules="Golf")
    for line, words in ("join M", "full at 12"), ("rules Red Dog", "2 to 8"):
        with pytest.raises((NotAllowed, NotUnderstood), match=words):
            continued(game, line)


def said(rules, *lines):
    before = game_of(*lines[:-1], rules=rules)
    return " ".join(map(str, reply(before, continued(before, lines[-1]))))


@pytest.mark.parametrize(
    ("total", "row", "warned"),
    [
        (26, "13 13 0", False),
        (26, "26 26 0", False),
        (26, "26 0 0", True),
        (26, "13 12 0", True),
        (26, "0 0 0", True),
        (0, "1 -1 0", False),
        (0, "1 0 0", True),
    ],
)
def test_a_round_that_does_not_add_up_is_pointed_out(total, row, warned):
    assert ("Warning" in said(f"Hearts, hands total {total}", f"{row} anyway")) == warned


@pytest.mark.parametrize(
    ("lines", "offer"),
    [
        (["20 6 0", "join Dee"], "add Dee 20"),
        (["sitout c", "20 6", "back c"], "add Cy 20"),
        (["20 6 0", "sitout c", "84 20 anyway"], "add Cy 104"),
    ],
)
def test_what_is_offered(lines, offer):
    assert f'type "{offer}"' in said("Hearts, missed rounds free", *lines)


@pytest.mark.parametrize("line", ["Ann 4 Bob 19", "4 19", "+ann 4 bob 19", "totals 4 19"])
def test_one_scorer_means_one(line):
    with pytest.raises(Objection, match="only one can score"):
        game_of(line, players="Ann Bob", rules="Gin")
    assert game_of(f"{line} anyway", players="Ann Bob", rules="Gin").totals == {"Ann": 4, "Bob": 19}
