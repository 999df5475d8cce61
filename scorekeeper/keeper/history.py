"""Changes to the history as a whole: importing, renaming and deleting."""

from collections.abc import Callable, Iterator, Sequence
from datetime import date
from hashlib import sha256
from json import dumps
from typing import NamedTuple

from scorekeeper.files.records import Record
from scorekeeper.game.names import approved, namesake
from scorekeeper.game.phrases import quoted
from scorekeeper.game.refusals import NotAllowed, NotUnderstood
from scorekeeper.game.table.log import unwind
from scorekeeper.game.table.renaming import everyone_in, renamed
from scorekeeper.game.table.replay import Game
from scorekeeper.notation.names import read_name
from scorekeeper.storage.folder import Folder
from scorekeeper.storage.format import dump_entry
from scorekeeper.storage.gamefile import StorageError

OnDamage = Callable[[StorageError], None]


class Imported(NamedTuple):
    id: str
    new: bool


class Renamed(NamedTuple):
    old: str
    new: str
    games: int
    merged: bool


def fingerprint(game: Game, day: date | None) -> str:
    """The same for the same game, however its file was spelled. It is stored, as `source`."""
    entries = [dump_entry(entry) for entry in unwind(game.log).in_force]
    return sha256(dumps([game.setup, entries, str(day)], sort_keys=True).encode()).hexdigest()


def bring_in(history: Folder, records: Sequence[Record], on_damage: OnDamage) -> Iterator[Imported]:
    """Add each game that is not here already. The game in progress stays current."""
    # A lock of its own: the search can be long, and turns must not wait for it.
    with history.locked("import"):
        listings, days = history.listings(), {str(record.day) for record in records}
        same_day = [each for each in listings if each.day in days or str(None) in days]
        known = {}
        for stored in history.load_each(same_day, on_damage):
            known[fingerprint(stored.game, stored.day)] = known[stored.source or ""] = stored.id
        for game, day, _ in records:
            source = fingerprint(game, day)
            if new := source not in known:
                with history.locked():
                    stored = history.add(game, day or date.today(), source)
                    if not listings and not history.current():
                        history.make_current(stored)
                known[source] = stored.id
            yield Imported(known[source], new)


def rename(history: Folder, typed_old: str, typed_new: str, on_damage: OnDamage) -> Renamed:
    """Game by game, each one whole, so that an interrupted rename can simply be run again."""
    new, listings = approved(typed_new), history.listings()
    tables = {each.id: everyone_in(each.game) for each in history.load_each(listings, on_damage)}
    everyone = list(dict.fromkeys(name for names in tables.values() for name in names))
    old = _whole_name(typed_old, everyone)
    theirs = {game_id: names for game_id, names in tables.items() if namesake(old, names)}
    for game_id, names in theirs.items():
        _require_apart(old, new, names, game_id)

    for listing in listings:
        if listing.id in theirs:
            with history.locked():
                file = history.open(listing)
                _, game, day, source = file.read()
                names = everyone_in(game)
                _require_apart(old, new, names, listing.id)
                file.write(renamed(game, namesake(old, names) or old, new), day, source)
    merged = namesake(new, everyone) is not None and not namesake(new, [old])
    return Renamed(old, new, len(theirs), merged)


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


def delete(history: Folder, game_id: str) -> None:
    with history.locked():
        history.remove(history.find(game_id))
