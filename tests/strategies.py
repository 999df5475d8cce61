"""Games for property tests: some dealt from a real deck, and some with every mishap."""

from contextlib import suppress

from hypothesis import given, settings
from hypothesis import strategies as st

from scorekeeper.game.names import Person, members, people_in
from scorekeeper.game.refusals import Refusal
from scorekeeper.game.rules.choosing import Options, set_up
from scorekeeper.game.rules.declared import TIEBREAKS
from scorekeeper.game.table.replay import replay
from scorekeeper.game.variants.red_dog.cards import DECK
from scorekeeper.game.variants.red_dog.scorings import SCORINGS
from scorekeeper.notation.rule_words import read_rules
from tests.playing import continued

AWKWARD_NAMES = [
    *["Ann", "Anna", "Mary", "Mary Ann", "Zoë", "O'Neil", "李雷", "JD", "Miss", "[/]", "@jo"],
    *["<b>", "Date", "Dealer", "Players", "Total", "Round", "7", "end", "a;b", '"Q"', "Round 2"],
    *["Can", "Will", "No", "Pass", "Andy", "Dad & Tom", "A、B", "True", "May 5", "1/2", "Note"],
    *["Ivy & Kit", "Winner", "Only"],
]


@st.composite
def setups(draw, *, refereed=None):
    """Red Dog, or another game won in either direction."""
    players = draw(st.lists(st.sampled_from(AWKWARD_NAMES), min_size=2, max_size=8, unique=True))
    finish = {draw(st.sampled_from(["rounds", "to"])): draw(st.integers(1, 5))}
    if draw(st.booleans()) if refereed is None else refereed:
        options = Options.of(scoring=draw(st.sampled_from([*SCORINGS.values()])), **finish)
    elif draw(st.integers(0, 3)) == 0:
        ways = ["exact bids, cards 2-1-3", "contract bids, cards 2", "contract bids, team bids"]
        options = read_rules(f"playing Whist, {draw(st.sampled_from(ways))}") | Options.of(**finish)
    else:
        finish = draw(st.sampled_from([finish, finish, {}]))
        finish = draw(st.sampled_from([finish, finish, {"out_at": draw(st.integers(1, 30))}]))
        switches = {
            name: draw(st.booleans()) for name in ("lowest_wins", "one_scorer", "as_you_go")
        }
        options = Options.of(playing="Gin Rummy", **switches, **finish)
        options |= Options.of(missed_rounds_average=draw(st.sampled_from([None, True, False])))
    options |= Options.of(tiebreak=draw(st.sampled_from([*TIEBREAKS.values()])))
    return set_up(tuple(players), Person(draw(st.sampled_from(players))), options.rules)


def shuffles():
    return st.randoms(use_true_random=True)


def dealt_turn(random, hand_size, deck):
    """A turn as a player would enter it, worked out without the scorekeeper's help."""
    target, *hand = (deck.pop(random.randrange(len(deck))) for _ in range(hand_size + 1))
    higher = [card for card in hand if card.suit == target.suit and card.rank > target.rank]
    return f"{target.code} {higher[0].code if higher else 'miss'}"


def dealt_game(setup, random):
    game, deck = replay(setup), []
    while not game.over:
        deck = deck if game.in_progress.turns else list(DECK)
        game = continued(game, dealt_turn(random, setup.rules.cards, deck))
    return game


def dealt_games():
    return st.builds(dealt_game, setups(refereed=True), shuffles())


def _red_dog_points(game, random):
    """Lines for one turn, and for a whole round."""
    turn = random.choice(["hit", "miss", "hit=2", dealt_turn(random, 9, list(DECK))])
    scorers = [each + random.choice(["", "", "=2"]) for each in game.names if random.random() < 0.4]
    return turn, f"+{', '.join(scorers)}," if scorers else "+0"


def _plain_points(game, random):
    figures = random.choices([0, 0, 1, 1, 2, -1, -3, 26], k=len(game.seating.playing) or 1)
    row = " ".join(map(str, figures))
    named = f"{random.choice(game.names)}: {figures[0]}"
    return str(figures[0]), random.choice([row, f"{row} anyway", f"totals {row}", named])


def _bids_and_tricks(game, random):
    """Lines for one answer, and for several."""
    figures = random.choices(["0", "0", "1", "1", "2", "nil", "blind nil"], k=12)
    people = [person.name for person in people_in(game.names)]
    word, insisting = random.choice(["bids", "tricks"]), random.choice(["", " anyway"])
    row = " ".join(figures[: len(game.asking.names) or 2]).replace("blind ", "")
    named = f"{word} {random.choice(people)}: {figures[0]}"
    return random.choice(["0", "1"]) + insisting, random.choice([f"{word} {row} anyway", named])


PLAY = {"cards": _red_dog_points, "figures": _plain_points, "bids": _bids_and_tricks}


def any_rule(random):
    count = random.randint(1, 6)
    rules = [f"{count} rounds", f"to {count}", f"{count} more rounds", f"{count} cards"]
    rules += [*SCORINGS, *(f"tiebreak {each}" for each in TIEBREAKS), "lowest wins", "highest wins"]
    rules += [f"out at {5 * count}", "one scorer", "everyone scores", "as you go", "by rounds"]
    rules += ["missed rounds average", "missed rounds free", "skunks", f"box bonus {count}"]
    rules += ["no hook", "miss -1", "team bids", "each bids", "cards 1-3", f"lose at -{count}"]
    rules += ["exact bids", "contract bids", "no bids"]
    return random.choice([*rules, f"hands total {count}"])


def any_entry(game, random):
    name, other = random.choices(game.names, k=2)
    number, seated = random.randint(1, len(game.rounds) + 1), game.seating.seated
    turn, whole = PLAY[game.variant.language](game, random)
    return random.choice(
        [
            *[turn, f"{game.next_player}: {turn}", whole] * 5,
            *[f"fix {number} {name}: {turn}", f"fix {number} {whole}"] * 2,
            *["undo", random.choice(["undo", "undo 2"]), f"{name}: {turn} anyway"],
            *[f"join {random.choice(AWKWARD_NAMES)}", f"join {name} after {other}"],
            *[f"{word} {name}" for word in ("leave", "sitout", "back", "back", "dealer")],
            f"dealer {members(name)[-1]}",
            *["next"] * (4 if game.variant.adds_calls else 1),
            f"add {name} {random.choice([-2, 1, 3, 20])}",
            f"fix {number - 1} add {name} {random.choice([-2, 0, 3, 20])}",
            *[f"rules {any_rule(random)}"] * 2,
            f"seats {', '.join(random.sample(seated, len(seated)))}",
            random.choice([f"replace {name} with {random.choice(AWKWARD_NAMES)}", "note so far."]),
            random.choice(["misdeal", "misdeal", "redo", "redo", "redo 2", "end"]),
            random.choice([*["redo"] * 4, f"winner {name},", f"winner {name}, {other}"]),
        ]
    )


def evening(setup, random, attempts):
    """The game after each entry that was accepted, starting from before the first."""
    games = [replay(setup)]
    for _ in range(attempts):
        with suppress(Refusal):
            games.append(continued(games[-1], any_entry(games[-1], random)))
    return games


def evenings(**kind):
    return st.builds(evening, setups(**kind), shuffles(), st.integers(0, 80))


def eventful_games(**kind):
    return evenings(**kind).map(lambda games: games[-1])


def holds_for_most(share, strategy, check, examples=60):
    """Run a property, and fail if it returns true for less than this share of its inputs.

    A check that passes whenever its input is refused would otherwise test nothing.
    """
    outcomes = []

    @settings(max_examples=max(settings().max_examples, examples))
    @given(strategy)
    def run(example):
        outcomes.append(bool(check(example)))

    run()
    assert sum(outcomes) >= share * len(outcomes), f"{sum(outcomes)} of {len(outcomes)} got through"
