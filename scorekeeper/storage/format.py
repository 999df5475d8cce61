"""The layout of a game file. Files of every released version must open for ever.

Decoding checks the shape, and never the live rules: a stricter rule must not lock anyone out.
"""

from collections.abc import Callable, Mapping
from dataclasses import fields
from datetime import date
from functools import cache
from typing import Any, NamedTuple, TypeVar

from scorekeeper.game.entries.turns import Played
from scorekeeper.game.reddog.cards import DECK
from scorekeeper.game.reddog.variant import CardTurn
from scorekeeper.game.rules.choosing import EVERY_SCORING
from scorekeeper.game.rules.declared import TIEBREAKS, Rules, Setup, Turn
from scorekeeper.game.table.log import NAME_FIELDS, Entry
from scorekeeper.game.table.replay import Game
from scorekeeper.notation.forms import WRITERS
from scorekeeper.storage.atomic import Tables

VERSION = 2

Document = dict[str, Any]
T = TypeVar("T")

DAMAGE = (AttributeError, LookupError, RecursionError, TypeError, ValueError)

_KINDS = {entry.kind: entry for entry in WRITERS}
_INTRODUCING = {kind: entry.introduces for kind, entry in _KINDS.items() if entry.introduces}
_CARDS = {card.code: card for card in DECK}


class Label(NamedTuple):
    """What is kept about a game, apart from its play."""

    day: date
    identity: str  # the same in every copy of the game, on any computer
    source: str | None = None  # the fingerprint of what it was imported from
    previous: str | None = None  # the file of the game that was current when it began
    # The ids of the web requests that were saved, by the revision that each made.
    requests: Mapping[int, str] = {}
    points_only: bool = False  # imported from a sheet, which has no cards or corrections


def dump(game: Game, label: Label) -> Tables:
    players, dealer, rules = game.setup
    header = {
        "format": VERSION,
        "identity": label.identity,
        "date": label.day.isoformat(),
        "source": label.source,
        "points_only": label.points_only,
        "previous": label.previous,
        "request": label.requests.get(0),
        "players": players,
        "dealer": dealer,
        **dump_rules(rules._asdict()),
    }
    log = {
        str(revision): dump_entry(entry, label.requests.get(revision))
        for revision, entry in enumerate(game.log, 1)
    }
    return {"game": {"1": header}, "log": log}


def dump_rules(rules: Mapping[str, Any]) -> Document:
    return {field: getattr(value, "name", value) for field, value in rules.items()}


def dump_entry(entry: Entry, request: str | None = None) -> Document:
    """Its kind and its fields, less those that have their usual values."""
    doc: Document = {"entry": entry.kind}
    for field in fields(entry):
        value = getattr(entry, field.name)
        if field.name == "turn":
            doc |= _dump_turn(value)
        elif field.name == "changes":
            doc["changes"] = dump_rules(value)
        elif value != field.default:
            doc[field.name] = value
    return doc if request is None else doc | {"request": request}


def _dump_turn(turn: Turn) -> Document:
    doc: Document = {"hit": turn.figure > 0}
    if isinstance(turn, CardTurn):
        return doc | {"target": turn.target.code} | ({"card": turn.card.code} if turn.card else {})
    return doc | ({"worth": turn.figure} if turn.figure > 1 else {})


def load(header: Document, log: list[Document]) -> tuple[Setup, list[Entry], Label]:
    """A wrong shape raises one of DAMAGE."""
    players = tuple(map(_text, _a(list, header["players"])))
    rules = Rules(**_load_rules({field: header[field] for field in Rules._fields}))
    if not 2 <= len(set(players)) == len(players) or (rules.rounds and rules.to):
        raise ValueError(header)
    known = {name: name for name in (*players, *_newcomers(log))}
    entries = [_load_entry(doc, known) for doc in log]
    requests = {
        revision: _text(doc["request"])
        for revision, doc in enumerate([header, *log])
        if doc.get("request") is not None
    }
    label = Label(
        date.fromisoformat(header["date"]),
        _text(header["identity"]),
        _optional(_text)(header["source"]),
        _optional(_text)(header["previous"]),
        requests,
        _a(bool, header["points_only"]),
    )
    return Setup(players, players[players.index(header["dealer"])], rules), entries, label


def _newcomers(log: list[Document]) -> list[str]:
    return [_text(doc[_INTRODUCING[doc["entry"]]]) for doc in log if doc["entry"] in _INTRODUCING]


def _load_entry(doc: Document, known: Mapping[str, str]) -> Entry:
    if doc["entry"] == "turn" and "anyway" not in doc:
        # Nearly every entry is one of these, and a frozen class is slow to set its own fields.
        entry, player = object.__new__(Played), known[doc["player"]]
        vars(entry).update(round=_count(doc["round"]), player=player, turn=_turn_in(doc))
        return entry
    kind = _KINDS[doc["entry"]]
    values: Document = {}
    for field in fields(kind):
        if field.name == "turn":
            values["turn"] = _turn_in(doc)
        elif field.name in doc:
            load_value = _BY_FIELD.get(field.name) or _BY_TYPE[field.type]
            values[field.name] = load_value(doc[field.name], known)
    return kind(**values)


Loader = Callable[[Any, Mapping[str, str]], object]  # given the value, and the names in the game

_BY_FIELD: dict[str, Loader] = {
    **dict.fromkeys(NAME_FIELDS, lambda name, known: known[name]),
    "players": lambda names, known: tuple(known[name] for name in _a(list, names)),
    "points": lambda points, known: {known[name]: _a(int, won) for name, won in points.items()},
    "changes": lambda changes, _: _load_rules(changes),
}
_BY_TYPE: dict[object, Loader] = {
    int: lambda value, _: _count(value),
    str: lambda value, _: _text(value),
    bool: lambda value, _: _a(bool, value),
}


def _turn_in(doc: Document) -> Turn:
    return _load_turn(doc["hit"], doc.get("target"), doc.get("card"), doc.get("worth"))


@cache
def _load_turn(hit: object, target: str | None, card: str | None, worth: object) -> Turn:
    if hit not in (True, False):
        raise ValueError(hit)
    if target is not None:
        return CardTurn(1 if hit else 0, _CARDS[target], None if card is None else _CARDS[card])
    return Turn(0 if not hit else 1 if worth is None else _count(worth))


def _load_rules(doc: Document) -> Document:
    loaders: dict[str, Callable[[Any], object]] = {
        "playing": _text,
        "rounds": _optional(_count),
        "to": _optional(_count),
        "scoring": EVERY_SCORING.__getitem__,
        "tiebreak": TIEBREAKS.__getitem__,
        "cards": _optional(_hand),
        "lowest_wins": lambda value: _a(bool, value),
    }
    return {field: loaders[field](value) for field, value in doc.items()}


def _a(kind: type[T], value: object) -> T:
    if type(value) is not kind:
        raise TypeError(value)
    return value


def _count(value: object) -> int:
    if type(value) is not int or value < 1:
        raise ValueError(value)
    return value


def _hand(value: object) -> int:
    if 2 * _count(value) >= len(DECK):
        raise ValueError(value)
    return _count(value)


def _text(value: object) -> str:
    if type(value) is not str or not value:
        raise ValueError(value)
    return value


def _optional(load_value: Callable[[Any], T]) -> Callable[[Any], T | None]:
    return lambda value: None if value is None else load_value(value)
