"""Entries that put points on the sheet, or correct them."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Self

from scorekeeper.game.names import with_verb
from scorekeeper.game.phrases import listed
from scorekeeper.game.refusals import NotAllowed
from scorekeeper.game.scoring import Turn
from scorekeeper.game.table.log import Player, RoundEntry
from scorekeeper.game.table.sheet import Sheet
from scorekeeper.game.table.state import State


@dataclass(frozen=True)
class Played(RoundEntry):
    """One player's turn of Red Dog."""

    kind = "turn"
    writes_figures = True
    player: Player
    turn: Turn
    anyway: bool = False  # taken out of order

    def checked(self, game: State) -> Self:
        """Return this turn, or refuse it if its card does not beat the target, or if it
        is out of order and not marked "anyway".
        """
        due = game.current().waiting[0]
        require_waiting(game, self.player)
        if self.player != due and not self.anyway:
            raise NotAllowed(
                f"It is {due}'s turn, not {self.player}'s.",
                remedy=f"Enter {due}'s first. " + 'If another dealt, type "dealer" and who.',
            )
        game.variant.check_turn(self.turn)
        return replace(self, anyway=self.player != due)

    def write(self, sheet: Sheet) -> None:
        sheet.rows[self.round].entered[self.player] = self.turn

    def meaning(self, game: State) -> object:
        return self, game.sheet.row(self.round).misdeals


@dataclass(frozen=True)
class Scored(RoundEntry):
    """The points of several who were still to play."""

    kind = "scored"
    writes_figures = True
    points: Mapping[Player, int]

    @staticmethod
    def closing(game: State, scorers: Mapping[str, int]) -> "Scored":
        """Return the entry for the rest of the round, in which all but the scorers get 0."""
        current = game.current()
        return Scored(current.number, {**dict.fromkeys(current.waiting, 0), **scorers})

    def checked(self, game: State) -> Self:
        """Return this entry with its players in their order of play.

        Refuse it if one of them is not still to play in the round.
        """
        for player in self.points:
            require_waiting(game, player)
        check_figures(self.points, game)
        waiting = game.current().waiting
        return replace(
            self, points={each: self.points[each] for each in waiting if each in self.points}
        )

    def write(self, sheet: Sheet) -> None:
        row = sheet.rows[self.round]
        for player, figure in self.points.items():
            row.entered[player] = Turn(figure)

    def is_a_round_of_figures(self, game: State) -> bool:
        return not (game.variant.refereed or game.current().turns) and len(self.points) > 1

    def meaning(self, game: State) -> object:
        return self, game.sheet.row(self.round).misdeals


@dataclass(frozen=True)
class Fixed(RoundEntry):
    """A correction to one turn of Red Dog."""

    kind = "fix"
    writes_figures = True
    looks_back = True
    corrects = True
    player: Player
    turn: Turn

    def checked(self, game: State) -> Self:
        correctable_players(game, self.round, [self.player])
        game.variant.check_turn(self.turn)
        return self

    def write(self, sheet: Sheet) -> None:
        sheet.rows[self.round].correct(self.player, self.turn)

    def meaning(self, game: State) -> object:
        return self, game.sheet.row(self.round).turns.get(self.player)


@dataclass(frozen=True)
class Restated(RoundEntry):
    """A correction to some players' points in a round."""

    kind = "fix round"
    writes_figures = True
    looks_back = True
    corrects = True
    points: Mapping[Player, int]

    @staticmethod
    def entry_for_round(game: State, number: int, scorers: Mapping[str, int]) -> "Restated":
        """Return the correction of a whole round, in which all but the scorers get 0."""
        return Restated(number, {**dict.fromkeys(correctable_players(game, number), 0), **scorers})

    @staticmethod
    def entry_for_some(game: State, number: int, points: Mapping[str, int]) -> "Restated":
        """Return the correction of these players' points.

        With one scorer a round, the others get 0, unless the sheet already says this.
        """
        is_as_written = points.items() <= game.figures_in_round(number).items()
        if game.variant.has_one_scorer and not is_as_written:
            return Restated.entry_for_round(game, number, points)
        return Restated(number, points)

    def checked(self, game: State) -> Self:
        correctable_players(game, self.round, self.points)
        check_figures(self.points, game)
        return self

    def write(self, sheet: Sheet) -> None:
        """Correct the points on the sheet. A turn whose points stay the same keeps its cards."""
        row = sheet.rows[self.round]
        for player, points in self.points.items():
            turn = row.turns.get(player)
            if turn is None or sheet.rules.scoring.points(turn) != points:
                row.correct(player, Turn(points))

    def meaning(self, game: State) -> object:
        return self, [game.sheet.row(self.round).turns.get(player) for player in self.points]


def correctable_players(game: State, number: int, players: Iterable[str] = ()) -> list[str]:
    """Return the players whose points in round `number` can be corrected.

    Refuse if there are none, or if one of `players`, who are about to be corrected, is not among
    them and did not sit the round out.
    """
    found = list(game.turns(number))
    if found and game.variant.adds_calls and number <= len(game.rounds):
        found += [name for name in game.rounds[number - 1].dealt_in if name not in found]
    if not found:
        raise NotAllowed(f"Round {number} has no turns to fix. The sheet shows those that do.")
    for player in players:
        if player not in found and player not in who_sat_out(game, number):
            raise NotAllowed(
                f"{with_verb(player, 'has')} no turn in round {number}. "
                f"Choose {listed(found, 'or')}."
            )
    return found


def who_sat_out(game: State, number: int) -> list[str]:
    """Return those who sat out a complete round, and can be given a turn in it by a correction."""
    if not 0 < number <= len(game.rounds):
        return []
    played = game.rounds[number - 1]
    if played.waiting or played.extra or played.inputs.by_step:
        return []
    away = [name for name in played.seating.still_in if name in played.seating.sitting_out]
    return [name for name in away if name not in played.turns]


def require_waiting(game: State, player: str) -> None:
    """Refuse a player who is not still to play in this round, and say why."""
    current = game.current()
    if player in current.waiting:
        return
    if player in current.turns:
        raise NotAllowed(
            f"{with_verb(player, 'has')} already played in round {current.number}.",
            remedy=f"Still to play: {listed(current.waiting)}.",
        )
    why = ""
    if player in game.seating.out:
        why = ", having been knocked out"
    elif player in game.seating.sitting_out:
        why = ", being out of it for now"
    raise NotAllowed(
        f"{with_verb(player, 'has')} no turn in round {current.number}{why}. "
        f"Still to play: {listed(current.waiting)}."
    )


def check_figures(points: Mapping[str, int], game: State) -> None:
    for figure in points.values():
        game.variant.check_turn(Turn(figure))
