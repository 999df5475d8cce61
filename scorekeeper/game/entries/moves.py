"""Entries that change who is at the table, where they sit and who deals."""

from dataclasses import dataclass, replace
from typing import Self

from scorekeeper.game.names import Players, check_name, find_name, with_verb
from scorekeeper.game.phrases import listed
from scorekeeper.game.refusals import NotAllowed, NotUnderstood
from scorekeeper.game.rules import declared
from scorekeeper.game.table.log import Move, Newcomer, Player, RoundEntry
from scorekeeper.game.table.seating import Seating
from scorekeeper.game.table.sheet import Sheet
from scorekeeper.game.table.state import State

# Replay has a limit of its own, so that a change to the live one can't alter a stored game.
_FEWEST_PLAYING = 2


@dataclass(frozen=True)
class Joined(Move):
    kind = "join"
    player: Newcomer
    after: Player | None = None
    format_1: bool = False  # in which a dealer who came back in another seat took the deal along

    def checked(self, game: State) -> Self:
        """Refuse an unusable name, somebody who is already here, or a table with no room."""
        player = find_name(self.player, game.names) or check_name(self.player)
        _require_still_in(game, player)
        if player in game.seating.sitting_out:
            raise NotAllowed(f"{with_verb(player, 'is')} sitting out, and can come back.")
        if player in game.seating.seated:
            raise NotAllowed(
                f"{with_verb(player, 'is')} already playing. "
                "Add an initial to tell two people apart."
            )
        _require_room(game, player)
        if self.after:
            require_seated(game, self.after)
        return replace(self, player=player)

    def write(self, sheet: Sheet) -> None:
        """Put the newcomer on the sheet.

        A dealer who left and rejoins does not get the deal back.
        """
        sheet.joiners += (self.player,)
        row = sheet.rows[self.round]
        if row.dealer == self.player and not (row.begun_by or self.format_1):
            row.name_dealer(None)
        row.add_move(self)

    def apply(self, seating: Seating, contenders: Players) -> Seating:
        """Return the seating with this player seated, or as it was if there is no room.

        `contenders` are those who are playing off a tie, if any are.
        """
        if self.player in seating.seated or contenders or len(seating.seated) >= seating.room:
            return seating
        dealt_last = self.player == seating.chairs[seating.deal - 1]
        seating = seating.with_chair(self.player, self.after).dealing_in([self.player])
        return seating.dealt_by(self.player) if self.format_1 and dealt_last else seating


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
        _require_still_in(game, self.player)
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
class CameBack(Move):
    kind = "back"
    player: Player
    format_2: bool = False  # in which sitting out always cost the round's turn

    def checked(self, game: State) -> Self:
        """Return this entry, or refuse a player who is playing already, was knocked
        out, or has no chair to return to.
        """
        _require_still_in(game, self.player)
        if self.player in game.seating.playing:
            raise NotAllowed(f"{with_verb(self.player, 'is')} already playing.")
        if self.player not in game.seating.chairs:
            raise NotAllowed(f"{with_verb(self.player, 'has')} no chair yet.")
        if self.player not in game.seating.seated:
            _require_room(game, self.player)
        return self

    def write(self, sheet: Sheet) -> None:
        """Note on the sheet that the player is back.

        Somebody who comes back in the very round in which they sat out gets their turn after all.
        """
        row = sheet.rows[self.round]
        sat_out = SatOut(self.round, self.player) in row.moves and not self.format_2
        if sat_out and row.begun_by and self.player not in row.returned:
            row.returned += (self.player,)
        row.add_move(self)

    def apply(self, seating: Seating, contenders: Players) -> Seating:
        has_room = not contenders and len(seating.seated) < seating.room
        possible = self.player in (seating.chairs if has_room else seating.seated)
        return seating.dealing_in([self.player]) if possible else seating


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
        _require_still_in(game, self.player)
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


def _require_still_in(game: State, player: str) -> None:
    """Refuse a player who has been knocked out."""
    if number := game.seating.out.get(player):
        raise NotAllowed(
            f"{player} went out in round {number}.", remedy="If that is wrong, fix the round."
        )


def _require_room(game: State, player: str) -> None:
    """Refuse one more player during a tiebreak, at a full table, or if the deal would
    then use up the whole deck.
    """
    seated = len(game.seating.seated)
    if game.current().extra:
        raise NotAllowed(f"Nobody can join during a tiebreak. Deal {player} into the next game.")
    if seated >= game.seating.room:
        raise NotAllowed(f"The table is full at {game.seating.room}. Someone must leave first.")
    if why := game.variant.why_no_room(game.seating.seated, player):
        raise NotAllowed(why)


def _require_enough_without(game: State, player: str) -> None:
    if len(game.seating.with_sitting_out(player).playing) < declared.FEWEST_PLAYERS:
        raise NotAllowed("Two players must go on playing. End the game if the table is stopping.")
    deal = game.current().deal
    if deal.by_step and player in deal.dealt_in:
        raise NotAllowed(
            f"{with_verb(player, 'holds')} cards in a hand that has been bid. "
            "Count its tricks first, or call a misdeal."
        )
