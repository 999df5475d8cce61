"""Which stored game, if any, each game with no identity is.

*Theirs* is a game in a file, and *ours* is a stored one. First those that are the same are paired,
and then those that are perhaps a correction. No game is in two pairs.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from itertools import product
from typing import NamedTuple

from scorekeeper.files.contents import Found
from scorekeeper.keeper.outlines import Outline, names_in_its_file, outlines_of
from scorekeeper.storage.fingerprints import fingerprint
from scorekeeper.storage.gamefile import Stored

_FEWEST_ROUNDS = 3  # to know a game by how it begins


@dataclass(eq=False)
class Theirs:
    found: Found

    @property
    def day(self) -> date | None:
        """The date that its sheet gave, even if that sheet was imported on another computer."""
        came = self.found.as_imported
        return None if came and not came.is_dated else self.found.day

    @cached_property
    def outlines(self) -> list[Outline]:
        """Its outline under each set of names that its players have had."""
        game, here = self.found.game, self.found.names_here
        there = names_in_its_file(game, self.found.as_imported)
        return [Outline.of(game, names) for names in [{}, *filter(None, [there, here])]]

    @cached_property
    def fingerprint(self) -> str:
        """What a release before format 6 kept of a game that it imported."""
        return self.found.source or fingerprint(self.found.game, self.found.day)


@dataclass(eq=False)
class Ours:
    stored: Stored

    @cached_property
    def outlines(self) -> list[Outline]:
        return outlines_of(self.stored.game, self.stored.metadata.as_imported)

    @property
    def came_with_no_date(self) -> bool:
        game, metadata = self.stored.game, self.stored.metadata
        if metadata.as_imported:
            return not metadata.as_imported.is_dated
        return bool(metadata.source) and metadata.source == fingerprint(game, None)


class Correction(NamedTuple):
    """The stored game that one of theirs is perhaps a correction of."""

    ours: Ours
    is_the_only_pairing: bool


def pair_the_same(games: Sequence[Theirs], stored: Sequence[Ours]) -> dict[Theirs, Ours]:
    """Return the stored game that has the same outline and date as each, if there is one."""
    alike = defaultdict[tuple[date | None, str], list[Ours]](list)
    by_source = defaultdict[str, list[Ours]](list)
    for ours in stored:
        for day, outline in product([ours.stored.day, None], ours.outlines):
            alike[day, outline.text].append(ours)
        if source := ours.stored.metadata.source:
            by_source[source].append(ours)

    pairs, taken = {}, set[Ours]()
    for theirs in sorted(games, key=lambda each: each.day is None):
        same = [ours for outline in theirs.outlines for ours in alike[theirs.day, outline.text]]
        same += by_source[theirs.fingerprint] if by_source else []
        if free := next((ours for ours in same if ours not in taken), None):
            pairs[theirs] = free
            taken.add(free)
    return pairs


def _has_its_card_game_and_players(theirs: Outline, ours: Outline) -> bool:
    are_among = theirs.players <= ours.players or ours.players <= theirs.players
    return theirs.playing == ours.playing and are_among


def _has_its_points_and_a_player(theirs: Outline, ours: Outline) -> bool:
    same_points = list(theirs.columns.values()) == list(ours.columns.values())
    return same_points and not theirs.players.isdisjoint(ours.players)


def _begins_with_its_rounds(theirs: Outline, ours: Outline) -> bool:
    rounds = ours.rounds
    return rounds >= _FEWEST_ROUNDS and theirs.first_rounds(rounds) == ours.first_rounds(rounds)


Candidates = Callable[[Theirs], list[Ours]]


def _of_the_same_date(stored: Sequence[Ours]) -> Candidates:
    by_day = defaultdict[date | None, list[Ours]](list)
    for ours in stored:
        by_day[ours.stored.day].append(ours)
    return lambda theirs: by_day[theirs.day]


def _that_begin_alike(stored: Sequence[Ours]) -> Candidates:
    by_start = defaultdict[object, list[Ours]](list)
    for ours in stored:
        for start in {outline.first_rounds(_FEWEST_ROUNDS) for outline in ours.outlines}:
            by_start[start].append(ours)
    return lambda theirs: [
        ours for each in theirs.outlines for ours in by_start[each.first_rounds(_FEWEST_ROUNDS)]
    ]


def _latest_with_no_date(stored: Sequence[Ours]) -> Candidates:
    latest = {ours.outlines[0].playing: ours for ours in stored if ours.came_with_no_date}
    return lambda _: list(latest.values())


# Tried in order, each for all of a file's games: which stored games to look at, and for what.
_PERHAPS_A_CORRECTION = [
    (_of_the_same_date, _has_its_card_game_and_players),
    (_of_the_same_date, _has_its_points_and_a_player),
    (_that_begin_alike, _begins_with_its_rounds),
    (_latest_with_no_date, _has_its_card_game_and_players),
]


def pair_corrections(games: Sequence[Theirs], stored: Sequence[Ours]) -> dict[Theirs, Correction]:
    """Return the stored game that each is perhaps a correction of, if there is one."""
    corrections: dict[Theirs, Correction] = {}
    for look_among, is_like in _PERHAPS_A_CORRECTION:
        if len(corrections) == len(games):
            break
        candidates, like = look_among(stored), {}
        for theirs in (each for each in games if each not in corrections):
            like[theirs] = tuple(
                ours
                for ours in dict.fromkeys(candidates(theirs))
                if any(is_like(*pair) for pair in product(theirs.outlines, ours.outlines))
            )
        corrections.update(_paired_in_order(like))
        matched = {ours for some in like.values() for ours in some}
        stored = [ours for ours in stored if ours not in matched]
    return corrections


def _paired_in_order(like: dict[Theirs, tuple[Ours, ...]]) -> Iterator[tuple[Theirs, Correction]]:
    """Yield each game with one of those that it is `like`.

    Where several could pair, they pair in order if each side has as many.
    """
    rivals = defaultdict[Ours, list[Theirs]](list)
    for theirs, some in like.items():
        for ours in some:
            rivals[ours].append(theirs)
    for theirs, some in like.items():
        if not some:
            continue
        group = rivals[some[0]]
        is_even = len(group) == len(some) and all(rivals[ours] == group for ours in some)
        is_even = is_even and all(like[each] == some for each in group)
        yield theirs, Correction(some[group.index(theirs) if is_even else 0], is_even)
