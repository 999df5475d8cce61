"""Whether a game in a file is stored already.

*Theirs* is the game in the file, and *ours* is a stored one. If both have the same identity they
are copies of one game, whatever their dates, and only their logs are compared. Otherwise the
questions in SAME_GAME are asked in order, and the first that any stored game answers settles it. So
a CSV export, which has no identity, is known by its date and its points.

A game that is none of ours is added. If it then *looks like* a correction of one, the user is told.
"""

from collections.abc import Callable, Iterable, Sequence
from enum import Enum, auto
from typing import NamedTuple

from scorekeeper.game.rules.choosing import game_key
from scorekeeper.game.table.log import apply_undos
from scorekeeper.game.table.replay import Game
from scorekeeper.keeper.profiles import Ours, Stage, Theirs, with_names_of


class Outcome(Enum):
    """What an import does about one game."""

    ADDED = auto()
    RESTORED = auto()  # added, though it had been deleted here
    HERE = auto()
    BROUGHT_FORWARD = auto()
    DIVERGED = auto()  # added beside the other copy
    DELETED = auto()  # here, so it is left out
    OTHER_DATE = auto()  # here, under another date
    REDATED = auto()
    HELD_BACK = auto()  # the rest are for a file that has been imported before
    REPLACED = auto()
    KEPT = auto()  # as it has been changed here
    MISSING = auto()  # from the file
    REMOVED = auto()


class Decision(NamedTuple):
    """What is to be done, and with which game of the file and which stored game."""

    outcome: Outcome
    theirs: Theirs | None = None
    ours: Ours | None = None  # for a game that is added, the one that it looks like


def compare_copies(theirs: Theirs, copies: Sequence[Ours]) -> Decision:
    """Decide what to do with a game in a file (`theirs`), given the stored `copies` of
    that same game: skip it, update a copy, or add it.
    """
    for ours in copies:
        if _follows(ours.game, with_names_of(ours.game, theirs.game)):
            return Decision(Outcome.HERE, theirs, ours)
    for ours in copies:
        if _follows(with_names_of(ours.game, theirs.game), ours.game):
            return Decision(Outcome.BROUGHT_FORWARD, theirs, ours)
    return Decision(Outcome.DIVERGED, theirs, copies[0])


def _follows(later: Game, earlier: Game) -> bool:
    """Return whether `later` is the same game as `earlier`, with the same entries and perhaps more.

    `earlier` may come from an export, which leaves out undone entries. So it is also compared with
    `later` as that stood after each entry.
    """
    if later.setup != earlier.setup:
        return False
    if later.log[: earlier.revision] == earlier.log:
        return True
    ends = range(len(earlier.in_force), later.revision + 1)
    stages = (apply_undos(later.log[:end])[0] for end in ends)
    return not earlier.undone and list(earlier.in_force) in stages


def reads_the_same(theirs: Theirs, ours: Ours) -> bool:
    """Return whether theirs has the entries and date that ours has, or had when it was imported."""
    return theirs.fingerprint in (ours.source, ours.fingerprint)


def _is_a_sheet_of_it(theirs: Theirs, ours: Ours) -> bool:
    """Return whether theirs is a sheet with the same points as ours, and no other date."""
    same_day = theirs.day in (None, ours.day)
    return theirs.found.points_only and same_day and theirs.points == ours.points


def _is_an_earlier_stage(theirs: Theirs, ours: Ours) -> bool:
    """Return whether the game in the file (`theirs`) is the stored game (`ours`) as it
    once stood, before more play or a correction.
    """
    if theirs.identity or theirs.day != ours.day:
        return False
    return _is_among(theirs.stage, ours.stages, points_only=theirs.found.points_only)


def _is_a_later_stage(theirs: Theirs, ours: Ours) -> bool:
    """Return whether the game in the file (`theirs`) continues a stored game (`ours`)
    that was imported unfinished and has not been changed since.
    """
    if ours.began_at_a_table or theirs.day != ours.day or ours.game.over:
        return False
    points_only = ours.stored.metadata.points_only
    return ours.is_unchanged and _is_among(ours.stage, theirs.stages, points_only=points_only)


def _is_the_whole_of_our_sheet(theirs: Theirs, ours: Ours) -> bool:
    """Return whether the game in the file (`theirs`) has the same points as an imported
    game (`ours`), perhaps with the cards as well.
    """
    if ours.began_at_a_table or theirs.day != ours.day:
        return False
    return _is_among(ours.stage, theirs.stages[-1:], points_only=ours.stored.metadata.points_only)


def _can_fill_in_our_sheet(theirs: Theirs, ours: Ours) -> bool:
    return _is_the_whole_of_our_sheet(theirs, ours) and ours.is_unchanged


def _is_among(stage: Stage, stages: Iterable[Stage], *, points_only: bool) -> bool:
    """Return whether a snapshot of a game equals any of these snapshots.

    With `points_only`, just the points and whether it is over are compared.
    """
    if points_only:
        return any((each.over, each.points) == (stage.over, stage.points) for each in stages)
    return stage in stages


Question = Callable[[Theirs, Ours], bool]

SAME_GAME: list[tuple[Question, Outcome]] = [
    (reads_the_same, Outcome.HERE),
    (_is_a_sheet_of_it, Outcome.HERE),
    (_is_an_earlier_stage, Outcome.HERE),
    (_can_fill_in_our_sheet, Outcome.BROUGHT_FORWARD),
    (_is_the_whole_of_our_sheet, Outcome.HERE),
    (_is_a_later_stage, Outcome.BROUGHT_FORWARD),
]


def find_same_game(theirs: Theirs, stored: Iterable[Ours]) -> Decision | None:
    """Look for a game from a file (`theirs`) among the `stored` games.

    Return the match and what to do about it, or None if the game is new.
    """
    candidates = _not_known_apart(theirs, stored)
    for question, outcome in SAME_GAME:
        for ours in candidates:
            if question(theirs, ours):
                return Decision(outcome, theirs, ours)
    return None


def find_look_alike(theirs: Theirs, same_day: Iterable[Ours]) -> Ours | None:
    """Return the stored game of the same day that a newly imported game may be a correction of, or
    None.

    It has the same points under other names, or is the same card game with the same players, give
    or take one name.
    """
    playing = game_key(theirs.game.rules.playing)
    alike = [
        ours
        for ours in _not_known_apart(theirs, same_day)
        if (theirs.cells and theirs.cells == ours.cells)
        or (_has_the_players(theirs, ours) and playing == game_key(ours.game.rules.playing))
    ]
    return min(alike, key=lambda ours: len(theirs.cells ^ ours.cells), default=None)


def _has_the_players(theirs: Theirs, ours: Ours) -> bool:
    """Return whether two games have the same players, or most of their figures and all but one."""
    is_much_the_same = 2 * len(theirs.cells & ours.cells) > len(theirs.cells)
    return theirs.players == ours.players or (
        is_much_the_same and len(theirs.players - ours.players) == 1
    )


def _not_known_apart(theirs: Theirs, stored: Iterable[Ours]) -> list[Ours]:
    return [ours for ours in stored if not (theirs.began_at_a_table and ours.began_at_a_table)]
