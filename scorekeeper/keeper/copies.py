"""Whether a game from a file is stored already: known by its identity, or by being the same."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator
from datetime import date
from enum import Enum, auto
from typing import NamedTuple

from scorekeeper.files.contents import Found
from scorekeeper.game.names import name_key
from scorekeeper.game.table.log import apply_undos
from scorekeeper.game.table.replay import Game, newcomers, replay
from scorekeeper.storage.format import Label
from scorekeeper.storage.gamefile import Stored
from scorekeeper.storage.older_formats import DERIVED, fingerprint


class Outcome(Enum):
    """What an import does about one game."""

    ADDED = auto()
    HERE = auto()
    BROUGHT_FORWARD = auto()
    DIVERGED = auto()  # added beside the other copy
    DELETED = auto()  # here, so not brought back
    HELD_BACK = auto()  # the rest are for a file that has been imported before
    REPLACED = auto()
    KEPT = auto()  # as it has been changed here
    MISSING = auto()  # from the file
    REMOVED = auto()


class Step(NamedTuple):
    outcome: Outcome
    found: Found | None = None
    ours: Stored | None = None


class Index:
    """Stored games, by all that could show a file to hold one of them."""

    def __init__(self, games: Iterable[Stored]) -> None:
        self._games: dict[str, Stored] = {}
        self._by_mark: defaultdict[Hashable, list[Stored]] = defaultdict(list)
        self._unvisited: defaultdict[date | None, list[Stored]] = defaultdict(list)
        for stored in games:
            self.add(stored)

    def add(self, stored: Stored) -> None:
        game, label = stored.game, stored.label
        points = _points(game)
        marks = {label.source, fingerprint(game, label.day), points, ("file", label.file)}
        marks |= {(label.day, label.identity), (label.day, points)}
        if not _is_original(label):
            marks |= {("imported", label.day), _moment(game, label.day, label.points_only, "now")}
        for mark in marks:
            self._by_mark[mark].append(stored)
        self._games[stored.file_name] = stored
        self._unvisited[label.day].append(stored)

    def remove(self, stored: Stored) -> None:
        del self._games[stored.file_name]

    def from_file(self, name: str | None) -> list[Stored]:
        return (
            sorted(self._with_entry(("file", name)), key=lambda each: int(each.id)) if name else []
        )

    def _with_entry(self, mark: Hashable) -> Iterator[Stored]:
        return (
            each for each in self._by_mark.get(mark, []) if self._games.get(each.file_name) is each
        )

    def match(self, found: Found, taken: set[str]) -> Step:
        """A stored game answers for only one game of a file: `taken` names those that have."""
        copies = list(self._with_entry((found.day, found.identity))) if found.identity else []
        for ours in copies:
            if _follows(ours.game, with_names_of(ours.game, found.game)):
                return Step(Outcome.HERE, found, ours)
        for ours in copies:
            if _follows(with_names_of(ours.game, found.game), ours.game):
                return Step(Outcome.BROUGHT_FORWARD, found, ours)
        if copies:
            return Step(Outcome.DIVERGED, found, copies[0])
        for outcome, ours in self._without_an_identity(found):
            if ours.file_name not in taken and not (
                _is_original(found) and _is_original(ours.label)
            ):
                return Step(outcome, found, ours)
        return Step(Outcome.ADDED, found)

    def _without_an_identity(self, found: Found) -> Iterator[tuple[Outcome, Stored]]:
        game, day = found.game, found.day
        for ours in self._the_same(found):
            yield Outcome.HERE, ours
        if any(self._with_entry(("imported", day))):  # Ours may be from a sheet, or from mid-game.
            for stage in reversed(list(_stages(game))):
                for points_only in False, True:
                    for ours in self._with_entry(_moment(stage, day, points_only, "now")):
                        is_whole = stage.revision == len(game.in_force)
                        if is_as_read(ours) and (is_whole or not ours.game.over):
                            yield Outcome.BROUGHT_FORWARD, ours
                        elif is_whole:
                            yield Outcome.HERE, ours

    def _the_same(self, found: Found) -> Iterator[Stored]:
        game, day = found.game, found.day
        yield from self._with_entry(fingerprint(game, day))
        if found.loosely_dated:  # The first release saw no date in a title or a file's name.
            undated = self._with_entry(fingerprint(game, None))
            yield from (each for each in undated if each.label.identity.startswith(DERIVED))
        if found.points_only:
            yield from self._with_entry((day, _points(game)) if day else _points(game))
        if found.identity is None:  # It may show a game that has since been played on.
            for ours in self._unvisited.pop(day, []):
                stages = _stages(ours.game)
                for mark in {
                    _moment(each, day, way, "once") for each in stages for way in (True, False)
                }:
                    self._by_mark[mark].append(ours)
            yield from self._with_entry(_moment(game, day, found.points_only, "once"))


def is_as_read(stored: Stored) -> bool:
    """Whether it was imported, and nothing in it has been changed here since."""
    then = stored.label.as_read or stored.label.source
    return then in (fingerprint(stored.game, stored.day), fingerprint(stored.game, None))


def mark_of(game: Game, known_as: str | None) -> str:
    """Of one copy at one stage, whatever its players are called."""
    seats = {name: str(seat) for seat, name in enumerate(_arrivals(game))}
    return f"{known_as} {fingerprint(game.renamed(seats), None)}"


def _is_original(game: Found | Label) -> bool:
    """Two such are different games, however alike: each was begun at a table."""
    return not (game.source or game.identity is None or game.identity.startswith(DERIVED))


def _stages(game: Game) -> Iterator[Game]:
    stage = replay(game.setup)
    for entry in game.in_force:
        yield (stage := stage.after(entry))


def _moment(game: Game, day: date | None, points_only: bool, when: str) -> Hashable:
    entries = game.setup, len(game.in_force), repr(game.in_force[-1:])
    return when, day, game.over, _points(game), None if points_only else entries


def _points(game: Game) -> Hashable:
    """All that a sheet shows. Hashed, since a long game has many moments."""
    rows = [
        sorted((name_key(name), won) for name, won in each.points.items() if won)
        for each in game.rounds
        if each.turns
    ]
    players = sorted(map(name_key, game.rounds[-1].totals)) if game.rounds else []
    return hash(repr((name_key(game.rules.playing), players, rows)))


def _follows(later: Game, earlier: Game) -> bool:
    """An export lacks what was undone, so it is looked for at every stage of the other's log."""
    if later.setup != earlier.setup:
        return False
    stages = (
        apply_undos(later.log[:end])[0] for end in range(len(earlier.in_force), later.revision + 1)
    )
    return later.log[: earlier.revision] == earlier.log or (
        not earlier.undone and list(earlier.in_force) in stages
    )


def _arrivals(game: Game) -> list[str]:
    return list(dict.fromkeys([*game.setup.players, *newcomers(game.in_force)]))


def with_names_of(ours: Game, theirs: Game) -> Game:
    """A player may have been renamed on one computer and not on the other."""
    here, there, seats = _arrivals(ours), _arrivals(theirs), len(ours.setup.players)
    pairs = enumerate(zip(there, here, strict=False))
    names = {
        their: our
        for seat, (their, our) in pairs
        if their != our and (seat < seats or their not in here)
    }
    fits = len({names.get(name, name) for name in there}) == len(there) and seats == len(
        theirs.setup.players
    )
    return theirs.renamed(names) if names and fits else theirs
