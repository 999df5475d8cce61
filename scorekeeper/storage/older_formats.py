"""Format 1: how its files become format 2 as they are read, and its fingerprint of an import."""

import json
from datetime import date
from hashlib import sha256

from scorekeeper.game.reddog.variant import NAME
from scorekeeper.game.table.log import Entry
from scorekeeper.game.table.replay import Game
from scorekeeper.storage.format import Document, dump_entry

DERIVED = "format-1-"  # starts an identity that was worked out, and so is no proof


def upgraded(
    header: Document, log: list[Document], game_id: str
) -> tuple[Document, list[Document]]:
    """It had no identity, so it gets one that every copy of the file will work out alike."""
    added = {"playing": NAME, "lowest_wins": False, "previous": None, "points_only": False}
    if not (header["rounds"] or header["to"]) or not header["cards"]:
        raise ValueError(header)
    identity = DERIVED + _digest([header, game_id])[:32]
    return header | added | {"identity": identity}, _upgraded_log(header, log)


def _upgraded_log(header: Document, log: list[Document]) -> list[Document]:
    """Two rulings have changed since. An entry that one could touch is marked to keep the old."""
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
    """The same for the same game, however its file was spelled.

    Stored games hold these, so a game that format 1 could hold must keep the one it had then.
    """
    players, dealer, rules = game.setup
    setup: list[object] = [players, dealer, rules.rounds, rules.to]
    setup += [rules.scoring.name, rules.tiebreak.name, rules.cards]
    setup += [] if rules.playing == NAME else [rules.playing, rules.lowest_wins]
    return _digest([setup, [_as_it_was(entry) for entry in game.in_force], str(day)])


def _as_it_was(entry: Entry) -> Document:
    doc = dump_entry(entry)
    doc.pop("format_1", None)
    if list(doc.get("changes", ())) == ["tiebreak"]:
        return {"entry": "tiebreak", "setting": doc["changes"]["tiebreak"]}
    return {"after": None} | doc if doc["entry"] == "join" else doc


def _digest(value: object) -> str:
    return sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()
