"""Writing a game as a record."""

from collections.abc import Iterator

from scorekeeper.game.names import Person
from scorekeeper.game.phrases import counted
from scorekeeper.game.rules.choosing import is_red_dog
from scorekeeper.game.rules.declared import Setup
from scorekeeper.game.scoring import POINTS
from scorekeeper.game.table.log import RoundEntry
from scorekeeper.game.table.replay import Game, replay
from scorekeeper.notation.lines import write_entry
from scorekeeper.notation.players import write_new_name
from scorekeeper.notation.rule_words import rules_to_spell_out, write_rule_values
from scorekeeper.storage.format import Metadata

_WITH_A_HEADING = ("playing", "rounds", "to", "lowest_wins", "scoring", "tiebreak", "cards")


def write_record(game: Game, metadata: Metadata, *, with_undos: bool = False) -> str:
    """Return a game as a record that reads back as the very same game, corrections included.

    What was undone is left out, unless it is written `with_undos`.
    """
    header = _header(game.setup)
    header["date"] = str(metadata.day)
    if metadata.began:
        header["began"] = metadata.began.isoformat("minutes")
    header["identity"] = metadata.identity
    lines = [f"{heading}: {value}" for heading, value in header.items()]
    has_undos = with_undos and len(game.log) > len(game.in_force)
    return "\n".join([*lines, *(_every_entry(game) if has_undos else _by_round(game))]) + "\n"


def _by_round(game: Game) -> Iterator[str]:
    """Yield the entries in force, under a line for each round."""
    number = 0
    for entry in game.in_force:
        if isinstance(entry, RoundEntry) and not entry.looks_back and entry.round != number:
            number = entry.round
            yield from ("", f"round {number}")
        yield write_entry(entry, game)


def _every_entry(game: Game) -> Iterator[str]:
    then = replay(game.setup)
    for entry in game.log:
        yield write_entry(entry, then)
        then = then.after(entry)


def _header(setup: Setup) -> dict[str, str]:
    """Return the lines of a record's header that give the players and the rules, by heading."""
    players, dealer, rules, member = setup
    if member:
        dealer = Person(dealer, member).name
    header = {"players": ", ".join(map(write_new_name, players)), "dealer": dealer}
    if not is_red_dog(rules.playing):
        header["playing"] = rules.playing
    if rules.to:
        header["finish"] = counted(rules.to, "point")
    elif rules.rounds:
        header["finish"] = counted(rules.rounds, "round")
    elif not rules.has_finish:
        header["finish"] = "none"
    if not is_red_dog(rules.playing):
        header["wins"] = "lowest" if rules.lowest_wins else "highest"
    if rules.scoring is not POINTS:
        header["scoring"] = rules.scoring.name
    header["tiebreak"] = rules.tiebreak.name
    if rules.cards:
        header["cards"] = str(rules.cards)
    others = {
        name: value
        for name, value in rules_to_spell_out(rules).items()
        if name not in _WITH_A_HEADING
    }
    if said := write_rule_values(others):
        header["rules"] = said
    return header
