"""Entries that bring a player to the table, and what that does to a usual run of cards."""

from dataclasses import dataclass, field, replace
from typing import Self

from scorekeeper.game.entries.moves import SatOut, require_seated, require_still_in
from scorekeeper.game.names import Players, check_name, find_name, people_in, with_verb
from scorekeeper.game.refusals import NotAllowed
from scorekeeper.game.rule_kinds import numbers_in_run, turning_points_of
from scorekeeper.game.table.log import Count, Move, Newcomer, Player
from scorekeeper.game.table.seating import Seating
from scorekeeper.game.table.sheet import Sheet
from scorekeeper.game.table.state import State
from scorekeeper.game.variants.bidding import Bidding


@dataclass(frozen=True)
class Arrival(Move):
    """A move that deals one more player in.

    Any change to the run of cards is part of it, so that one undo takes back both.
    """

    card_run: tuple[Count, ...] | None = field(default=None, kw_only=True)

    @property
    def changes_one_row(self) -> bool:
        return not (self.newcomers or self.card_run)

    def write(self, sheet: Sheet) -> None:
        if self.card_run:
            sheet.rules = sheet.rules.with_run(self.card_run)
        super().write(sheet)


def run_with_room_for(player: str, game: State) -> tuple[int, ...] | None:
    """Return what the usual run of cards becomes if this player is dealt in, or None if it stays.

    Before the first bid it is worked out afresh. Later it loses the rounds at its end that can't
    be dealt, though the newcomer plays at least one.
    """
    bidding, current = game.variant, game.current()
    if not (isinstance(bidding, Bidding) and bidding.usual_cards and bidding.card_run):
        return None
    people = len(people_in([*game.seating.playing, player]))
    if not game.rounds[0].inputs.by_step:
        run = bidding.usual_run(people)
    elif game.rules.ends_with_the_run:
        cards = numbers_in_run(bidding.card_run)
        first_round = current.number + 1 if current.inputs.by_step else current.number
        while len(cards) > first_round and cards[-1] > bidding.most_cards(people):
            cards.pop()
        run = turning_points_of(cards)
    else:
        return None
    return None if run == bidding.card_run else run


@dataclass(frozen=True)
class Joined(Arrival):
    kind = "join"
    player: Newcomer
    after: Player | None = None
    format_1: bool = False  # in which a dealer who came back in another seat took the deal along

    def checked(self, game: State) -> Self:
        """Refuse an unusable name, somebody who is already here, or a table with no room."""
        player = find_name(self.player, game.names) or check_name(self.player)
        require_still_in(game, player)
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
        super().write(sheet)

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
class CameBack(Arrival):
    kind = "back"
    player: Player
    format_2: bool = False  # in which sitting out always cost the round's turn

    def checked(self, game: State) -> Self:
        """Return this entry, or refuse a player who is playing already, was knocked
        out, or has no chair to return to.
        """
        require_still_in(game, self.player)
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
        super().write(sheet)

    def apply(self, seating: Seating, contenders: Players) -> Seating:
        has_room = not contenders and len(seating.seated) < seating.room
        possible = self.player in (seating.chairs if has_room else seating.seated)
        return seating.dealing_in([self.player]) if possible else seating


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
