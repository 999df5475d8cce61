"""Who sits where."""

from collections.abc import Iterable
from typing import NamedTuple

from scorekeeper.game.table.log import Joined, Left
from scorekeeper.game.table.rules import FEWEST_PLAYERS, MOST_PLAYERS


class Seating(NamedTuple):
    """Both run clockwise. A leaver's chair stays, so that the deal can pass on from it."""

    chairs: tuple[str, ...]
    seated: tuple[str, ...]

    def clockwise_after(self, player: str) -> tuple[str, ...]:
        """Everyone seated, starting on this player's left."""
        chair = self.chairs.index(player) + 1
        circle = self.chairs[chair:] + self.chairs[:chair]
        if len(self.seated) == len(self.chairs):
            return circle
        return tuple(name for name in circle if name in self.seated)

    def left_of(self, player: str) -> str:
        return self.clockwise_after(player)[0]

    def after(self, moves: Iterable[Joined | Left], *, tiebreak: bool) -> "Seating":
        """The table after these moves, less any that a correction has made impossible."""
        seating = self
        for move in moves:
            here, seated = move.player in seating.seated, len(seating.seated)
            if isinstance(move, Left):
                if here and seated > FEWEST_PLAYERS:
                    seating = seating._without(move.player)
            elif not here and not tiebreak and seated < MOST_PLAYERS:
                seating = seating._with(move.player, move.after)
        return seating

    def _without(self, player: str) -> "Seating":
        return Seating(self.chairs, tuple(name for name in self.seated if name != player))

    def _with(self, player: str, after: str | None) -> "Seating":
        chairs = [name for name in self.chairs if name != player]
        chairs.insert(chairs.index(after) + 1 if after in chairs else len(chairs), player)
        seated = (name for name in chairs if name == player or name in self.seated)
        return Seating(tuple(chairs), tuple(seated))
