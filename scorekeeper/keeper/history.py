"""The history as a whole: picking games from it, renaming and deleting."""

from collections.abc import Callable, Iterable, Iterator
from datetime import datetime
from typing import NamedTuple

from scorekeeper.game.names import approved, identity, namesake
from scorekeeper.game.phrases import quoted
from scorekeeper.game.refusals import NotAllowed, NotUnderstood, Refusal
from scorekeeper.game.table.replay import Game, newcomers
from scorekeeper.notation.dates import tonight
from scorekeeper.notation.players import read_name
from scorekeeper.storage.folder import Folder
from scorekeeper.storage.gamefile import Stored

OnDamage = Callable[[Refusal], None]


class Renamed(NamedTuple):
    old: str
    new: str
    games: int
    merged: bool


def of_one_game(games: Iterable[Stored], playing: str | None) -> Iterator[Stored]:
    wanted = playing and identity(playing).replace(" ", "")
    for stored in games:
        if wanted in (None, identity(stored.game.rules.playing).replace(" ", "")):
            yield stored


def same_night(folder: Folder, stored: Stored) -> list[Game]:
    """Tonight's games that are over, provided that this one is among them."""
    night = tonight(datetime.now())
    if not (stored.game.over and stored.day in night):
        return []
    games = (each.game for each in folder.load_each(folder.listings(night), lambda _: None))
    return [game for game in games if game.winners]


def rename(folder: Folder, typed_old: str, typed_new: str, on_damage: OnDamage) -> Renamed:
    """Game by game, each one whole, so that an interrupted rename can simply be run again."""
    new, listings = approved(typed_new), folder.listings()
    tables = {
        listing: _everyone_in(stored.game)
        for listing in listings
        for stored in folder.load_each([listing], on_damage)
    }
    everyone = list(dict.fromkeys(name for names in tables.values() for name in names))
    old = _whole_name(typed_old, everyone)
    theirs = {listing: names for listing, names in tables.items() if namesake(old, names)}
    for listing, names in theirs.items():
        _require_apart(old, new, names, listing.id)

    for listing in theirs:
        with folder.locked():
            file = folder.open(listing)
            stored = file.read()
            _require_apart(old, new, _everyone_in(stored.game), listing.id)
            file.write(stored.game.renamed(_swap(stored.game, old, new)), stored.label)
    merged = namesake(new, everyone) is not None and not namesake(new, [old])
    return Renamed(old, new, len(theirs), merged)


def _everyone_in(game: Game) -> list[str]:
    """Even those who would come back if an undo were redone."""
    return list(dict.fromkeys([*game.names, *newcomers(game.undone)]))


def _swap(game: Game, old: str, new: str) -> dict[str, str]:
    """The new name may linger in the log, as that of somebody who was replaced."""
    logged = [*game.setup.players, *newcomers(game.log)]
    lingering = {name: old for name in logged if namesake(name, [new])}
    return lingering | {name: new for name in logged if namesake(name, [old])}


def _whole_name(typed: str, everyone: list[str]) -> str:
    """No prefixes: once Ann is renamed, running the same command again must not catch Anna."""
    if player := namesake(typed, everyone):
        return player
    near = read_name(typed, everyone)
    raise NotUnderstood(f"Nobody is called {quoted(typed)}. To rename {near}, give the whole name.")


def _require_apart(old: str, new: str, names: list[str], game_id: str) -> None:
    if namesake(new, names) not in (None, namesake(old, names)):
        raise NotAllowed(
            f"{old} and {new} both sat in game {game_id}, so they are two people. "
            "Choose another name."
        )


def delete(folder: Folder, game_id: str) -> None:
    with folder.locked():
        folder.remove(folder.find(game_id))
