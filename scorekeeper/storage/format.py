"""The layout of a game file. Files of every released version must open for ever."""

from collections.abc import Mapping
from datetime import date
from typing import Any, NamedTuple

from scorekeeper.game.reddog.cards import DECK
from scorekeeper.game.table.log import (
    Dealt,
    Entry,
    Fixed,
    Joined,
    Left,
    Misdealt,
    Played,
    Restated,
    Scored,
    Signal,
    TiebreakSet,
    Turn,
)
from scorekeeper.game.table.replay import Game, replay
from scorekeeper.game.table.rules import FEWEST_PLAYERS, Scoring, Setup, Tiebreak, largest_hand
from scorekeeper.storage.atomic import Tables

VERSION = 1

Document = dict[str, Any]

_CARDS = {None: None} | {card.code: card for card in DECK}


class NewerFormat(Exception):
    """The file was written by a later release."""


class Contents(NamedTuple):
    game: Game
    day: date
    source: str | None = None  # the fingerprint of the file it was imported from


def dump(contents: Contents) -> Tables:
    game, day, source = contents
    header = {"format": VERSION, "date": day.isoformat(), "source": source, **game.setup._asdict()}
    log = {str(number): dump_entry(entry) for number, entry in enumerate(game.log, 1)}
    return {"game": {"1": header}, "log": log}


def load(tables: Tables) -> Contents:
    """Checks the shape but not the play. A wrong shape raises one of DAMAGE."""
    header = tables["game"]["1"]
    if _count(header["format"]) > VERSION:
        raise NewerFormat
    setup, log = _load_setup(header), tables["log"]
    entries = [_load_entry(log[str(number)]) for number in range(1, len(log) + 1)]
    return Contents(replay(setup, entries), date.fromisoformat(header["date"]), header["source"])


DAMAGE = (AttributeError, LookupError, RecursionError, TypeError, ValueError)


def dump_entry(entry: Entry) -> Document:
    match entry:
        case Played(number, player, turn):
            return {"entry": "turn", "round": number, "player": player, **_dump_turn(turn)}
        case Scored(number, points):
            return {"entry": "scored", "round": number, "points": dict(points)}
        case Fixed(number, player, turn):
            return {"entry": "fix", "round": number, "player": player, **_dump_turn(turn)}
        case Restated(number, points):
            return {"entry": "fix round", "round": number, "points": dict(points)}
        case Joined(number, player, after):
            return {"entry": "join", "round": number, "player": player, "after": after}
        case Left(number, player):
            return {"entry": "leave", "round": number, "player": player}
        case Dealt(number, player):
            return {"entry": "dealer", "round": number, "player": player}
        case Misdealt(number):
            return {"entry": "misdeal", "round": number}
        case TiebreakSet(setting):
            return {"entry": "tiebreak", "setting": setting.value}
        case Signal():
            return {"entry": entry.value}


def _load_entry(doc: Document) -> Entry:
    match doc["entry"]:
        case "turn":
            return Played(_count(doc["round"]), _name(doc["player"]), _load_turn(doc))
        case "scored":
            return Scored(_count(doc["round"]), _load_points(doc["points"]))
        case "fix":
            return Fixed(_count(doc["round"]), _name(doc["player"]), _load_turn(doc))
        case "fix round":
            return Restated(_count(doc["round"]), _load_points(doc["points"]))
        case "join":
            after = doc["after"] and _name(doc["after"])
            return Joined(_count(doc["round"]), _name(doc["player"]), after)
        case "leave":
            return Left(_count(doc["round"]), _name(doc["player"]))
        case "dealer":
            return Dealt(_count(doc["round"]), _name(doc["player"]))
        case "misdeal":
            return Misdealt(_count(doc["round"]))
        case "tiebreak":
            return TiebreakSet(Tiebreak(doc["setting"]))
        case word:
            return Signal(word)


def _dump_turn(turn: Turn) -> Document:
    hit, target, card, worth = turn
    known = {"target": target and target.code, "card": card and card.code, "worth": worth}
    return {"hit": hit} | {key: value for key, value in known.items() if value}


def _load_turn(doc: Document) -> Turn:
    hit, worth = doc["hit"], doc.get("worth")
    if type(hit) is not bool:
        raise TypeError(hit)
    return Turn(hit, _CARDS[doc.get("target")], _CARDS[doc.get("card")], worth and _count(worth))


def _load_points(points: Mapping[str, Any]) -> dict[str, int]:
    return {player: (0, 1, 2).index(won) for player, won in points.items()}


def _load_setup(header: Document) -> Setup:
    rounds, to = header["rounds"], header["to"]
    setup = Setup(
        players=tuple(map(_name, list.copy(header["players"]))),
        dealer=header["dealer"],
        rounds=None if rounds is None else _count(rounds),
        to=None if to is None else _count(to),
        scoring=Scoring(header["scoring"]),
        tiebreak=Tiebreak(header["tiebreak"]),
        cards=_count(header["cards"]),
    )
    if (
        not FEWEST_PLAYERS <= len(set(setup.players)) == len(setup.players)
        or setup.dealer not in setup.players
        or (rounds is None) == (to is None)
        or setup.cards > largest_hand(len(setup.players))
    ):
        raise ValueError(setup)
    return setup


def _count(value: object) -> int:
    if type(value) is not int or value < 1:
        raise ValueError(value)
    return value


def _name(value: object) -> str:
    if type(value) is not str or not value:
        raise ValueError(value)
    return value
