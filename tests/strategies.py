"""Games for property tests: some dealt from a real deck, and some with every mishap."""

from contextlib import suppress

from hypothesis import strategies as st

from scorekeeper.game.reddog.cards import DECK
from scorekeeper.game.refusals import Refusal
from scorekeeper.game.table.replay import replay
from scorekeeper.game.table.rules import Options, Scoring, Tiebreak, agree
from tests.playing import continued

AWKWARD_NAMES = [
    *["Ann", "Anna", "Mary", "Mary Ann", "Zoë", "O'Neil", "李雷", "JD", "Miss", "[/]", "@jo"],
    *["<b>", "Date", "Dealer", "Players", "Total", "Round", "7", "end", "a;b", '"Q"', "Round 2"],
]


@st.composite
def setups(draw):
    players = draw(st.lists(st.sampled_from(AWKWARD_NAMES), min_size=2, max_size=8, unique=True))
    options = Options(
        scoring=draw(st.sampled_from(Scoring)),
        tiebreak=draw(st.sampled_from(Tiebreak)),
        **{draw(st.sampled_from(["rounds", "to"])): draw(st.integers(1, 5))},
    )
    return agree(tuple(players), draw(st.sampled_from(players)), options)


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
        game = continued(game, dealt_turn(random, setup.cards, deck))
    return game


def dealt_games():
    return st.builds(dealt_game, setups(), shuffles())


def any_entry(game, random):
    name, other = random.choices(game.names, k=2)
    number = random.randint(1, len(game.rounds) + 1)
    turn = random.choice(["hit", "miss", "hit=2", dealt_turn(random, 9, list(DECK))])
    scorers = [each + random.choice(["", "", "=2"]) for each in game.names if random.random() < 0.4]
    scored = f"+{', '.join(scorers)}," if scorers else "+0"
    return random.choice(
        [
            *[turn, f"{game.next_player}: {turn}", scored] * 4,
            *[f"fix {number} {name}: {turn}", f"fix {number} {scored}", "undo"] * 2,
            f"join {random.choice(AWKWARD_NAMES)}",
            f"join {name} after {other}",
            f"leave {name}",
            f"dealer {name}",
            f"tiebreak {random.choice(list(Tiebreak))}",
            random.choice(["misdeal", "redo", "redo", "end"]),
        ]
    )


def evening(setup, random, attempts):
    """The game after each entry that was accepted, starting from before the first."""
    games = [replay(setup)]
    for _ in range(attempts):
        with suppress(Refusal):
            games.append(continued(games[-1], any_entry(games[-1], random)))
    return games


def evenings():
    return st.builds(evening, setups(), shuffles(), st.integers(0, 80))


def eventful_games():
    return evenings().map(lambda games: games[-1])
