"""The same game, with one player under another name."""

from dataclasses import replace

from scorekeeper.game.table.log import Dealt, Entry, Fixed, Joined, Left, Played, Restated, Scored
from scorekeeper.game.table.replay import Game, replay


def everyone_in(game: Game) -> list[str]:
    """Even those whose joining was undone, since it can be redone."""
    joiners = (entry.player for entry in game.log if isinstance(entry, Joined))
    return list(dict.fromkeys([*game.names, *joiners]))


def renamed(game: Game, old: str, new: str) -> Game:
    def name(player: str) -> str:
        return new if player == old else player

    def rewritten(entry: Entry) -> Entry:
        match entry:
            case Played() | Fixed() | Left() | Dealt():
                return replace(entry, player=name(entry.player))
            case Scored() | Restated():
                return replace(
                    entry, points={name(each): won for each, won in entry.points.items()}
                )
            case Joined(number, player, after):
                return Joined(number, name(player), after and name(after))
        return entry

    setup = game.setup
    setup = setup._replace(players=tuple(map(name, setup.players)), dealer=name(setup.dealer))
    return replay(setup, map(rewritten, game.log))
