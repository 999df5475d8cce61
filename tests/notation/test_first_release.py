"""Every line that the first release accepted keeps its meaning, whatever the players are called."""

from hypothesis import given, settings
from hypothesis import strategies as st

from scorekeeper.game.entries.moves import Joined, Left
from scorekeeper.game.entries.turns import Fixed, Played, Restated, Scored
from scorekeeper.game.names import name_key, unquoted
from scorekeeper.game.variants.red_dog.turns import HIT, MISS, CardTurn
from scorekeeper.notation.card_words import read_cards
from scorekeeper.notation.lines import read_entry
from tests.playing import continued, game_of
from tests.strategies import AWKWARD_NAMES, shuffles

NEW_WORDS = [
    "Who",
    "Yes",
    "None",
    "All",
    "Everyone",
    "And",
    "But",
    "Back",
    "Rules",
    "Hit",
    "Is it?",
]
TURNS = {
    **dict.fromkeys(["hit", "match", "hit=1"], HIT),
    **dict.fromkeys(["miss", "missed", "no match", "-"], MISS),
    **dict.fromkeys(
        ["jd kd", "JD vs KD", "jack of diamonds, K♦"], CardTurn(1, *read_cards("JD KD"))
    ),
    **dict.fromkeys(["as miss", "A♠ -"], CardTurn(0, *read_cards("AS"))),
}
tables = st.lists(st.sampled_from(AWKWARD_NAMES + NEW_WORDS), min_size=4, max_size=8, unique=True)


def shortest_or_longer(name, players, random):
    """The whole name, or a start of it that fits nobody else."""
    others = [name_key(each) for each in players if each != name]
    starts = [name_key(name)[:length].strip() for length in range(1, len(name))]
    usable = [each for each in starts if not any(other.startswith(each) for other in others)]
    return random.choice(
        [name, *(each for each in usable if each.isalpha() and each not in ("and", "all"))]
    )


@settings(max_examples=max(settings().max_examples, 200))
@given(tables, st.sampled_from([*TURNS]), shuffles())
def test_its_lines_mean_the_same(names, turn, random):
    newcomer, *players = names
    game = game_of("+0", players=", ".join(players))
    due, one, other = game.next_player, *random.sample(players, 2)
    typed = {name: shortest_or_longer(name, players, random) for name in players}
    points = {name: int(name in (one, other)) for name in players}
    lines = {
        turn: Played(2, due, TURNS[turn]),
        f"{typed[due]}: {turn}": Played(2, due, TURNS[turn]),
        f"+{typed[one]}": Scored(2, points | {other: 0}),
        f"scored {typed[one]}, {typed[other]}": Scored(2, points),
        f"fix 1 {typed[one]}: {turn}": Fixed(1, one, TURNS[turn]),
        f"fix round 1 +{typed[one]}, {typed[other]}": Restated(1, points),
        f"join {newcomer}": Joined(2, unquoted(newcomer)),
        f"join {newcomer} after {typed[one]}": Joined(2, unquoted(newcomer), one),
        f"leave {typed[one]}": Left(2, one),
    }
    assert continued(game, f"dealer {typed[one]}").in_progress.dealer == one
    if one == "Mary Ann" and len({"Mary", "Ann"} & {*players}) == 2:  # That was ambiguous then too.
        del lines[f"+{typed[one]}"]
    assert {line: read_entry(line, game) for line in lines} == lines
