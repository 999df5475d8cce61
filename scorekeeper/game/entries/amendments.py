"""Entries about the game as a whole."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, Self

from scorekeeper.game.entries.turns import Played, Scored
from scorekeeper.game.names import approved, is_printable, namesake
from scorekeeper.game.refusals import NotAllowed, NotUnderstood
from scorekeeper.game.table.log import Entry
from scorekeeper.game.table.replay import Game
from scorekeeper.game.table.sheet import Sheet


@dataclass(frozen=True)
class RulesChanged(Entry):
    kind = "rules"
    corrects = True
    changes: Mapping[str, Any]  # by the fields of Rules

    def checked(self, game: Game) -> Self:
        if game.sheet.ended:
            raise NotAllowed("This game was ended. Undo that to change its rules.")
        rules = game.rules._replace(**self.changes)
        begun = any(isinstance(entry, Played | Scored) for entry in game.in_force)
        if begun and rules.refereed != game.rules.refereed:
            raise NotAllowed(
                f"This game of {game.rules.playing} has begun, so it can't become "
                f"{rules.playing}. Start a new game."
            )
        return self

    def write(self, sheet: Sheet) -> None:
        sheet.rules = sheet.rules._replace(**self.changes)


@dataclass(frozen=True)
class Replaced(Entry):
    kind = "replace"
    corrects = True
    introduces = "by"
    player: str
    by: str

    def checked(self, game: Game) -> Self:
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

    def checked(self, game: Game) -> Self:
        if not all(map(is_printable, self.text)):
            raise NotUnderstood("That note has a control character in it. Type it again without.")
        return self

    def write(self, sheet: Sheet) -> None:
        sheet.notes += (self.text,)


class Ended(Entry):
    kind = "end"

    def checked(self, game: Game) -> Self:
        game.current()
        return self

    def write(self, sheet: Sheet) -> None:
        sheet.ended = True

    def meaning(self, game: Game) -> object:
        return game.rounds
