"""Entries that take a player from the table, or change where they sit and who deals."""

from dataclasses import dataclass
from typing import Self

from scorekeeper.game.names import Players, with_verb
from scorekeeper.game.phrases import listed
from scorekeeper.game.refusals import NotAllowed, NotUnderstood
from scorekeeper.game.rules import declared
from scorekeeper.game.table.log import Move, Player, RoundEntry
from scorekeeper.game.table.seating import Seating
from scorekeeper.game.table.sheet import Sheet
from scorekeeper.game.table.state import State

# Replay has a limit of its own, so that a change to the live one can't alter a stored game.
_FEWEST_PLAYING = 2


@dataclass(frozen=True)
class Left(Move):
    kind = "leave"
    player: Player

    def checked(self, game: State) -> Self:
        require_seated(game, self.player)
        _require_enough_without(game, self.player)
        return self

    def apply(self, seating: Seating, contenders: Players) -> Seating:
        after = seating.without(self.player)
        return after if len(after.playing) >= _FEWEST_PLAYING else seating


@dataclass(frozen=True)
class SatOut(Move):
    kind = "sitout"
    player: Player

    def checked(self, game: State) -> Self:
        """Refuse a player who is not playing, is in a tiebreak, or is one of the last two."""
        require_seated(game, self.player)
        require_still_in(game, self.player)
        if self.player in game.seating.sitting_out:
            raise NotAllowed(f"{with_verb(self.player, 'is')} already sitting out.")
        if self.player in game.current().contenders:
            raise NotAllowed(
                f"{with_verb(self.player, 'is')} in the tie, so can't sit out the extra round. "
                "Play it, or end the game to share the win."
            )
        _require_enough_without(game, self.player)
        return self

    def apply(self, seating: Seating, contenders: Players) -> Seating:
        after = seating.with_sitting_out(self.player)
        possible = len(after.playing) >= _FEWEST_PLAYING and self.player not in contenders
        return after if possible else seating


@dataclass(frozen=True)
class Reseated(Move):
    kind = "seats"
    reorders = True
    corrects = True
    players: tuple[Player, ...]
    player: Player  # this round's dealer, who stands

    def checked(self, game: State) -> Self:
        """Refuse an order that does not name everyone at the table exactly once."""
        for seat, player in enumerate(self.players):
            require_seated(game, player)
            if player in self.players[:seat]:
                raise NotUnderstood(f"{player} is named twice. Name everyone once, clockwise.")
        if missing := [name for name in game.seating.seated if name not in self.players]:
            raise NotUnderstood(
                f"{with_verb(missing, 'is')} missing. Name everyone once, clockwise."
            )
        return self

    def write(self, sheet: Sheet) -> None:
        sheet.rows[self.round].name_dealer(self.player)
        super().write(sheet)

    def apply(self, seating: Seating, contenders: Players) -> Seating:
        return seating.reordered(self.players)

    def meaning(self, game: State) -> object:
        return self.players


@dataclass(frozen=True)
class Dealt(RoundEntry):
    kind = "dealer"
    corrects = True
    player: Player
    member: int | None = None  # which of a team, if one was named

    def checked(self, game: State) -> Self:
        """Refuse a dealer who was not dealt into this round."""
        current = game.current()
        require_seated(game, self.player)
        require_still_in(game, self.player)
        if self.player in game.seating.sitting_out:
            raise NotAllowed(f"{with_verb(self.player, 'is')} sitting out, so can't deal.")
        if self.player not in current.dealt_in and not current.extra:
            raise NotAllowed(
                f"{with_verb(self.player, 'plays')} from the next round. "
                "Name someone who was dealt in."
            )
        return self

    def write(self, sheet: Sheet) -> None:
        sheet.rows[self.round].name_dealer(self.player, self.member)


@dataclass(frozen=True)
class Misdealt(RoundEntry):
    kind = "misdeal"
    format_1: bool = False  # in which the round began afresh, and so could be called off

    def write(self, sheet: Sheet) -> None:
        """Void the turns of the round so far."""
        row = sheet.rows[self.round]
        row.void()
        if self.format_1:
            row.moves_before, row.moves_between, row.misdeals = row.moves, (), 0

    def meaning(self, game: State) -> object:
        row = game.sheet.row(self.round)
        return self, row.turns, row.by_step


def require_seated(game: State, player: str) -> None:
    """Refuse a player who is not at the table."""
    seated = game.seating.seated
    if player not in seated:
        raise NotAllowed(
            f"{with_verb(player, 'is')} not at the table. Choose {listed(seated, 'or')}."
        )


def require_still_in(game: State, player: str) -> None:
    """Refuse a player who has been knocked out."""
    if number := game.seating.out.get(player):
        raise NotAllowed(
            f"{player} went out in round {number}.", remedy="If that is wrong, fix the round."
        )


def _require_enough_without(game: State, player: str) -> None:
    if len(game.seating.with_sitting_out(player).playing) < declared.FEWEST_PLAYERS:
        raise NotAllowed("Two players must go on playing. End the game if the table is stopping.")
    inputs = game.current().inputs
    if inputs.by_step and player in inputs.dealt_in:
        raise NotAllowed(
            f"{with_verb(player, 'holds')} cards in a hand that has been bid. "
            "Count its tricks first, or call a misdeal."
        )
