"""Who sits where, who is sitting out, and whose deal is next.

Everyone who has ever been in the game has a *chair*. Those who have not left are *seated*. Of them,
those who are neither *sitting out* nor knocked *out* are *playing*. A leaver's chair stays, so that
the deal can pass on from it.
"""

from collections.abc import Iterable, Mapping
from typing import ClassVar, NamedTuple, Protocol, Self

from scorekeeper.game.names import Players


class Seating(NamedTuple):
    """The table at one moment. Every list of players runs clockwise."""

    chairs: Players
    seated: Players  # those who have not left
    playing: Players  # those of the seated who are neither sitting out nor knocked out
    deal: int  # the chair after the one last dealt from
    room: int  # the most who can be seated
    out: Mapping[str, int]  # those who have been knocked out, and in which round

    @staticmethod
    def of(players: Players, first_dealer: str, room: int) -> "Seating":
        return Seating(players, players, players, players.index(first_dealer), room, {})

    @property
    def still_in(self) -> Players:
        return tuple(name for name in self.seated if name not in self.out)

    @property
    def sitting_out(self) -> Players:
        return tuple(name for name in self.still_in if name not in self.playing)

    def circle_from(self, chair: int) -> Players:
        return self.chairs[chair:] + self.chairs[:chair]

    def next_dealer(self, named: str | None = None) -> str:
        """Return who deals: the player named, or else the next in turn.

        The deal passes left from anyone who is not playing.
        """
        chair = self.chairs.index(named) if named in self.chairs else self.deal
        return next(name for name in self.circle_from(chair) if name in self.playing)

    def dealt_by(self, dealer: str) -> "Seating":
        return self._replace(deal=self.chairs.index(dealer) + 1)

    def without(self, player: str) -> "Seating":
        return self.with_sitting_out(player)._replace(seated=_except(self.seated, player))

    def with_sitting_out(self, player: str) -> "Seating":
        return self._replace(playing=_except(self.playing, player))

    def dealing_in(self, players: Iterable[str]) -> "Seating":
        """Return the seating with these players playing, each from their own chair."""
        back = set(players)
        return self._with_players(self.chairs, {*self.seated, *back}, {*self.playing, *back})

    def knocking_out(self, players: Iterable[str], number: int) -> "Seating":
        """Return the seating with these players knocked out of the game in round `number`.

        If that would leave fewer than two playing, anybody who is sitting out is dealt back in.
        """
        seating = self._replace(out={**dict.fromkeys(players, number), **self.out}).dealing_in(())
        return seating if len(seating.playing) > 1 else seating.dealing_in(seating.seated)

    def with_contenders_in(self, contenders: Players) -> "Seating":
        """Return the seating for an extra round, which brings back all its contenders."""
        out = {name: number for name, number in self.out.items() if name not in contenders}
        return self._replace(out=out).dealing_in(contenders)

    def with_chair(self, player: str, after: str | None) -> "Seating":
        """Return the seating with `player` sitting next after the player `after`, or last if that
        is None.

        Whose deal it is does not change.
        """
        chairs = list(_except(self.chairs, player))
        chair = chairs.index(after) + 1 if after in chairs else len(chairs)
        chairs.insert(chair, player)
        if tuple(chairs) == self.chairs:
            return self
        deal = self.deal
        if player in self.chairs[:deal]:
            deal -= 1
        if chair < deal:
            deal += 1
        return self._with_players(tuple(chairs), self.seated, self.playing)._replace(deal=deal)

    def reordered(self, order: Players) -> "Seating":
        """Return the seating with the players in this clockwise order.

        The empty chair of somebody who has left stays behind the player whom it followed.
        """
        chairs = [name for name in order if name in self.chairs]
        for seat, name in enumerate(self.chairs):
            if name not in chairs:
                chairs.insert(
                    chairs.index(self.chairs[seat - 1]) + 1 if seat else len(chairs), name
                )
        seating = self._with_players(tuple(chairs), self.seated, self.playing)
        return seating.dealt_by(self.chairs[self.deal - 1])

    def _with_players(
        self, chairs: Players, seated: Iterable[str], playing: Iterable[str]
    ) -> "Seating":
        """Return a copy of the seating with three new lists of players.

        `chairs` is everyone in clockwise order, including those who have left. `seated` are still
        in the game, and `playing` are those of them who are not sitting out.
        """
        seated, playing = set(seated), set(playing)
        return self._replace(
            chairs=chairs,
            seated=tuple(name for name in chairs if name in seated),
            playing=tuple(name for name in chairs if name in playing and name not in self.out),
        )


class SeatChange(Protocol):
    """All that the sheet knows of an entry that changes who sits where."""

    reorders: ClassVar[bool]  # whether it changes the order of the turns to come

    def apply(self, seating: Seating, contenders: Players) -> Seating:
        """Return the seating after the move, or as it was if the move is no longer possible."""

    def renamed(self, names: Mapping[str, str]) -> Self: ...


def _except(players: Players, player: str) -> Players:
    return tuple(name for name in players if name != player)
