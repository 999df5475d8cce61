"""Entries about the game as a whole."""

from dataclasses import dataclass, replace
from typing import Self

from scorekeeper.game.names import approved, is_printable, namesake
from scorekeeper.game.refusals import NotAllowed, NotUnderstood
from scorekeeper.game.rules.choosing import Options, agree
from scorekeeper.game.rules.kinds import Values
from scorekeeper.game.table.log import Entry, Newcomer, Player
from scorekeeper.game.table.sheet import Sheet
from scorekeeper.game.table.state import State


@dataclass(frozen=True)
class RulesChanged(Entry):
    kind = "rules"
    corrects = True
    changes: Values

    def checked(self, game: State) -> Self:
        if game.sheet.ended:
            raise NotAllowed("This game was ended. Undo that to change its rules.")
        rules = replace(game.rules, **self.changes)
        begun = any(row.turns or row.misdeals for row in game.sheet.rows.values())
        if begun and rules.refereed != game.rules.refereed:
            raise NotAllowed(
                f"This game of {game.rules.playing} has begun, so it can't become "
                f"{rules.playing}. Start a new game."
            )
        return self

    def write(self, sheet: Sheet) -> None:
        sheet.rules = replace(sheet.rules, **self.changes)


def amendment(game: State, options: Options) -> RulesChanged:
    """The entry that makes the game's rules as asked, and leaves the others as they are."""
    if options.more:
        options |= Options.of(rounds=_rounds_in_all(game, options.more))
    was = game.rules.values
    now = agree(options.applied_to(was), len(game.seating.seated)).values
    return RulesChanged(
        {name: each for name, each in now.items() if name in options.rules or each != was[name]}
    )


def _rounds_in_all(game: State, more: int) -> int:
    if game.over:
        return len(game.rounds) + more
    if game.rules.rounds:
        return game.rules.rounds + more
    raise NotAllowed(
        f"This game has no set number of rounds to add to, and it is round {len(game.rounds)}. "
        "Say how many rounds there are to be in all."
    )


@dataclass(frozen=True)
class Replaced(Entry):
    kind = "replace"
    corrects = True
    player: Player
    by: Newcomer

    def checked(self, game: State) -> Self:
        name = approved(self.by)
        if (twin := namesake(name, game.names)) and twin != self.player:
            raise NotAllowed(f"{twin} is already on the sheet. Choose somebody who is not.")
        return replace(self, by=name)

    def write(self, sheet: Sheet) -> None:
        sheet.rename({self.player: self.by})


@dataclass(frozen=True)
class Noted(Entry):
    kind = "note"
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
