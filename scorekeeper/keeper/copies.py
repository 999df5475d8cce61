"""Two copies of one game, which have the same identity. Only their logs are compared."""

from scorekeeper.game.table.log import apply_undos
from scorekeeper.game.table.replay import Game, newcomers


def follows(later: Game, earlier: Game) -> bool:
    """Return whether `later` is the same game as `earlier`, with the same entries and perhaps more.

    `earlier` may come from a text export, which leaves out undone entries. So it is also compared
    with `later` as that stood after each entry.
    """
    if later.setup != earlier.setup:
        return False
    if later.log[: earlier.revision] == earlier.log:
        return True
    ends = range(len(earlier.in_force), later.revision + 1)
    stages = (apply_undos(later.log[:end])[0] for end in ends)
    return not earlier.undone and list(earlier.in_force) in stages


def in_order_of_arrival(game: Game) -> list[str]:
    return list(dict.fromkeys([*game.setup.players, *newcomers(game.in_force)]))


def with_names_of(ours: Game, theirs: Game) -> Game:
    """Return their copy of a game with the players named as in ours, which may have a rename."""
    seats = len(ours.setup.players)
    if seats != len(theirs.setup.players):
        return theirs
    here, there = in_order_of_arrival(ours), in_order_of_arrival(theirs)
    names = {
        their: our
        for seat, (their, our) in enumerate(zip(there, here, strict=False))
        if their != our and (seat < seats or their not in here)
    }
    stay_apart = len({names.get(name, name) for name in there}) == len(there)
    return theirs.renamed(names) if names and stay_apart else theirs
