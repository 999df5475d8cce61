"""A hash of a game that is the same in every release."""

import json
from datetime import date
from hashlib import sha256

from scorekeeper.game.rules.declared import RULES
from scorekeeper.game.table.log import Entry
from scorekeeper.game.table.replay import Game
from scorekeeper.game.variants.red_dog.variant import NAME
from scorekeeper.storage.format import Document, dump_entry, dump_rules

_OLDEST = ("playing", "rounds", "to", "lowest_wins", "scoring", "tiebreak", "cards")
# A game's name has come to bring these, and a file that was imported before must still be known.
_LATER_DEFAULTS = (
    *("missed_rounds_average", "named_winner", "game_bonus", "box_bonus", "skunks"),
    *("deck_of_60", "moon"),
)


def fingerprint(game: Game, day: date | None) -> str:
    """Return a hash of a game's setup, entries and date, which does not depend on the file that the
    game came from.

    Stored games hold these hashes, so a game's hash must never change from one release to the next.
    """
    players, dealer, rules, _ = game.setup
    setup: list[object] = [players, dealer, rules.rounds, rules.to]
    setup += [rules.scoring.name, rules.tiebreak.name, rules.cards]
    if rules.playing != NAME:
        setup += [rules.playing, rules.lowest_wins]
    newer = _rules_newer_than_format_2(dump_rules(rules.values))
    if game.missed_rounds:
        newer["missed_rounds_average"] = True
    if newer:
        setup.append(newer)
    return digest_of([setup, [_entry_for_fingerprint(entry) for entry in game.in_force], str(day)])


def _rules_newer_than_format_2(rules: Document) -> Document:
    """Return those of the stored rules that format 2 did not have, and that bear on the play."""
    return {
        name: value
        for name, value in rules.items()
        if name not in (*_OLDEST, *_LATER_DEFAULTS)
        and RULES[name].load(value) != RULES[name].default
    }


def _entry_for_fingerprint(entry: Entry) -> Document:
    """Return an entry as the oldest format that had it would store it, so that a game's
    fingerprint is the same in every release.
    """
    doc = {key: each for key, each in dump_entry(entry).items() if not key.startswith("format_")}
    doc.pop("member", None)  # "dealer Cy" once meant only her team.
    doc.pop("card_run", None)  # A latecomer once left it alone.
    if changes := doc.get("changes"):
        doc["changes"] = {
            name: changes[name] for name in _OLDEST if name in changes
        } | _rules_newer_than_format_2(changes)
    if list(doc.get("changes", ())) == ["tiebreak"] and "more" not in doc:
        return {"entry": "tiebreak", "setting": doc["changes"]["tiebreak"]}
    return {"after": None} | doc if doc["entry"] == "join" else doc


def digest_of(value: object) -> str:
    return sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()
