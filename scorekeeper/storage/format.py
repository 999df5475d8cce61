"""The layout of a game file. Files of every released version must open for ever.

Decoding checks the shape, and never the live rules: a stricter rule must not lock anyone out.
"""

from collections.abc import Callable, Mapping
from dataclasses import fields
from datetime import date, time
from functools import cache
from typing import Any, NamedTuple, TypeVar, get_args, get_origin

import scorekeeper.game.entries  # noqa: F401 (which fills Entry.kinds)
from scorekeeper.game.names import Person
from scorekeeper.game.rule_kinds import Values
from scorekeeper.game.rules.declared import RULES, Rules, Setup
from scorekeeper.game.scoring import Turn
from scorekeeper.game.table.log import Count, Entry, Newcomer, Player
from scorekeeper.game.table.replay import Game
from scorekeeper.game.variants.red_dog.cards import DECK
from scorekeeper.game.variants.red_dog.turns import CardTurn
from scorekeeper.game.variants.variant import Answer, Answers
from scorekeeper.storage.atomic import Tables

VERSION = 6

Document = dict[str, Any]
T = TypeVar("T")

DAMAGE = (AttributeError, LookupError, RecursionError, TypeError, ValueError)

_CARDS = {card.code: card for card in DECK}


class AsImported(NamedTuple):
    """How a game with no identity stood when it came in. Only its names can be rewritten since."""

    entries: int  # the first so many of its log
    players: tuple[str, ...]  # as the file named them
    is_dated: bool  # If not, it has the date of its import.


class Made(NamedTuple):
    """Where and when an entry was made."""

    place: str  # a phone, a prompt or the commands; "" for a program that names none
    at: int  # seconds since 1970


class Metadata(NamedTuple):
    """What is kept about a game, apart from its play."""

    day: date  # of its night
    identity: str  # the same in every copy of the game, on any computer
    source: str | None = None  # the fingerprint of what it was imported from, before format 6
    previous: str | None = None  # the file of the game that was current when it began
    # The ids of the web requests that were saved, by the revision that each made.
    requests: Mapping[int, str] = {}
    began: time | None = None  # by the clock at the table
    made: Mapping[int, Made] = {}  # by the revision that each entry made
    as_imported: AsImported | None = None  # if it came from a file that gave it no identity

    def stamps(self, revision: int) -> Document:
        """Return what is stored beside the entry that made this revision."""
        stamps: Document = {}
        if revision in self.requests:
            stamps["request"] = self.requests[revision]
        if revision in self.made:
            stamps |= self.made[revision]._asdict()
        return stamps


def dump(game: Game, metadata: Metadata) -> Tables:
    """Return a game and its metadata as the tables of a TinyDB file."""
    players, dealer, rules, dealing_member = game.setup
    header = {
        "format": VERSION,
        "identity": metadata.identity,
        "date": metadata.day.isoformat(),
        "began": metadata.began and metadata.began.isoformat("minutes"),
        "source": metadata.source,
        "as_imported": metadata.as_imported and metadata.as_imported._asdict(),
        "previous": metadata.previous,
        "request": metadata.requests.get(0),
        "players": players,
        "dealer": dealer,
        "dealing_member": dealing_member,
        **dump_rules(rules.values),
    }
    log = {
        str(revision): dump_entry(entry) | metadata.stamps(revision)
        for revision, entry in enumerate(game.log, 1)
    }
    return {"game": {"1": header}, "log": log}


def dump_rules(values: Values) -> Document:
    return {name: RULES[name].dump(value) for name, value in values.items()}


def dump_entry(entry: Entry) -> Document:
    """Return an entry as a JSON object: its kind, and each field that is not at its default."""
    doc: Document = {"entry": entry.kind}
    for field in fields(entry):
        value = getattr(entry, field.name)
        if field.type is Turn:
            doc |= _dump_turn(value)
        elif field.type == Values:
            doc[field.name] = dump_rules(value)
        elif field.type == Answers:
            doc[field.name] = [[*person, *answer] for person, answer in value.items()]
        elif value != field.default:
            doc[field.name] = value
    return doc


def _dump_turn(turn: Turn) -> Document:
    """Return the stored form of a turn of Red Dog."""
    doc: Document = {"hit": turn.figure > 0}
    if isinstance(turn, CardTurn):
        doc["target"] = turn.target.code
        if turn.card:
            doc["card"] = turn.card.code
    elif turn.figure > 1:
        doc["worth"] = turn.figure
    return doc


def load(header: Document, log: list[Document]) -> tuple[Setup, list[Entry], Metadata]:
    """Return the setup, the entries and the metadata from a game file's header and log.

    Data of the wrong shape raises one of the exception types in DAMAGE.
    """
    players = tuple(map(_text, _of_type(list, header["players"])))
    rules = Rules.of(_load_rules({name: header[name] for name in RULES if name in header}))
    if (
        not 2 <= len(set(players)) == len(players)
        or len([length for length in rules.finish.values() if length]) > 1
        or (rules.variant.has_claims and 2 * (rules.cards or 0) >= len(DECK))
    ):
        raise ValueError(header)
    known = {name: name for name in players}
    entries = [load_entry(doc, known) for doc in log]
    requests = {
        revision: _text(doc["request"])
        for revision, doc in enumerate([header, *log])
        if doc.get("request") is not None
    }
    metadata = Metadata(
        date.fromisoformat(header["date"]),
        _text(header["identity"]),
        header["source"] and _text(header["source"]),
        header["previous"] and _text(header["previous"]),
        requests,
        None if header.get("began") is None else time.fromisoformat(header["began"]),
        {revision: _load_made(doc) for revision, doc in enumerate(log, 1) if "place" in doc},
        _load_as_imported(header["as_imported"]) if header.get("as_imported") else None,
    )
    dealer = players[players.index(header["dealer"])]
    return (
        Setup(players, dealer, rules, _of_type(int, header.get("dealing_member", 0))),
        entries,
        metadata,
    )


def _load_made(doc: Document) -> Made:
    return Made(_of_type(str, doc["place"]), _of_type(int, doc["at"]))


def _load_as_imported(doc: Document) -> AsImported:
    players = tuple(map(_text, _of_type(list, doc["players"])))
    return AsImported(_of_type(int, doc["entries"]), players, _of_type(bool, doc["is_dated"]))


@cache
def _load_turn(hit: object, target: str | None, card: str | None, worth: object) -> Turn:
    """Return a turn of Red Dog from its stored fields.

    `hit` is whether it matched. `target` and `card` are cards such as "8H", if they were entered.
    `worth` is the points stated for a match with no cards.
    """
    if hit not in (True, False):
        raise ValueError(hit)
    if target is not None:
        return CardTurn(1 if hit else 0, _CARDS[target], None if card is None else _CARDS[card])
    if not hit:
        return Turn(0)
    return Turn(1 if worth is None else _count(worth))


NamesSeen = dict[str, str]  # the names met so far, each giving the one copy of itself
Loader = Callable[[Any, NamesSeen], object]


def load_entry(doc: Document, known: NamesSeen) -> Entry:
    """Return the entry that a stored JSON object holds.

    `known` has the players' names so far. An entry that names anybody else raises an error.
    """
    kind, loaders = _loaders(doc["entry"])
    if "hit" in doc:  # A turn's parts are stored beside the entry's other fields.
        doc = doc | {"turn": doc}
    return kind(**{name: load(doc[name], known) for name, load in loaders if name in doc})


@cache
def _loaders(kind: str) -> tuple[type[Entry], list[tuple[str, Loader]]]:
    """Return the class of this kind of entry, and a function to load each of its fields."""
    entry = Entry.kinds[kind]
    return entry, [(field.name, _loader_for_type(field.type)) for field in fields(entry)]


def _load_answers(rows: Any, known: NamesSeen) -> Answers:
    """Return bids or tricks from their stored rows: a seat, a member or null, a figure, blind."""
    return {
        Person(known[seat], None if member is None else _of_type(int, member)): Answer(
            _of_type(int, figure), _of_type(bool, blind)
        )
        for seat, member, figure, blind in _of_type(list, rows)
    }


_LOADERS: dict[object, Loader] = {
    Answers: _load_answers,
    Player: lambda name, known: known[name],
    Newcomer: lambda name, known: known.setdefault(_text(name), name),
    Count: lambda value, _: _count(value),
    str: lambda value, _: _text(value),
    Values: lambda values, _: _load_rules(values),
    Turn: lambda doc, _: _load_turn(
        doc["hit"], doc.get("target"), doc.get("card"), doc.get("worth")
    ),
}


def _loader_for_type(kind: Any) -> Loader:
    """Return a function that checks and loads a stored value of this type."""
    if kind in _LOADERS:
        return _LOADERS[kind]
    if not get_args(kind):
        return lambda value, _: _of_type(kind, value)
    first = _loader_for_type(get_args(kind)[0])
    if get_origin(kind) is tuple:
        return lambda values, known: tuple(first(each, known) for each in _of_type(list, values))
    if get_origin(kind) is Mapping:
        held = _loader_for_type(get_args(kind)[1])
        return lambda pairs, known: {
            first(key, known): held(pairs[key], known) for key in _of_type(dict, pairs)
        }
    return lambda value, known: None if value is None else first(value, known)


def _load_rules(doc: Document) -> Document:
    return {name: RULES[name].load(value) for name, value in doc.items()}


def _of_type(kind: type[T], value: object) -> T:
    if type(value) is not kind:
        raise TypeError(value)
    return value


def _count(value: object) -> int:
    if type(value) is not int or value < 1:
        raise ValueError(value)
    return value


def _text(value: object) -> str:
    if type(value) is not str or not value:
        raise ValueError(value)
    return value
