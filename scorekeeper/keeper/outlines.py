"""What a spreadsheet shows of a game. It is all that games with no identity are compared by."""

from collections.abc import Mapping
from typing import NamedTuple

from scorekeeper.game.names import name_key
from scorekeeper.game.rules.choosing import game_key
from scorekeeper.game.table.replay import Game, replay
from scorekeeper.notation.rule_words import usual_game_name
from scorekeeper.storage.format import AsImported

Column = tuple[int, ...]  # one player's points in each round


class Outline(NamedTuple):
    """A game's card game, points and winners. Its names are in the form that is compared."""

    playing: str
    columns: Mapping[str, Column]  # seat by seat
    winners: frozenset[str]

    @staticmethod
    def of(game: Game, names: Mapping[str, str] = {}) -> "Outline":
        """Return a game's outline, with any other `names` for its players."""
        key = {name: name_key(names.get(name, name)) for name in game.seating.chairs}
        played = [name for name in key if not game.rounds or name in game.rounds[-1].totals]
        gains, playing = game.gains(), game.rules.playing
        return Outline(
            game_key(usual_game_name(playing) or playing),
            {key[name]: tuple(each.get(name, 0) for each in gains) for name in played or key},
            frozenset(key[name] for name in game.winners),
        )

    @property
    def players(self) -> frozenset[str]:
        return frozenset(self.columns)

    @property
    def rounds(self) -> int:
        return max(map(len, self.columns.values()))

    def first_rounds(self, count: int) -> frozenset[tuple[str, Column]]:
        return frozenset((name, column[:count]) for name, column in self.columns.items())

    @property
    def text(self) -> str:
        """The outline as a text, which leaves out the order of the seats.

        Deletions are noted by this, so it can't change.
        """
        return repr((self.playing, sorted(self.columns.items()), sorted(self.winners)))


def game_as_imported(game: Game, as_imported: AsImported | None) -> Game:
    """Return a game as it came in, but with its players' names as they are now."""
    if as_imported is None or as_imported.entries == game.revision:
        return game
    return replay(game.setup, game.log[: as_imported.entries])


def names_in_its_file(game: Game, as_imported: AsImported | None) -> dict[str, str]:
    """Return what its file called each player who has been renamed since the game came in."""
    if as_imported is None:
        return {}
    pairs = zip(game_as_imported(game, as_imported).names, as_imported.players, strict=False)
    return {now: then for now, then in pairs if now != then}


def outlines_of(game: Game, as_imported: AsImported | None) -> list[Outline]:
    """Return a game's outline as it is now and, if that differs, as it came in."""
    then, names = game_as_imported(game, as_imported), names_in_its_file(game, as_imported)
    if then is game and not names:
        return [Outline.of(game)]
    return [Outline.of(game), Outline.of(then, names)]
