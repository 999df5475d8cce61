"""Entries about the game as a whole."""

from dataclasses import dataclass, replace
from typing import Self

from scorekeeper.game.entries.moves import require_seated
from scorekeeper.game.names import check_name, find_name, is_printable, people_in
from scorekeeper.game.refusals import NotAllowed, NotUnderstood
from scorekeeper.game.rule_kinds import Values
from scorekeeper.game.rules.choosing import Options, complete_rules, way_of
from scorekeeper.game.rules.declared import (
    HOUSE_RULES,
    NO_FINISH,
    RULES,
    rule_with_implied,
    rules_of,
)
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

        Once play has begun, so is a change to a game that is entered in another way.
        """
        if game.sheet.ended:
            raise NotAllowed("This game was ended. Undo that to change its rules.")
        rules = game.rules.changed(self.changes)
        begun = any(
            row.begun_by or row.misdeals or row.calls or row.closed
            for row in game.sheet.rows.values()
        )
        if begun and rules.variant.language is not game.variant.language:
            other = "change between bids and points"
            if rules.playing != game.rules.playing:
                other = f"become {rules.playing}"
            raise NotAllowed(
                f"This game of {game.rules.playing} has begun, so it can't {other}. "
                "Start a new game."
            )
        seated = game.seating.seated
        seats = rules.variant.seats_for(seated)
        if seats not in (seated, game.variant.seats_for(seated)):
            raise NotAllowed(
                f"Under those rules the seats would be {', '.join(seats)}. Start a new game.",
                remedy='"rematch" and the rules does that.',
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
        if each.waiting or row.by_step:
            return row
        turns = {**row.turns, **each.turns}
        return replace(row, entered=turns, calls=row.calls.without_pegs(), open=False)

    sheet.change_rows(frozen)
    if rounds[-1].waiting:
        in_all = more + max(*played, sheet.rules.rounds or 0, 0)
    else:
        in_all = more + len(rounds)
    sheet.agreed_finish = sheet.agreed_finish or sheet.rules.finish | {
        "lose_at": sheet.rules.lose_at
    }
    sheet.rules = sheet.rules.changed({**rule_with_implied("rounds", in_all), "lose_at": None})


def rule_change_for(game: State, options: Options) -> RulesChanged:
    """Return the entry that changes the game's rules as asked, and leaves the others alone."""
    if options.more:
        _require_rounds_can_be_added(options.more, game)
        options = replace(
            options,
            rules={name: each for name, each in options.rules.items() if name not in NO_FINISH},
        )
    was = game.rules.values
    seated = game.seating.seated
    now = complete_rules(options.applied_to(was), len(seated), len(people_in(seated))).values
    changed = _worth_saying(options.rules, now) | {name for name in now if now[name] != was[name]}
    if "card_run" in changed and now["card_run"]:  # Said alone, a run would set these too.
        changed |= {*NO_FINISH, "usual_cards"}
    return RulesChanged({name: now[name] for name in now if name in changed}, options.more)


def _worth_saying(asked: Values, rules: Values) -> set[str]:
    """Return the rules that were asked for, less the house rules that another one only implied."""
    its_own = rules_of(way_of(rules))
    implied = {
        name for name in HOUSE_RULES if name not in its_own or not RULES[name].words(rules[name])
    }
    return asked.keys() - implied or set(asked)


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
