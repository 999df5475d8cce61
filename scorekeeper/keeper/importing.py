"""Bringing games in from files, and from other computers."""

from collections.abc import Iterator, Sequence
from datetime import date
from typing import NamedTuple

from scorekeeper.files.contents import Found, Progress, silently
from scorekeeper.files.loading import read_stored
from scorekeeper.game.refusals import NotAllowed, Refusal
from scorekeeper.keeper.copies import Index, Kinship, with_names_of
from scorekeeper.keeper.history import OnDamage
from scorekeeper.keeper.play import new_identity
from scorekeeper.notation.dates import Period
from scorekeeper.storage.folder import Folder, Listing, listing_of
from scorekeeper.storage.format import Label
from scorekeeper.storage.gamefile import Stored
from scorekeeper.storage.older_formats import fingerprint


class Imported(NamedTuple):
    kinship: Kinship
    stored: Stored
    twin: Stored | None = None  # the game here from which it has diverged, or which it resembles


def bring_in(
    folder: Folder,
    files: Sequence[Sequence[Found]],
    on_damage: OnDamage,
    progress: Progress = silently,
) -> Iterator[list[Imported]]:
    """File by file, add each game that is not here already. The game in progress stays current."""
    # A lock of its own: the search can be long, and turns must not wait for it.
    with folder.locked("import"):
        listings, everything = folder.listings(), [found for file in files for found in file]
        days = {str(found.day) for found in everything}
        any_day = any(found.day is None or found.loosely_dated for found in everything)
        wanted = [each for each in listings if any_day or each.day in days]
        index = Index(folder.load_each(progress(wanted, "Reading games"), on_damage))
        for file in files:
            imported = _bring_in_file(folder, file, index, progress)
            if imported and not listings and not folder.current():
                with folder.locked():
                    folder.make_current(imported[0].stored.file_name)
            yield imported


def _bring_in_file(
    folder: Folder, file: Sequence[Found], index: Index, progress: Progress
) -> list[Imported]:
    taken: set[str] = set()
    done: dict[int, Imported] = {}
    to_add: dict[int, Stored | None] = {}
    for place, found in enumerate(file):
        kinship, twin = index.match(found, taken)
        if twin and kinship is Kinship.HERE:
            taken.add(twin.file_name)
            done[place] = Imported(kinship, twin)
        elif (
            twin and kinship is Kinship.PLAYED_ON and (later := _bring_forward(folder, twin, found))
        ):
            index.replace(twin, later)
            taken.add(twin.file_name)
            done[place] = Imported(kinship, later)
        else:
            to_add[place] = twin
    if to_add:
        with folder.locked():
            numbers = folder.reserve_ids(len(to_add))
        games = [
            (number, file[place].game, _label(file[place]))
            for number, place in zip(numbers, to_add, strict=True)
        ]
        added = folder.add_all(progress(games, "Adding games"))
        for (place, twin), stored in zip(to_add.items(), added, strict=True):
            kinship = Kinship.DIVERGED if twin else Kinship.NEW
            done[place] = Imported(kinship, stored, twin or index.lookalike(stored, taken))
        for stored in added:
            index.add(stored)
    return [done[place] for place in sorted(done)]


def _label(found: Found) -> Label:
    source = found.source if found.identity else fingerprint(found.game, found.day)
    identity = found.identity or new_identity()
    return Label(found.day or date.today(), identity, source, points_only=found.points_only)


def _bring_forward(folder: Folder, twin: Stored, found: Found) -> Stored | None:
    """None if a turn has been entered here in the meantime."""
    listing = listing_of(twin.file_name)
    with folder.locked():
        if listing is None or (file := folder.open(listing)).read().game != twin.game:
            return None
        return file.write(with_names_of(twin.game, found.game), twin.label)


def renumber_clashes(folder: Folder) -> list[tuple[Listing, Listing]]:
    with folder.locked():
        return [(listing, folder.renumber(listing)) for listing in folder.clashes()]


def untidiness(folder: Folder) -> Iterator[Refusal]:
    """Whatever in our own folder could hide a game, or part of one."""
    if clashes := folder.clashes():
        ids = ", ".join(sorted({each.id for each in clashes}, key=int)[:10])
        yield NotAllowed(f"Some games share an id ({ids}).", remedy=folder.how_to_tidy)
    for path in folder.strays():
        try:
            found = read_stored(path)
        except Refusal:
            yield NotAllowed(f"{path} is not a game that can be read. Move it out of that folder.")
            continue
        listings = folder.listings(Period(found.day or date.min, found.day or date.max))
        if (
            Index(folder.load_each(listings, lambda _: None)).match(found, set())[0]
            is not Kinship.HERE
        ):
            reason = f"{path.name} is a stray copy, with play in it that is not counted."
            yield NotAllowed(reason, remedy=folder.how_to_tidy)
