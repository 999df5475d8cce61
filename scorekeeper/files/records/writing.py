"""Writing a game as a record."""

from scorekeeper.game.phrases import counted
from scorekeeper.game.rules.choosing import is_red_dog
from scorekeeper.game.rules.declared import RULES
from scorekeeper.game.scoring import POINTS
from scorekeeper.game.table.log import RoundEntry
from scorekeeper.game.table.replay import Game
from scorekeeper.notation.lines import write_entry
from scorekeeper.notation.players import write_new_name
from scorekeeper.notation.rule_words import write_rule_values
from scorekeeper.storage.format import Label

_WITH_A_HEADING = ("playing", "rounds", "to", "lowest_wins", "scoring", "tiebreak", "cards")


def write_record(game: Game, label: Label) -> str:
    """Every entry in force, corrections included, so that it reads back as the very same game."""
    players, dealer, rules = game.setup
    finish = (
        counted(rules.to, "point") if rules.to else rules.rounds and counted(rules.rounds, "round")
    )
    header = {
        "players": ", ".join(map(write_new_name, players)),
        "dealer": dealer,
        "playing": not is_red_dog(rules.playing) and rules.playing,
        "finish": finish or (not rules.has_finish and "none"),
        "wins": not is_red_dog(rules.playing) and ("lowest" if rules.lowest_wins else "highest"),
        "scoring": rules.scoring is not POINTS and rules.scoring.name,
        "tiebreak": rules.tiebreak.name,
        "cards": rules.cards,
        "rules": write_rule_values(
            {
                name: value
                for name, value in rules.values.items()
                if name not in _WITH_A_HEADING and value != RULES[name].default
            }
        ),
        "date": label.day,
        "began": label.began and label.began.isoformat("minutes"),
        "identity": label.identity,
    }
    lines = [f"{heading}: {value}" for heading, value in header.items() if value]
    number = 0
    for entry in game.in_force:
        if isinstance(entry, RoundEntry) and not entry.looks_back and entry.round != number:
            number = entry.round
            lines += ["", f"round {number}"]
        lines.append(write_entry(entry, game))
    return "\n".join(lines) + "\n"
