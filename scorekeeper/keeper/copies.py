"""Whether a game from a file is one that is stored already."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator
from enum import Enum, auto

from scorekeeper.files.contents import Found
from scorekeeper.game.names import identity
from scorekeeper.game.table.replay import Game, newcomers, replay
from scorekeeper.storage.format import Label
from scorekeeper.storage.gamefile import Stored
from scorekeeper.storage.older_formats import DERIVED, fingerprint

Figures = list[tuple[int | None, ...]]


class Kinship(Enum):
    NEW = auto()
    HERE = auto()
    PLAYED_ON = auto()  # elsewhere
    DIVERGED = auto()


class Index:
    """Stored games, by all that could show a file to hold one of them."""

    def __init__(self, games: Iterable[Stored]) -> None:
        self._by_mark: defaultdict[Hashable, list[Stored]] = defaultdict(list)
        self._by_night: defaultdict[Hashable, list[Stored]] = defaultdict(list)
        self._figures: defaultdict[Hashable, list[tuple[Stored, Figures]]] = defaultdict(list)
        for stored in games:
            self.add(stored)

    def add(self, stored: Stored) -> None:
        game, label = stored.game, stored.label
        points = _points(game)
        marks = {label.identity, label.source, fingerprint(game, label.day), points}
        for mark in marks | {(label.day, points)}:
            self._by_mark[mark].append(stored)
        if label.points_only:
            self._by_mark["from a sheet", label.day, points].append(stored)
        self._by_night[label.day].append(stored)
        self._figures[_table(stored)].append((stored, _figures(game)))

    def replace(self, earlier: Stored, later: Stored) -> None:
        self._by_mark[earlier.label.identity].remove(earlier)
        self.add(later)

    def match(self, found: Found, taken: set[str]) -> tuple[Kinship, Stored | None]:
        """A stored game answers for only one game of a file: `taken` names those that have."""
        copies = self._by_mark.get(found.identity, []) if found.identity else []
        for stored in copies:
            if _continues(stored.game, with_names_of(stored.game, found.game)):
                return Kinship.HERE, stored
        for stored in copies:
            if _continues(with_names_of(stored.game, found.game), stored.game):
                return Kinship.PLAYED_ON, stored
        if copies:
            return Kinship.DIVERGED, copies[0]
        twins = (
            each
            for each in self._twins(found)
            if each.file_name not in taken
            and not (_is_original(found) and _is_original(each.label))
        )
        twin = next(twins, None)
        return (Kinship.HERE, twin) if twin else (Kinship.NEW, None)

    def lookalike(self, new: Stored, taken: set[str]) -> Stored | None:
        """A game of which this could be a later or a corrected copy. Only the table can tell."""
        ours = _figures(new.game)
        for stored, theirs in self._figures.get(_table(new), []):
            same = [one == other for one, other in zip(ours, theirs, strict=False)]
            if sum(same) >= max(3, len(same) - 1) and stored.file_name not in taken:
                return stored
        return None

    def _twins(self, found: Found) -> Iterator[Stored]:
        game, day = found.game, found.day
        marks: list[Hashable] = [fingerprint(game, day)]
        if found.loosely_dated:  # It may have been imported by a release that saw no date in it.
            marks.append(fingerprint(game, None))
        if found.points_only:
            marks.append((day, _points(game)) if day else _points(game))
        else:
            marks.append(("from a sheet", day, _points(game)))
        for mark in marks:
            yield from self._by_mark.get(mark, [])
        if found.identity is None:
            self._learn_the_past(day)
            yield from self._by_mark.get(_moment(day, game, points_only=found.points_only), [])

    def _learn_the_past(self, day: Hashable) -> None:
        """An export may be of a game that has since been played on, or corrected."""
        for stored in self._by_night.pop(day, []):
            game, moments = replay(stored.game.setup), set[Hashable]()
            for entry in stored.game.in_force:
                game = game.after(entry)
                moments |= {_moment(day, game, points_only=each) for each in (True, False)}
            for moment in moments:
                self._by_mark[moment].append(stored)


def _is_original(game: Found | Label) -> bool:
    """Two such are different games, however alike: each was begun at a table."""
    return not (game.source or game.identity is None or game.identity.startswith(DERIVED))


def _table(stored: Stored) -> Hashable:
    return stored.day, identity(stored.game.rules.playing), len(stored.game.setup.players)


def _figures(game: Game) -> Figures:
    """By seat and not by name, since somebody may have been renamed."""
    players = game.agreed.players
    return [tuple(map(each.points.get, players)) for each in game.rounds if not each.waiting]


def _moment(day: Hashable, game: Game, *, points_only: bool) -> Hashable:
    last = repr(game.in_force[-1:])
    return day, game.over, _points(game), None if points_only else (game.setup, game.revision, last)


def _points(game: Game) -> Hashable:
    """All that a sheet shows. Hashed, since a long game has many moments."""
    rows = [
        sorted((identity(name), won) for name, won in each.points.items() if won)
        for each in game.rounds
        if each.turns
    ]
    players = sorted(map(identity, game.rounds[-1].totals)) if game.rounds else []
    return hash(repr((identity(game.rules.playing), players, rows)))


def _continues(game: Game, earlier: Game) -> bool:
    return game.setup == earlier.setup and game.log[: earlier.revision] == earlier.log


def with_names_of(ours: Game, theirs: Game) -> Game:
    """A player may have been renamed on one computer and not on the other."""
    names = dict(zip(theirs.setup.players, ours.setup.players, strict=False))
    if ours.setup.players == theirs.setup.players:
        return theirs
    joiners = set(newcomers(theirs.log)) - set(names)
    fits = len(ours.setup.players) == len(theirs.setup.players) and joiners.isdisjoint(
        names.values()
    )
    return theirs.renamed(names) if fits else theirs
