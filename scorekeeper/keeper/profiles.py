"""What can be compared of two games, when one is in a file and the other is stored."""

from datetime import date
from functools import cached_property
from typing import NamedTuple

from scorekeeper.files.contents import Found
from scorekeeper.game.names import name_key
from scorekeeper.game.table.replay import Game, newcomers, replay
from scorekeeper.storage.fingerprints import fingerprint
from scorekeeper.storage.gamefile import Stored
from scorekeeper.storage.older_formats import DERIVED


class Profile:
    """A game, with the things about it that are compared. Each is worked out once."""

    def __init__(self, game: Game, day: date | None, identity: str | None, source: str | None):
        """Hold a game and its date for comparing.

        `identity` is the id that all copies of the game share. `source` is its fingerprint when it
        was first read from a file that had no such id.
        """
        self.game = game
        self.day = day
        self.identity = identity
        self.source = source
        # Two games that were each begun at a table are different games, however alike.
        self.began_at_a_table = bool(identity and not source and not identity.startswith(DERIVED))

    @cached_property
    def fingerprint(self) -> str:
        return fingerprint(self.game, self.day)

    @cached_property
    def players(self) -> frozenset[str]:
        return frozenset(map(name_key, self.game.names))

    @cached_property
    def points(self) -> str:
        return describe_points(self.game)

    @cached_property
    def cells(self) -> frozenset[tuple[int, int, int]]:
        """The (round, seat number, points) of each turn that scored, for comparing
        games whatever the names.
        """
        seats = self.game.names
        return frozenset(
            (each.number, seats.index(name), won)
            for each in self.game.rounds
            for name, won in each.points.items()
            if won
        )

    @cached_property
    def stages(self) -> list["Stage"]:
        """The game as it stood after each of its entries in force, in order."""
        game, stages = replay(self.game.setup), []
        for entry in self.game.in_force:
            game = game.after(entry)
            stages.append(Stage.of(game))
        return stages

    @cached_property
    def stage(self) -> "Stage":
        return Stage.of(self.game)


class Stage(NamedTuple):
    """A game at one moment. The parts are hashed, since a long game has many moments."""

    over: bool
    points: int
    entries: int

    @staticmethod
    def of(game: Game) -> "Stage":
        """Return the snapshot of a game as it stands."""
        entries = (
            game.setup._replace(dealing_member=0),
            len(game.in_force),
            repr(game.in_force[-1:]),
        )
        return Stage(game.over, hash(describe_points(game)), hash(entries))


class Theirs(Profile):
    """A game in the file that is being imported."""

    def __init__(self, found: Found) -> None:
        super().__init__(found.game, found.day, found.identity, found.source)
        self.found = found


class Ours(Profile):
    """A game that is stored here."""

    def __init__(self, stored: Stored, renamed: Game | None = None) -> None:
        """Hold a stored game. `renamed` is that game with other names, to compare in its place."""
        metadata = stored.metadata
        super().__init__(renamed or stored.game, stored.day, metadata.identity, metadata.source)
        self.stored = stored
        self.origin = stored.metadata.origin

    @property
    def as_read(self) -> str | None:
        """The fingerprint that the game had when it was imported, or None if it never was."""
        return (self.origin and self.origin.as_read) or self.source

    @cached_property
    def is_unchanged(self) -> bool:
        """Whether the game was imported, and nothing in it has been changed here since."""
        return self.as_read in (self.fingerprint, fingerprint(self.game, None))

    @property
    def day_given(self) -> date | None:
        """The date that the game came with, or None if the day of its import had to stand in."""
        return self.day if self.source in (None, self.as_read) else None


def describe_points(game: Game) -> str:
    """Return all that a sheet shows of a game, as text: which card game, who, and their points."""
    rows = [
        sorted((name_key(name), won) for name, won in gains.items() if won)
        for gains in game.gains()
    ]
    players = sorted(map(name_key, game.rounds[-1].totals)) if game.rounds else []
    return repr((name_key(game.rules.playing), players, rows))


def deletion_marker(game: Game, identity: str | None) -> str:
    """Return the key under which a deleted game is remembered. A rename does not change it."""
    seats = {name: str(seat) for seat, name in enumerate(_in_order_of_arrival(game))}
    return f"{identity} {fingerprint(game.renamed(seats), None)}"


def sheet_deletion_marker(game: Game, day: date | None) -> str:
    """Return the key under which a deleted game is known when it comes back as a sheet."""
    return f"{day} {describe_points(game)}"


def _in_order_of_arrival(game: Game) -> list[str]:
    return list(dict.fromkeys([*game.setup.players, *newcomers(game.in_force)]))


def with_names_of(ours: Game, theirs: Game) -> Game:
    """Return another computer's copy of a game (`theirs`) with the players named as in
    our copy, since either side may have renamed one.
    """
    seats = len(ours.setup.players)
    if seats != len(theirs.setup.players):
        return theirs
    here, there = _in_order_of_arrival(ours), _in_order_of_arrival(theirs)
    names = {
        their: our
        for seat, (their, our) in enumerate(zip(there, here, strict=False))
        if their != our and (seat < seats or their not in here)
    }
    stay_apart = len({names.get(name, name) for name in there}) == len(there)
    return theirs.renamed(names) if names and stay_apart else theirs
