"""How files of older formats become today's as they are read, and the fingerprint of an import."""

import json
from datetime import date, timedelta
from hashlib import sha256

from scorekeeper.game.names import name_key
from scorekeeper.game.rules.declared import RULES
from scorekeeper.game.table.log import Entry
from scorekeeper.game.table.replay import Game
from scorekeeper.game.variants.red_dog.variant import NAME
from scorekeeper.storage.format import Document, dump_entry, dump_rules

DERIVED = "format-1-"  # starts an identity that was worked out, and so is no proof
_OLDEST = ("playing", "rounds", "to", "lowest_wins", "scoring", "tiebreak", "cards")

# A game's name has come to bring these, and a file that was imported before must still be known.
_LATER_DEFAULTS = (
    *("missed_rounds_average", "named_winner", "game_bonus", "box_bonus", "skunks"),
    *("deck_of_60", "moon"),
)
_BY_NAME = {("wizard", "exact bids"): {"deck_of_60": True}, ("hearts", None): {"moon": True}}


def upgrade(header: Document, log: list[Document], game_id: str) -> tuple[Document, list[Document]]:
    """Return a stored header and log in today's format, whichever they were written in."""
    if header["format"] == 1:
        header, log = _upgrade_format_1(header, log, game_id)
    if header["format"] < 3:
        log = _upgrade_format_2(log)
    if header["format"] < 5:
        header = _dated_by_its_night(header)
    if header["format"] < 6:
        header, log = _with_rules_of_its_name(header, log)
    return header, log


def _with_rules_of_its_name(
    header: Document, log: list[Document]
) -> tuple[Document, list[Document]]:
    """Return a header and log with the rules that went by the card game's name before format 6."""
    way = header.get("way")
    header, docs = header | _BY_NAME.get((name_key(header["playing"]), way), {}), []
    for doc in log:
        if changes := doc.get("changes"):
            way = changes.get("way", way)
            brought = _BY_NAME.get((name_key(changes.get("playing", "")), way), {})
            doc = doc | {"changes": changes | brought}
        docs.append(doc)
    return header, docs


def _dated_by_its_night(header: Document) -> Document:
    """Return a header with the date of the game's night. Before format 5 it had the calendar's."""
    if (header.get("began") or "06:00") >= "06:00":
        return header
    return header | {"date": str(date.fromisoformat(header["date"]) - timedelta(1))}


def _upgrade_format_2(log: list[Document]) -> list[Document]:
    """Return a format 2 log as format 3 would have it.

    In format 2, somebody who sat out and came back within one round did not get their turn. Each
    such "back" entry is marked, so that it still replays that way.
    """
    sat_out = {(doc["round"], doc["player"]) for doc in log if doc["entry"] == "sitout"}
    return [
        doc | {"format_2": True}
        if doc["entry"] == "back" and (doc["round"], doc["player"]) in sat_out
        else doc
        for doc in log
    ]


def _upgrade_format_1(
    header: Document, log: list[Document], game_id: str
) -> tuple[Document, list[Document]]:
    """Return a header and log of format 1 as format 2 would have them.

    Format 1 had no identity, so it gets one that every copy of the file will work out alike.
    """
    added = {"playing": NAME, "lowest_wins": False, "previous": None, "points_only": False}
    if not (header["rounds"] or header["to"]) or not header["cards"]:
        raise ValueError(header)
    identity = DERIVED + _digest([header, game_id])[:32]
    return header | added | {"identity": identity}, _upgrade_format_1_log(header, log)


def _upgrade_format_1_log(header: Document, log: list[Document]) -> list[Document]:
    """Return a format 1 log as format 2 would have it.

    An entry that today's rules would treat differently is marked, so that it still replays as it
    did.
    """
    known, moved_in, docs = list(header["players"]), set(), []
    for doc in log:
        match doc["entry"]:
            case "tiebreak":
                doc = {"entry": "rules", "changes": {"tiebreak": doc["setting"]}}
            case "scored" | "fix round" if not {*doc["points"].values()} <= {0, 1, 2}:
                raise ValueError(doc)
            case "join":
                doc = {key: value for key, value in doc.items() if value is not None}
                doc["format_1"] = doc["player"] in known
                known.append(doc["player"])
                moved_in.add(doc["round"])
            case "leave":
                moved_in.add(doc["round"])
            case "misdeal":
                doc = doc | {"format_1": doc["round"] in moved_in}
        docs.append(doc)
    return docs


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
    return _digest([setup, [_entry_for_fingerprint(entry) for entry in game.in_force], str(day)])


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


def _digest(value: object) -> str:
    return sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()
