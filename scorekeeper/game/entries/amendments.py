"""Entries about the game as a whole."""

from dataclasses import dataclass, replace
from typing import Self

from scorekeeper.game.entries.moves import require_seated
from scorekeeper.game.names import check_name, find_name, is_printable
from scorekeeper.game.refusals import NotAllowed, NotUnderstood
from scorekeeper.game.rule_kinds import Values
from scorekeeper.game.rules.choosing import Options, complete_rules
from scorekeeper.game.rules.declared import NO_FINISH, RULES, rule_with_implied
from scorekeeper.game.table.log import Entry, Newcomer, Player
from scorekeeper.game.table.rounds import work_out_rounds
from scorekeeper.game.table.sheet import AsPlayed, Row, Sheet
from scorekeeper.game.table.state import State


@dataclass(frozen=True)
class RulesChanged(Entry):
    kind = "rules"
    corrects = True
    changes: Values
    more: int = 0  # rounds to play on

    def checked(self, game: State) -> Self:
        """Return this entry, or refuse it after "end".

        A change to or from Red Dog is also refused once a turn has been played.
        """
        if game.sheet.ended:
            raise NotAllowed("This game was ended. Undo that to change its rules.")
        rules = game.rules.changed(self.changes)
        begun = any(
            row.turns or row.misdeals or row.calls or row.closed for row in game.sheet.rows.values()
        )
        if begun and rules.variant.refereed != game.variant.refereed:
            raise NotAllowed(
                f"This game of {game.rules.playing} has begun, so it can't become "
                f"{rules.playing}. Start a new game."
            )
        return self

    def write(self, sheet: Sheet) -> None:
        """Put the changed rules on the sheet, and add any more rounds."""
        if self.more:
            _add_rounds(sheet, self.more)
        elif self.changes.keys() & NO_FINISH.keys():
            sheet.agreed_finish = None
        sheet.rules = sheet.rules.changed(self.changes)
        if not sheet.rules.variant.adds_calls:  # or going back to it would open old rounds again
            sheet.change_rows(lambda _, row: replace(row, open=False))

    def meaning(self, game: State) -> object:
        return self, self.more and game.rules.finish


def _add_rounds(sheet: Sheet, more: int) -> None:
    """Lengthen the game by `more` rounds. Those already played stand as they were."""
    rounds = work_out_rounds(sheet).rounds
    played = {
        each.number: each for each in rounds if each.turns and (each.extra or not each.waiting)
    }

    def frozen(number: int, row: Row) -> Row:
        """Return round `number`'s row, marked with who played in it.

        Without the mark, a later finish could deal a tiebreak round to other players.
        """
        each = played.get(number)
        if not each:
            return row
        out = [name for name, went_out in each.seating.out.items() if went_out < number]
        if row.as_played:
            out += row.as_played.out
        as_played = AsPlayed(each.contenders, each.dealt_in, tuple(out))
        row = replace(
            row, dealer=each.dealer, dealing_member=each.dealing_member, as_played=as_played
        )
        if each.waiting:
            return row
        turns = {**row.turns, **each.turns}
        return replace(row, entered=turns, calls=row.calls.without_pegs(), open=False)

    sheet.change_rows(frozen)
    if rounds[-1].waiting:
        in_all = more + max(*played, sheet.rules.rounds or 0, 0)
    else:
        in_all = more + len(rounds)
    sheet.agreed_finish = sheet.agreed_finish or sheet.rules.finish
    sheet.rules = sheet.rules.changed(rule_with_implied("rounds", in_all))


def rule_change_for(game: State, options: Options) -> RulesChanged:
    """Return the entry that changes the game's rules as asked, and leaves the others alone."""
    if options.more:
        _require_rounds_can_be_added(options.more, game)
        options = replace(
            options,
            rules={name: each for name, each in options.rules.items() if name not in NO_FINISH},
        )
    was = game.rules.values
    now = complete_rules(options.applied_to(was), len(game.seating.seated)).values
    changes = {
        name: each for name, each in now.items() if name in options.rules or each != was[name]
    }
    return RulesChanged(changes, options.more)


def _require_rounds_can_be_added(more: int, game: State) -> None:
    """Refuse to add `more` rounds to an unfinished game that does not end after a fixed
    number of rounds, or to go past the most rounds that a game may have.
    """
    if not (game.over or game.rules.rounds):
        raise NotAllowed(
            f"This game has no set number of rounds to add to, and it is round {len(game.rounds)}. "
            "Say how many rounds there are to be in all."
        )
    _add_rounds(trial := replace(game.sheet), more)
    RULES["rounds"].check(trial.rules.rounds)


@dataclass(frozen=True)
class Replaced(Entry):
    """One game's sheet has the wrong person on it."""

    kind = "replace"
    corrects = True
    player: Player
    by: Newcomer

    def checked(self, game: State) -> Self:
        """Return this entry, or refuse a new name that is unusable or is another player's."""
        name = check_name(self.by)
        if (twin := find_name(name, game.names)) and twin != self.player:
            raise NotAllowed(f"{twin} is already on the sheet. Choose somebody who is not.")
        return replace(self, by=name)

    def write(self, sheet: Sheet) -> None:
        sheet.rename({self.player: self.by})


@dataclass(frozen=True)
class Noted(Entry):
    kind = "note"
    can_be_doubled = False
    text: str

    def checked(self, game: State) -> Self:
        if not all(map(is_printable, self.text)):
            raise NotUnderstood("That note has a control character in it. Type it again without.")
        return self

    def write(self, sheet: Sheet) -> None:
        sheet.notes += (self.text,)


class Ended(Entry):
    kind = "end"

    def checked(self, game: State) -> Self:
        game.current()
        return self

    def write(self, sheet: Sheet) -> None:
        sheet.ended = True

    def meaning(self, game: State) -> object:
        return game.rounds


@dataclass(frozen=True)
class WinnersNamed(Entry):
    """The table says who won, whatever the points. It ends the game, if that is not over."""

    kind = "winner"
    corrects = True
    players: tuple[Player, ...]

    def checked(self, game: State) -> Self:
        """Return this entry, or refuse it in Red Dog or for somebody who is not at the table."""
        if game.variant.refereed:
            raise NotAllowed(
                "In Red Dog the highest total wins.",
                remedy='"end" stops here, and "fix" corrects a turn.',
            )
        for player in self.players:
            require_seated(game, player)
        return replace(self, players=tuple(game.in_sheet_order(set(self.players))))

    def write(self, sheet: Sheet) -> None:
        sheet.ended, sheet.named_winners = True, self.players

    def meaning(self, game: State) -> object:
        return self, game.named_winners
