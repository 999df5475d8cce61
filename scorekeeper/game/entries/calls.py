"""Entries for points that are not a turn: those called as the play goes, and those added."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Self

from scorekeeper.game.entries.turns import (
    Scored,
    check_figures,
    correctable_players,
    require_waiting,
)
from scorekeeper.game.names import with_verb
from scorekeeper.game.refusals import NotAllowed, NotUnderstood
from scorekeeper.game.table.calls import Call
from scorekeeper.game.table.log import Player, RoundEntry
from scorekeeper.game.table.sheet import Sheet
from scorekeeper.game.table.state import State


@dataclass(frozen=True)
class Called(RoundEntry):
    """Points pegged as the play goes."""

    kind = "call"
    writes_figures = True
    points: Mapping[Player, int]  # in the order in which they count

    def checked(self, game: State) -> Self:
        """Return this entry, or refuse it if a player is not in the round or would have
        more points in it than a round allows.
        """
        for player in self.points:
            require_waiting(game, player)
        so_far = game.current().points
        check_figures({name: so_far.get(name, 0) + won for name, won in self.points.items()}, game)
        return self

    def write(self, sheet: Sheet) -> None:
        """Add this entry's points, which were called out during a round, to what those players
        already have in it.

        If the rules say that only one player scores in each round, that also closes the round.
        """
        row = sheet.rows[self.round]
        for player, points in self.points.items():
            row.peg(player, points)
        row.open, row.closed = True, sheet.rules.variant.has_one_scorer

    def meaning(self, game: State) -> object:
        # Two people who peg the same points for a player mean them once.
        return self, [game.turns(self.round).get(player) for player in self.points]


class Closed(RoundEntry):
    """The end of a round that is scored as you go."""

    kind = "next"

    def checked(self, game: State) -> Self:
        """Return this entry, or refuse "next" in a game whose rounds close by themselves."""
        if not game.variant.adds_calls:
            raise NotAllowed(
                "A round closes by itself here, once everyone has had their turn.",
                remedy='If the rest got nothing, type "+0".',
            )
        return self

    def write(self, sheet: Sheet) -> None:
        sheet.rows[self.round].closed = True


def scoring_entry(
    game: State, points: Mapping[str, int], *, whole_round: bool = False
) -> RoundEntry:
    """Return the entry that gives these players these points in the round in progress.

    With `whole_round`, or if there is one scorer a round, the others get 0. Where points are
    called as you go, they are only added, and no points at all close the round.
    """
    number = game.current().number
    if game.variant.adds_calls:
        return Called(number, points) if points else Closed(number)
    if whole_round or game.variant.has_one_scorer:
        return Scored.closing(game, points)
    return Scored(number, points)


@dataclass(frozen=True)
class Added(RoundEntry):
    """Points outside a turn: a bonus, a penalty or a handicap."""

    kind = "add"
    writes_figures = True
    looks_back = True
    round: int  # 0 before the first
    player: Player
    points: int

    @staticmethod
    def to(game: State, player: str, points: int) -> "Added":
        return Added(game.last_round if game.counted(game.last_round) else 0, player, points)

    def checked(self, game: State) -> Self:
        """Return this bonus or penalty, or refuse it in Red Dog, for 0 points, or for
        somebody who is not on the sheet.
        """
        _require_not_red_dog(game)
        if not self.points:
            raise NotUnderstood("That adds nothing. Give the points, like 25 or -10.")
        _require_chair(game, self.player)
        check_figures({self.player: self.points}, game)
        return self

    def write(self, sheet: Sheet) -> None:
        row = sheet.rows[self.round]
        row.calls = row.calls.followed_by(Call(self.player, self.points, added=True))

    def meaning(self, game: State) -> object:
        return self.player, self.points, game.added(self.player)


@dataclass(frozen=True)
class AddedFixed(RoundEntry):
    """A correction: all that was added for one player in one round becomes `points`."""

    kind = "fix add"
    writes_figures = True
    looks_back = True
    corrects = True
    round: int  # 0 before the first
    player: Player
    points: int

    def checked(self, game: State) -> Self:
        """Return this correction of a bonus or penalty, or refuse it in Red Dog, for
        somebody who is not on the sheet, or for a round not yet played.
        """
        _require_not_red_dog(game)
        added = game.added_in_round(self.round)
        if self.round and not added:
            correctable_players(game, self.round)
        if self.player not in added:
            _require_chair(game, self.player)
        check_figures({self.player: self.points}, game)
        return self

    def write(self, sheet: Sheet) -> None:
        row = sheet.rows[self.round]
        if row.calls.added.get(self.player, 0) != self.points:
            row.added_corrected |= {self.player}
        row.calls = row.calls.followed_by(Call(self.player, self.points, added=True, replaces=True))

    def meaning(self, game: State) -> object:
        return self, game.added_in_round(self.round).get(self.player)


def _require_not_red_dog(game: State) -> None:
    if game.variant.refereed:
        raise NotAllowed("In Red Dog, points come only from turns.", remedy='"fix" corrects one.')


def _require_chair(game: State, player: str) -> None:
    if player not in game.seating.chairs:
        raise NotAllowed(f"{with_verb(player, 'has')} no chair yet. Let them join first.")
